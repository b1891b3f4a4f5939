import { idOf, STEP, type HouseRules } from '../house-rules.js';
import { hasLoaded, idOfSet, type Sets } from '../loaded.js';
import type { Throws } from './throws.js';
import { solveTurn, type Turn } from './turn.js';

/** The answer to a game for two, from one side. It is plain data, so that it can be sent from a worker and stored. */
export interface WinTable {
  /** The most steps that either player needs. Under rules with an opening, whoever needs that many has not opened. */
  size: number;
  /** The chance of winning at the start of a turn, for every pair of steps still needed. Read it with `cellOf`. */
  chances: Float64Array;
  /** The other side's. With equal dice it is the same list. */
  theirChances: Float64Array;
  /** By steps: the best chance of banking that many in a last turn, before opening and after. Empty with no last round. */
  chases: { unopened: Float64Array; opened: Float64Array };
}

export function fromOtherSide(winTable: WinTable): WinTable {
  return { ...winTable, chances: winTable.theirChances, theirChances: winTable.chances };
}

export function cellOf({ size }: WinTable, myNeed: number, theirNeed: number): number {
  return (myNeed - 1) * size + theirNeed - 1;
}

/** The least that may be banked by whoever needs this much, in steps. */
export function leastAt({ opening, minimum }: HouseRules, { size }: WinTable, need: number): number {
  return Math.max(minimum, need === size ? opening : 0) / STEP;
}

/** My chance once my turn has ended and I need `myNeed`, which is 0 or less once I have banked the target. */
export function chanceAfterTurn(winTable: WinTable, myNeed: number, theirNeed: number): number {
  if (myNeed > 0) return 1 - winTable.theirChances[cellOf(winTable, theirNeed, myNeed)]!;
  // They must pass me: of equal scores, the first wins.
  const chase = theirNeed === winTable.size ? winTable.chases.unopened : winTable.chases.opened;
  return 1 - (chase[theirNeed - myNeed + 1] ?? 0);
}

/** The turn that plays to win. */
export function solveTurnToWin(throws: Throws, winTable: WinTable, myNeed: number, theirNeed: number): Turn {
  const standing = (inHand: number): number => chanceAfterTurn(winTable, myNeed - inHand, theirNeed);
  const top = myNeed + Math.max(0, winTable.chases.opened.length - theirNeed);
  return solveTurn(throws, { bust: standing(0), standing, least: leastAt(throws.rules, winTable, myNeed), top });
}

/** A game for two, from the side of whoever has the first set. */
export interface Match {
  rules: HouseRules;
  target: number;
  sets: Sets;
}

export function idOfMatch({ rules, target, sets }: Match): string {
  return [idOf(rules), target, ...(sets.some(hasLoaded) ? sets.map(idOfSet) : [])].join('/');
}

/** Gives a win table that reaches at least the target. It may take seconds. */
export type WinTableSource = (match: Match) => Promise<WinTable>;
