import { checkOneOf } from '../../../../core/check.js';
import { STEP } from '../house-rules.js';
import { turnForLongRun } from '../solving/long-run.js';
import { choiceIn, rankPlays, type Choice, type ValuedPlay } from './plays.js';
import { isSolvable, TARGETS, type ThrowSixState } from '../rules.js';
import { leastFor, needOf } from '../standings.js';
import { turnToWin } from '../solving/to-win.js';
import { solveTurn, type Turn } from '../solving/turn.js';
import type { WinTableSource } from '../solving/win-table.js';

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

/** Valued by the chance of passing the leader, which is all that counts then. */
function lastTurn({ rules, standings, seat }: Choice): Turn {
  const [need, least] = [needOf(standings, seat) / STEP, leastFor(rules, standings, seat) / STEP];
  return solveTurn(rules, { bust: 0, standing: (inHand) => Number(inHand >= need), least, top: need });
}

/** Every legal play, best first. A bust has none. With nowhere to get a win table, it plays for points. */
export async function weighPlays(choice: Choice, winTableFor?: WinTableSource): Promise<ValuedPlay[]> {
  const { rules, standings } = choice;
  if (standings.finish) return rankPlays(choice, lastTurn(choice));
  if (!winTableFor || measureOf(choice) === 'points') return rankPlays(choice, turnForLongRun(choice));
  return rankPlays(choice, turnToWin(choice, await winTableFor(rules, standings.target)));
}

/** Weighs an unfinished game for the seat to move. */
export async function coachThrowSix(state: ThrowSixState, winTableFor: WinTableSource): Promise<ThrowSixCoaching> {
  checkOneOf('state.over', state.over, [false]);
  const choice = choiceIn(state);
  const plays = await weighPlays(choice, winTableFor);
  return { measure: measureOf(choice), value: plays[0]!.value, plays };
}
