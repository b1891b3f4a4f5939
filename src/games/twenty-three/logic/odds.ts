import { sum } from '../../../core/numbers.js';
import { GOAL } from './rules.js';

const FACES = [1, 2, 3, 4, 5, 6];

/** Sums that differ by less than this differ only by rounding. */
const ROUNDING = 1e-12;

/** For none to three dice, how many of the equally likely throws add up to each sum. */
const WAYS = [[1]];
for (let dice = 1; dice <= 3; dice++) {
  const waysTo = (total: number): number => sum(FACES.map((face) => WAYS[dice - 1]![total - face] ?? 0));
  WAYS.push(Array.from({ length: dice * FACES.length + 1 }, (_, total) => waysTo(total)));
}

/** The average of `worth` over the totals that throwing `dice` dice can turn `total` into. */
export function averageAfter(total: number, dice: number, worth: (total: number) => number): number {
  const ways = WAYS[dice]!;
  let all = 0;
  for (let thrown = dice; thrown < ways.length; thrown++) all += ways[thrown]! * worth(total + thrown);
  return all / FACES.length ** dice;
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
