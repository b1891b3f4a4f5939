import { compareLists } from './compare.js';
import type { Mark, OwnedResult } from './results.js';

export const SCOREBOARD_LENGTH = 100;

export interface Row {
  /** The game's id, or on a scoreboard of runs the player's. */
  key: string;
  player: string;
  initials: string;
  at: number;
  rank: number[];
  figures: Record<string, number>;
  marks: Mark[];
  /** On a scoreboard of runs, the run that the player is on now. */
  running?: { wins: number; cost: number; marks: Mark[] };
}

/** One game's scoreboards, by id. */
export type Scoreboards = Record<string, Row[]>;

function byRank(a: Row, b: Row): number {
  return compareLists(a.rank, b.rank) || a.at - b.at || (a.key < b.key ? -1 : 1);
}

function extendRun(
  before: Row | undefined,
  { player, initials, outcome, marks }: OwnedResult,
  cost: number,
  at: number,
): Row {
  const none = { wins: 0, cost: 0, marks: [] };
  const so = before?.running ?? none;
  const running =
    outcome === 'won'
      ? { wins: so.wins + 1, cost: so.cost + cost, marks: [...new Set([...so.marks, ...marks])] }
      : none;
  const figures = { run: running.wins, cost: running.cost };
  const now: Row = {
    key: player,
    player,
    initials,
    at,
    rank: [-running.wins, running.cost],
    figures,
    marks: running.marks,
  };
  return { ...(before && byRank(before, now) <= 0 ? before : now), running };
}

/** Adds a game's results to the scoreboards, in place. Games must come in the order in which they ended. */
export function enter(scoreboards: Scoreboards, id: string, at: number, results: readonly OwnedResult[]): void {
  for (const result of results) {
    const { entry, player, initials, figures, marks } = result;
    if (!entry) continue;
    const rows = scoreboards[entry.board] ?? [];
    if ('rank' in entry) {
      const row = { key: id, player, initials, at, rank: entry.rank, figures, marks };
      if (rows.length >= SCOREBOARD_LENGTH && byRank(rows.at(-1)!, row) < 0) continue;
      scoreboards[entry.board] = [...rows, row].sort(byRank).slice(0, SCOREBOARD_LENGTH);
    } else {
      const before = rows.find((row) => row.key === player);
      const others = rows.filter((row) => row !== before);
      scoreboards[entry.board] = [...others, extendRun(before, result, entry.runCost, at)].sort(byRank);
    }
  }
}
