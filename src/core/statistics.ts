import type { Result, Scoring } from './results.js';
import type { Outcome } from './rules.js';

export interface Totals extends Record<Outcome, number> {
  played: number;
  /** Wins in a row up to the latest game, and the most there have ever been. */
  streak: number;
  bestStreak: number;
}

/** `results` are oldest first. A streak belongs to one player: someone else's game does not break it. */
export function totalsOf(results: readonly Result[]): Totals {
  const totals = { played: results.length, won: 0, lost: 0, drawn: 0, ended: 0, streak: 0, bestStreak: 0 };
  const streaks = new Map<string, number>();
  for (const { outcome, initials } of results) {
    totals[outcome]++;
    totals.streak = outcome === 'won' ? (streaks.get(initials) ?? 0) + 1 : 0;
    streaks.set(initials, totals.streak);
    totals.bestStreak = Math.max(totals.bestStreak, totals.streak);
  }
  return totals;
}

export function winRate(results: readonly Result[]): number {
  return results.reduce((wins, { outcome }) => wins + Number(outcome === 'won'), 0) / results.length;
}

/** At most `parts` runs of nearly equal length, in order. */
export function splitEvenly<T>(items: readonly T[], parts: number): T[][] {
  const count = Math.min(parts, items.length);
  const edge = (part: number): number => Math.round((part * items.length) / count);
  return Array.from({ length: count }, (_, part) => items.slice(edge(part), edge(part + 1)));
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** How many values fall in each bar. The last bar takes all that are larger. */
export function spreadOf(values: readonly number[], { width, bars }: Scoring['spread']): number[] {
  const counts = Array.from({ length: bars }, () => 0);
  for (const value of values) counts[Math.min(bars - 1, Math.floor(value / width))]!++;
  return counts;
}
