import fc from 'fast-check';
import { coachTwentyThree } from '../../../src/games/twenty-three/logic/coach.js';
import { anyPerson, anySitter } from '../seats.js';

export const deals = fc.oneof(
  fc.tuple(fc.constant({}), fc.tuple(anyPerson)),
  fc.tuple(fc.record({ first: fc.nat(1) }), fc.tuple(anyPerson, anySitter('easy', 'perfect'))),
);

export const advisedMoves = (state) => coachTwentyThree(state).plays.map(({ move }) => move);
