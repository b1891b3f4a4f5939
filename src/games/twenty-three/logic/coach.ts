import { checkOneOf } from '../../../core/check.js';
import { duelPlays, type Duellist } from './duel.js';
import { bustChance } from './odds.js';
import { isDuel, throwsLeft, type TwentyThreeState } from './rules.js';
import { soloPlays } from './solo.js';

export interface TwentyThreeCoaching {
  /** The value of the best play: the chance of winning, plus half the chance of a draw in the Duel. */
  value: number;
  /** Every legal move but `end`, best first. `bust` is the chance that the move itself goes over 23. */
  plays: { move: string; value: number; bust: number }[];
}

/** Weighs an unfinished game for the seat to move. */
export function coachTwentyThree(state: TwentyThreeState): TwentyThreeCoaching {
  checkOneOf('state.over', state.over, [false]);
  const { turn, totals } = state;
  const total = totals[turn]!;
  const duellist = (seat: number): Duellist => ({ total: totals[seat]!, throwsLeft: throwsLeft(state, seat) });
  const ranked = isDuel(state) ? duelPlays(duellist(turn), duellist(1 - turn)) : soloPlays(total);
  const plays = ranked.map(({ dice, value }) => ({
    move: dice === 0 ? 'stand' : String(dice),
    value,
    bust: bustChance(total, dice),
  }));
  return { value: plays[0]!.value, plays };
}
