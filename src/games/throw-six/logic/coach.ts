import { checkOneOf } from '../../../core/check.js';
import { playsForPoints, pointsPerTurn } from './for-points.js';
import { choiceIn, type ValuedPlay } from './plays.js';
import { OPENING_MOVE, type ThrowSixState } from './rules.js';
import { openingChance, playsToWin } from './to-win.js';

export interface ThrowSixCoaching {
  /** `chance` of winning with two seats. With more there is no exact answer: the `points` this turn brings on average. */
  measure: 'chance' | 'points';
  /** The value of the best play. */
  value: number;
  /** Every legal play, best first. */
  plays: ValuedPlay[];
}

const opening = (value: number): ValuedPlay[] => [{ move: OPENING_MOVE, keep: [], then: 'throw', value }];

export function measureOf(state: ThrowSixState): ThrowSixCoaching['measure'] {
  return state.seats.length === 2 ? 'chance' : 'points';
}

async function playsIn(state: ThrowSixState): Promise<ValuedPlay[]> {
  const choice = choiceIn(state);
  const hasThrown = state.throws > 0;
  if (measureOf(state) === 'points') return hasThrown ? playsForPoints(choice) : opening(pointsPerTurn(state.rules));
  const theirNeed = state.target - state.scores[1 - state.turn]!;
  return hasThrown ? playsToWin(choice, theirNeed) : opening(await openingChance(choice, theirNeed));
}

/** Weighs an unfinished game for the seat to move. */
export async function coachThrowSix(state: ThrowSixState): Promise<ThrowSixCoaching> {
  checkOneOf('state.over', state.over, [false]);
  const plays = await playsIn(state);
  return { measure: measureOf(state), value: plays[0]!.value, plays };
}
