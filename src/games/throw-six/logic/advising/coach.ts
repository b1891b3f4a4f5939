import { checkOneOf } from '../../../../core/check.js';
import { choiceIn, matchOf, rankPlays, type Choice, type ValuedPlay } from './choice.js';
import { isSolvable, TARGETS, type ThrowSixState } from '../rules.js';
import { turnToWin } from '../solving/to-win.js';
import type { Match, WinTable } from '../solving/win-table.js';
import { rankWithoutTable } from './without-table.js';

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

export const needsWinTable = (choice: Choice): boolean => measureOf(choice) === 'chance' && !choice.standings.finish;

/** For a throw that is no bust. With no win table where one is needed, it plays for points. */
export function weighChoice(choice: Choice, winTable?: WinTable): ThrowSixCoaching {
  const { finish } = choice.standings;
  const plays = winTable && !finish ? rankPlays(choice, turnToWin(choice, winTable)) : rankWithoutTable(choice);
  return { measure: finish || winTable ? measureOf(choice) : 'points', value: plays[0]!.value, plays };
}

/** Gives nothing for a win table that is not to be waited for. */
export type WinTableIfReady = (match: Match) => Promise<WinTable | undefined>;

export async function coachChoice(choice: Choice, winTableFor: WinTableIfReady): Promise<ThrowSixCoaching> {
  return weighChoice(choice, needsWinTable(choice) ? await winTableFor(matchOf(choice)) : undefined);
}

/** Weighs an unfinished game for the seat to move. */
export async function coachThrowSix(state: ThrowSixState, winTableFor: WinTableIfReady): Promise<ThrowSixCoaching> {
  checkOneOf('state.over', state.over, [false]);
  return coachChoice(choiceIn(state), winTableFor);
}
