import fc from 'fast-check';
import { coachThrowSix } from '../../../src/games/throw-six/logic/coach.js';
import { anyPerson, anySitter } from '../seats.js';

export const deals = fc.tuple(
  fc.record({ rules: fc.constantFrom('classic', 'tavern'), target: fc.constantFrom(1000, 1500), first: fc.nat(1) }),
  fc
    .tuple(anyPerson, fc.array(anySitter('easy', 'steady'), { minLength: 1, maxLength: 5 }))
    .map(([first, rest]) => [first, ...rest]),
);

export const advisedMoves = async (state) => (await coachThrowSix(state)).plays.map(({ move }) => move);
