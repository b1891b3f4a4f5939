import { checkWhole } from '../../../core/check.js';
import { GOAL } from './rules.js';
import { soloPlays } from './solo.js';

export interface TwentyThreeAdvice {
  dice: 1 | 2 | 3;
  /** The chance of reaching exactly 23, with best play from here. */
  win: number;
}

/** The three throws of a solo game, best first, and more dice first when chances are equal. */
export function adviseTwentyThree(total: number): TwentyThreeAdvice[] {
  return soloPlays(checkWhole('total', total, 0, GOAL - 1)).map(({ dice, value }) => ({ dice, win: value }));
}
