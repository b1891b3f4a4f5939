import { bestOf, type OwnedResult, type Result } from './results.js';
import type { Outcome } from './rules.js';

export type Totals = Record<Outcome | 'played', number>;

export function totalsOf(results: readonly Result[]): Totals {
  const totals = { played: results.length, won: 0, lost: 0, drawn: 0, ended: 0 };
  for (const { outcome } of results) totals[outcome]++;
  return totals;
}

/** One result for each game, however many people played it. A game's results must lie together. */
export function oncePerGame<Each extends Result & { id: string }>(results: readonly Each[]): Each[] {
  const games: Each[] = [];
  for (const result of results) games.push(games.at(-1)?.id === result.id ? bestOf([games.pop()!, result]) : result);
  return games;
}

export interface Streak {
  wins: number;
  player: string;
}

/**
 * The most wins in a row that anyone is on now, and that anyone has ever had. `results` are oldest first.
 * A streak belongs to one player: someone else's game does not break it.
 */
export function streaksOf(results: readonly Pick<OwnedResult, 'outcome' | 'player'>[]): { now: Streak; best: Streak } {
  const streaks = new Map<string, Streak>();
  const longer = (a: Streak, b: Streak): Streak => (b.wins > a.wins ? b : a);
  const none = { wins: 0, player: '' };
  let best = none;
  for (const { outcome, player } of results) {
    const streak = { wins: outcome === 'won' ? (streaks.get(player)?.wins ?? 0) + 1 : 0, player };
    streaks.set(player, streak);
    best = longer(best, streak);
  }
  return { now: [...streaks.values()].reduce(longer, none), best };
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

/** How many values fall in each bar. The last bar takes all that are larger. */
export function spreadOf(values: readonly number[], { width, bars }: { width: number; bars: number }): number[] {
  const counts = Array.from({ length: bars }, () => 0);
  for (const value of values) counts[Math.min(bars - 1, Math.floor(Math.max(0, value) / width))]!++;
  return counts;
}
