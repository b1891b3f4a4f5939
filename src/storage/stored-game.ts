import { dateOf } from '../core/date.js';
import { continues, isNewerRecord, type GameRecord } from '../core/record.js';
import { RESULT_UPGRADES, RESULT_VERSION } from '../core/result-versions.js';
import type { Result } from '../core/results.js';
import type { GameState } from '../core/rules.js';
import { groupBy } from '../core/group-by.js';
import { upgrade } from '../core/versions.js';
import type { Players } from './players/players.js';

/** A game that came with a challenge. `seat` is the sender's, and by default the first person's. */
export type Rival = GameRecord & { seat?: number };

/** A record with what the device knows about it. */
export interface StoredGame {
  id: string;
  record: GameRecord;
  /** Milliseconds since 1970. */
  startedAt: number;
  /** The player's own calendar date at the start. */
  day: string;
  /** Set when the game ends or is given up for another. From then on it counts, and its moves never change. */
  endedAt?: number;
  /** The ids of its people, in the order of `results`. A game from before there were players goes by their initials. */
  players?: string[];
  /** Derived from the record. */
  results: Result[];
  /** The version of `results`. Default 1. */
  resultVersion?: number;
  /** The slot that it is in, until its result is dismissed. See `slotOf`. */
  table?: string;
  /** Derived: only the computer has moved. See `isUntouched`. */
  untouched?: boolean;
  /** The attributes that its element was given, for Play again. */
  setup?: Record<string, string>;
  /** The date whose daily game this is. */
  daily?: string;
  /** The first game that it is compared with, and any others. See `rivalsOf`. */
  rival?: Rival;
  moreRivals?: Rival[];
  /** In a game by link, the seat that is played here. `players` and `results` then have that person alone. */
  ownSeat?: number;
  /** Derived: the other person's initials, once they are known. */
  friend?: string;
  /** How many moves have been told: the friend's on the table, and the player's in a link. Absent until any link is. */
  told?: number;
  /** How many moves it had when it was put away. One more brings it back. */
  putAway?: number;
}

export function isUnfinished(game?: StoredGame): boolean {
  return game !== undefined && game.endedAt === undefined;
}

/** Whether a game goes on, and no person has moved in it. */
export function awaitsFirstMove(states: readonly GameState[]): boolean {
  return !states.at(-1)!.over && states.slice(0, -1).every(({ seats, turn }) => seats[turn]!.kind === 'computer');
}

/** Such a game is dropped when another takes its place, and never counts. */
export const isUntouched = ({ untouched, record }: StoredGame): boolean => untouched ?? record.moves.length === 0;

/** Whether starting another game in its slot would abandon it. */
export const isBegun = (game?: StoredGame): boolean => isUnfinished(game) && !isUntouched(game!);

/** Two devices can each hold an attempt. A finished one counts before an unfinished one, and then the first begun. */
export function byPrecedence(a: StoredGame, b: StoredGame): number {
  return Number(isUnfinished(a)) - Number(isUnfinished(b)) || a.startedAt - b.startedAt || (a.id < b.id ? -1 : 1);
}

/** The ids of those daily games that are one player's second attempt, as a merge can bring. They do not count. */
export function repeatsIn(dailies: StoredGame[], players: Players): Set<string> {
  const attempts = groupBy(dailies, (game) => [game.record.game, game.daily, players.inGame(game)[0]].join());
  return new Set(
    [...attempts.values()].flatMap((games) =>
      games
        .sort(byPrecedence)
        .slice(1)
        .map(({ id }) => id),
    ),
  );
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

/** A quick look. Replay is the full check, and is made when a game is opened or imported. */
function hasGameShape(row: Partial<StoredGame>): boolean {
  const { record, results, startedAt, endedAt = 0, day, daily = '', players = [] } = row;
  return (
    Array.isArray(record?.moves) &&
    record.moves.every(isText) &&
    isText(record.seed) &&
    Array.isArray(record.seats) &&
    record.options instanceof Object &&
    Array.isArray(results) &&
    results.length > 0 &&
    results.every(isResult) &&
    [startedAt, endedAt].every(isTime) &&
    Array.isArray(players) &&
    [day, daily, ...players].every(isText)
  );
}

/** Whether a later release wrote the row. It may have any shape, and is never changed or set aside. */
export function isNewerRow({ record, resultVersion = 1 }: Partial<StoredGame>): boolean {
  return isNewerRecord(record) || resultVersion > RESULT_VERSION;
}

/** A row as this release reads it, with its results upgraded. Undefined when it is newer or damaged. */
export function gameIn(row?: StoredGame): StoredGame | undefined {
  if (!row || isNewerRow(row) || !hasGameShape(row)) return undefined;
  const { results } = upgrade<Pick<StoredGame, 'record' | 'results'>>(
    row,
    row.resultVersion ?? 1,
    RESULT_VERSION,
    RESULT_UPGRADES,
  );
  return { ...row, results, resultVersion: RESULT_VERSION };
}

export const newestFirst = (a: StoredGame, b: StoredGame): number => b.startedAt - a.startedAt;

/** Whether writing `game` over the stored copy would lose something, as it would from a stale tab. */
export function isStale(game: StoredGame, stored: StoredGame): boolean {
  return stored.endedAt !== undefined || !continues(game.record, stored.record);
}

export function rivalsOf({ rival, moreRivals = [] }: StoredGame): Rival[] {
  return rival ? [rival, ...moreRivals] : [];
}

/** The same game, compared with these too. It is the very same object when none is new. */
export function withRivals(game: StoredGame, added: readonly Rival[]): StoredGame {
  const known = rivalsOf(game);
  const keyOf = ({ seats, moves, seat }: Rival): string => JSON.stringify([seats, moves, seat]);
  const fresh = added.filter((rival) => !known.some((other) => keyOf(other) === keyOf(rival)));
  const [rival, ...moreRivals] = [...known, ...fresh];
  return fresh.length === 0 ? game : { ...game, rival, ...(moreRivals.length > 0 && { moreRivals }) };
}

/** `game`, with what another copy of it has gained besides moves: the coach's mark, rivals, and how far it has been told. */
export function withGainsOf(game: StoredGame, other: StoredGame): StoredGame {
  let joined = withRivals(game, rivalsOf(other));
  for (const count of ['told', 'putAway'] as const)
    if ((other[count] ?? -1) > (game[count] ?? -1)) joined = { ...joined, [count]: other[count] };
  if (game.record.options.coached || !other.record.options.coached) return joined;
  return {
    ...joined,
    record: { ...game.record, options: { ...game.record.options, coached: true } },
    results: game.results.map((result) => ({ ...result, marks: ['coached', ...result.marks] })),
  };
}
