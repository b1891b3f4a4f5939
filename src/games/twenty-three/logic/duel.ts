import { averageAfter, bestFirst } from './odds.js';
import { DICE_CHOICES, DUEL_THROWS, GOAL } from './rules.js';

export interface Duellist {
  total: number;
  /** 0 after standing. */
  throwsLeft: number;
}

export interface DuelPlay {
  /** 0 is standing. */
  dice: number;
  /** The chance of winning plus half the chance of a draw. */
  value: number;
}

const solved = new Map<number, readonly DuelPlay[]>();

const SIDES = GOAL * (DUEL_THROWS + 1);
const keyOf = ({ total, throwsLeft }: Duellist): number => throwsLeft * GOAL + total;

/** My worth once I have moved. */
function worthAfterMove(me: Duellist, other: Duellist): number {
  if (me.total >= GOAL) return Number(me.total === GOAL);
  if (other.throwsLeft > 0) return 1 - duelPlays(other, me)[0]!.value;
  if (me.throwsLeft > 0) return duelPlays(me, other)[0]!.value;
  return (1 + Math.sign(me.total - other.total)) / 2;
}

function solve(me: Duellist, other: Duellist): DuelPlay[] {
  const stand = { dice: 0, value: worthAfterMove({ total: me.total, throwsLeft: 0 }, other) };
  const worths: number[] = [];
  const worthOf = (total: number): number =>
    (worths[total] ??= worthAfterMove({ total, throwsLeft: me.throwsLeft - 1 }, other));
  const throws = DICE_CHOICES.toReversed().map((dice) => ({ dice, value: averageAfter(me.total, dice, worthOf) }));
  // Among equals a sure win is taken at once, and a lost game is played out.
  return bestFirst(stand.value === 1 ? [stand, ...throws] : [...throws, stand]);
}

/** The four plays of a duellist with a throw left, against best play, best first. */
export function duelPlays(me: Duellist, other: Duellist): readonly DuelPlay[] {
  const key = keyOf(me) * SIDES + keyOf(other);
  if (!solved.has(key)) solved.set(key, solve(me, other));
  return solved.get(key)!;
}
