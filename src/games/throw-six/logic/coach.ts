import { checkOneOf } from '../../../core/check.js';
import { turnForPoints } from './for-points.js';
import { choiceIn, lastTurn, rankPlays, type Choice, type ValuedPlay } from './plays.js';
import { isSolvable, TARGETS, type ThrowSixState } from './rules.js';
import { turnToWin } from './to-win.js';
import type { TableSource } from './win-table.js';

export interface ThrowSixCoaching {
  /**
   * The `chance` of winning, where there is an exact one. Otherwise the `points` that this turn brings on average or,
   * in a last turn, the chance of `passing` the leader.
   */
  measure: 'chance' | 'points' | 'passing';
  /** The value of the best play. */
  value: number;
  /** Every legal play, best first. */
  plays: ValuedPlay[];
}

export function measureOf({ rules, standings: { scores, finish, target } }: Choice): ThrowSixCoaching['measure'] {
  return isSolvable(rules, scores.length) && target <= TARGETS.max ? 'chance' : finish ? 'passing' : 'points';
}

/** Every legal play, best first. A bust has none. */
export async function weighPlays(choice: Choice, tableFor: TableSource): Promise<ValuedPlay[]> {
  const { rules, standings } = choice;
  if (standings.finish) return rankPlays(choice, lastTurn(choice));
  if (measureOf(choice) === 'points') return rankPlays(choice, turnForPoints(choice));
  return rankPlays(choice, turnToWin(choice, await tableFor(rules, standings.target)));
}

/** Weighs an unfinished game for the seat to move. */
export async function coachThrowSix(state: ThrowSixState, tableFor: TableSource): Promise<ThrowSixCoaching> {
  checkOneOf('state.over', state.over, [false]);
  const choice = choiceIn(state);
  const plays = await weighPlays(choice, tableFor);
  return { measure: measureOf(choice), value: plays[0]!.value, plays };
}
