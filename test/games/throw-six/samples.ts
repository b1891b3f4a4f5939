import fc from 'fast-check';
import { anyHouseRules, anyRules, anyRulesForLoaded, anySet } from './positions.js';
import { anyPerson, anySitter } from '../seats.js';
import { coachThrowSix } from './players.js';

const ordinaryDeals = fc.tuple(
  fc.record({ rules: fc.oneof(anyRules, anyHouseRules), target: fc.constantFrom(1000, 1500), first: fc.nat(1) }),
  fc
    .tuple(anyPerson, fc.array(anySitter('easy', 'steady'), { minLength: 1, maxLength: 5 }))
    .map(([first, rest]) => [first, ...rest]),
);

const loadedDeals = fc.tuple(
  fc.record({ rules: anyRulesForLoaded, target: fc.constant(1000), loaded: fc.tuple(anySet, anySet) }),
  fc.tuple(anyPerson, anySitter('easy', 'steady')),
);

export const deals = fc.oneof({ arbitrary: ordinaryDeals, weight: 4 }, { arbitrary: loadedDeals, weight: 1 });

export const advisedMoves = async (state) => (await coachThrowSix(state)).plays.map(({ move }) => move);
