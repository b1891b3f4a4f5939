import fc from 'fast-check';
import { anyHouseRules, anyRules } from './positions.js';
import { anyPerson, anySitter } from '../seats.js';
import { coachThrowSix } from './players.js';

export const deals = fc.tuple(
  fc.record({ rules: fc.oneof(anyRules, anyHouseRules), target: fc.constantFrom(1000, 1500), first: fc.nat(1) }),
  fc
    .tuple(anyPerson, fc.array(anySitter('easy', 'steady'), { minLength: 1, maxLength: 5 }))
    .map(([first, rest]) => [first, ...rest]),
);

export const advisedMoves = async (state) => (await coachThrowSix(state)).plays.map(({ move }) => move);
