import { dateOf } from '../core/calendar.js';
import { continues, type GameRecord } from '../core/record.js';
import type { Result } from '../core/results.js';

/** A record with what the device knows about it. */
export interface StoredGame {
  id: string;
  record: GameRecord;
  /** Milliseconds since 1970. */
  startedAt: number;
  /** The player's own calendar date at the start. */
  day: string;
  /** Set when the game ends or is given up for another. From then on it counts, and never changes. */
  endedAt?: number;
  /** Derived from the record. */
  results: Result[];
  /** The table that it lies on, until its result is dismissed. See `tableOf`. */
  table?: string;
  /** The attributes that its element was given, for Play again. */
  setup?: Record<string, string>;
  /** The date whose daily game this is. */
  daily?: string;
  /** The game that it was played against, in a challenge. */
  rival?: GameRecord;
}

/** Each kind of game has one table, and each daily game has its own. */
export function tableOf(game: string, daily?: string): string {
  return daily ? `${game}/${daily}` : game;
}

export function isUnfinished(game?: StoredGame): boolean {
  return game !== undefined && game.endedAt === undefined;
}

export function localDate(at = new Date()): string {
  return dateOf(at.getFullYear(), at.getMonth() + 1, at.getDate());
}

const isText = (value: unknown): boolean => typeof value === 'string';
const isTime = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) <= 8.64e15;

function isResult(result?: Partial<Result>): boolean {
  const { initials, outcome, level, marks, figures, entry } = result ?? {};
  return (
    [initials, outcome, level].every(isText) &&
    Array.isArray(marks) &&
    figures instanceof Object &&
    (entry === undefined ||
      (isText(entry?.board) && ('rank' in entry ? Array.isArray(entry.rank) : typeof entry.runCost === 'number')))
  );
}

/** A quick look at a row's shape. Replay is the full check, and is made when a game is opened or imported. */
export function looksWhole(row: unknown): row is StoredGame {
  const { record, results, startedAt, endedAt = 0, day, daily = '' } = row as Partial<StoredGame>;
  return (
    Array.isArray(record?.moves) &&
    record.moves.every(isText) &&
    Array.isArray(record.seats) &&
    record.options instanceof Object &&
    Array.isArray(results) &&
    results.length > 0 &&
    results.every(isResult) &&
    [startedAt, endedAt].every(isTime) &&
    [day, daily].every(isText)
  );
}

export const newestFirst = (a: StoredGame, b: StoredGame): number => b.startedAt - a.startedAt;

/** Whether writing `game` over the stored copy would lose something, as it would from a stale tab. */
export function isStale(game: StoredGame, stored: StoredGame): boolean {
  return stored.endedAt !== undefined || !continues(game.record, stored.record);
}
