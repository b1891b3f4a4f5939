import { TARGETS, type RuleSet } from './rules.js';
import { STEP } from './throws.js';
import { solveTurn, type Turn } from './turn.js';

export const MAX_NEED = TARGETS.max / STEP;

/** The chance of winning at the start of a turn, for every pair of steps still needed. Read it with `cellOf`. */
export type WinTable = Float64Array;

export function cellOf(myNeed: number, theirNeed: number): number {
  return (myNeed - 1) * MAX_NEED + theirNeed - 1;
}

/** The turn that plays to win: however it ends short of the target, the opponent starts theirs. */
export function solveTurnToWin(rules: RuleSet, table: WinTable, myNeed: number, theirNeed: number): Turn {
  const standing = (inHand: number): number => (inHand >= myNeed ? 1 : 1 - table[cellOf(theirNeed, myNeed - inHand)]!);
  return solveTurn(rules, { bust: standing(0), standing, enough: myNeed });
}
