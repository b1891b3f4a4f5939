import { GOAL } from './rules.js';

const FACES = [1, 2, 3, 4, 5, 6];

/** Sums that differ by less than this differ only by rounding. */
const ROUNDING = 1e-12;

/** The average of `worth` over the totals that throwing `dice` dice can turn `total` into. */
export function averageAfter(total: number, dice: number, worth: (total: number) => number): number {
  if (dice === 0) return worth(total);
  return FACES.reduce((all, face) => all + averageAfter(total + face, dice - 1, worth), 0) / FACES.length;
}

/** The chance that the throw goes over 23. */
export function bustChance(total: number, dice: number): number {
  return averageAfter(total, dice, (reached) => (reached > GOAL ? 1 : 0));
}

/** Best first. Plays that tie for best get exactly the same value, and ties keep the order they came in. */
export function bestFirst<Play extends { value: number }>(plays: readonly Play[]): Play[] {
  const best = Math.max(...plays.map((play) => play.value));
  return plays
    .map((play) => (best - play.value < ROUNDING ? { ...play, value: best } : play))
    .sort((a, b) => b.value - a.value);
}
