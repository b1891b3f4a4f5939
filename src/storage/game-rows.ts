/** What is done to the rows of `games` and `boards` inside one transaction. */
import { enter, type Row, type Scoreboards } from '../core/scoreboard.js';
import { Players } from './players/players.js';
import { DATABASE_VERSION, DEVICE_KEYS, type Writing } from './schema.js';
import { gameIn, isNewerRow, isStale, isUntouched, repeatsIn, withGainsOf, type StoredGame } from './stored-game.js';

export const PAGE = 250;
const ERASED_KEPT = 100;

/** The range of one kind's ended games in the `ended` index, oldest first, after a given one. */
export function endedRange(game: string, after?: Pick<StoredGame, 'endedAt' | 'id'>): IDBKeyRange {
  return IDBKeyRange.bound(after ? [game, after.endedAt, after.id] : [game], [game, []], true);
}

/** A later release may keep scoreboards that this one would misread or spoil. */
export const isOurs = ({ version }: { version: number }): boolean => version === DATABASE_VERSION;

/** A game's stored scoreboards, unless they are missing or damaged. Then they are rebuilt when next wanted. */
export function validScoreboards(stored: unknown, database: { version: number }): Scoreboards | undefined {
  const isRow = (row?: Partial<Row>): boolean =>
    typeof row?.player === 'string' &&
    Array.isArray(row.rank) &&
    Array.isArray(row.marks) &&
    row.figures instanceof Object;
  const isValid =
    stored instanceof Object &&
    Object.values(stored as Scoreboards).every((rows) => Array.isArray(rows) && rows.every(isRow));
  return isValid && isOurs(database) ? (stored as Scoreboards) : undefined;
}

/** A tab that still shows the game must not save it again. */
async function drop(transaction: Writing, id: string): Promise<void> {
  const settings = transaction.objectStore('settings');
  const erased = await settings.get(DEVICE_KEYS.erased);
  await settings.put(
    [id, ...(Array.isArray(erased) ? (erased as string[]) : [])].slice(0, ERASED_KEPT),
    DEVICE_KEYS.erased,
  );
  await transaction.objectStore('games').delete(id);
}

export const playersAt = async (transaction: Writing): Promise<Players> =>
  new Players(await transaction.objectStore('players').getAll());

/** With `date`, only that date's are read. */
export async function repeatedDailies(transaction: Writing, players: Players, date?: string): Promise<Set<string>> {
  const rows = await transaction.objectStore('games').index('daily').getAll(date);
  return repeatsIn(
    rows.flatMap((row) => gameIn(row) ?? []),
    players,
  );
}

async function put(transaction: Writing, game: StoredGame, endsNow: boolean): Promise<void> {
  const [games, cache, kind] = [transaction.objectStore('games'), transaction.objectStore('boards'), game.record.game];
  if (endsNow && isUntouched(game)) return drop(transaction, game.id);
  await games.put(game);
  if (!endsNow) return;
  const players = await playersAt(transaction);
  if (game.daily && (await repeatedDailies(transaction, players, game.daily)).size > 0) return cache.delete(kind);
  const isFirst = async (): Promise<boolean> =>
    isOurs(transaction.db) && (await games.index('ended').getAllKeys(endedRange(kind), 2)).length === 1;
  const scoreboards = validScoreboards(await cache.get(kind), transaction.db) ?? ((await isFirst()) && {});
  if (!scoreboards) return cache.delete(kind);
  enter(scoreboards, game.id, game.endedAt!, players.resultsOf(game));
  await cache.put(scoreboards, kind);
}

/** Takes a game out of its slot, and ends it early if it is unfinished. */
export async function leaveSlot(transaction: Writing, id: string, at: number): Promise<void> {
  const game = gameIn(await transaction.objectStore('games').get(id));
  if (!game?.table) return;
  const left = { ...game, endedAt: game.endedAt ?? at };
  delete left.table;
  await put(transaction, left, game.endedAt === undefined);
}

/** Tells whether everything has been erased since a given time. A clock that has been put back erases nothing. */
export async function erasedSince(transaction: Writing): Promise<(time: number) => boolean> {
  const erasedAt = Number(await transaction.objectStore('settings').get(DEVICE_KEYS.erasedAt));
  return (time) => time < erasedAt && erasedAt <= Date.now();
}

async function wasErased(transaction: Writing, { id, startedAt }: StoredGame): Promise<boolean> {
  const erased = await transaction.objectStore('settings').get(DEVICE_KEYS.erased);
  return (Array.isArray(erased) && erased.includes(id)) || (await erasedSince(transaction))(startedAt);
}

/**
 * Writes a game unless the stored copy is ahead or was erased, and says whether it did. The read and the write share
 * a transaction, so two tabs cannot overwrite each other or count a result twice.
 */
export async function writeGame(transaction: Writing, game: StoredGame, replaced?: string): Promise<boolean> {
  const found = await transaction.objectStore('games').get(game.id);
  const stored = gameIn(found);
  if (found ? isNewerRow(found) || (stored && isStale(game, stored)) : await wasErased(transaction, game)) return false;
  if (!found && replaced) await leaveSlot(transaction, replaced, game.startedAt);
  await put(transaction, stored ? withGainsOf(game, stored) : game, game.endedAt !== undefined);
  return true;
}

export type GameChange = (game: StoredGame) => StoredGame;

export async function changeGame(transaction: Writing, id: string, change: GameChange): Promise<void> {
  const game = gameIn(await transaction.objectStore('games').get(id));
  if (!game) return;
  const next = change(game);
  await put(transaction, next, false);
  if (next.results !== game.results) await transaction.objectStore('boards').delete(game.record.game);
}

export async function setAside(transaction: Writing, id: string): Promise<void> {
  const row = await transaction.objectStore('games').get(id);
  if (!row || isNewerRow(row)) return;
  await transaction.objectStore('damaged').add(row);
  await transaction.objectStore('games').delete(id);
  await transaction.objectStore('boards').clear();
}
