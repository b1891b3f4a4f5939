import { enter, type Boards, type Row } from '../core/scoreboard.js';
import type { Writing } from './database.js';
import { isStale, looksWhole, newestFirst, type StoredGame } from './stored-game.js';

export const PAGE = 250;

/** The range of one kind's ended games in the `ended` index, oldest first, after a given one. */
export function endedRange(game: string, after?: StoredGame): IDBKeyRange {
  return IDBKeyRange.bound(after ? [game, after.endedAt, after.id] : [game], [game, []], true);
}

/** A game's stored scoreboards, unless they are missing or damaged. Then they are rebuilt when next wanted. */
export function soundBoards(stored: unknown): Boards | undefined {
  const isRow = (row?: Partial<Row>): boolean =>
    Array.isArray(row?.rank) && Array.isArray(row.marks) && row.figures instanceof Object;
  const isSound =
    stored instanceof Object &&
    Object.values(stored as Boards).every((rows) => Array.isArray(rows) && rows.every(isRow));
  return isSound ? (stored as Boards) : undefined;
}

async function put(transaction: Writing, game: StoredGame, endsNow: boolean): Promise<void> {
  const [games, kind] = [transaction.objectStore('games'), game.record.game];
  await games.put(game);
  if (!endsNow) return;
  const isFirst = async (): Promise<boolean> =>
    (await games.index('ended').getAllKeys(endedRange(kind), 2)).length === 1;
  const boards = soundBoards(await transaction.objectStore('boards').get(kind)) ?? ((await isFirst()) && {});
  if (!boards) return;
  enter(boards, game.id, game.endedAt!, game.results);
  await transaction.objectStore('boards').put(boards, kind);
}

/**
 * Takes finished games off a table. Given `at`, it also ends the one on top early. An unfinished game beneath
 * that stays, since the player has not been asked about it.
 */
export async function clearTable(transaction: Writing, table: string, at?: number): Promise<void> {
  const games = await transaction.objectStore('games').index('table').getAll(table);
  for (const [depth, game] of games.filter(looksWhole).sort(newestFirst).entries()) {
    const endedAt = game.endedAt ?? (depth === 0 ? at : undefined);
    if (endedAt === undefined) continue;
    const cleared = { ...game, endedAt };
    delete cleared.table;
    await put(transaction, cleared, game.endedAt === undefined);
  }
}

/**
 * Writes a game unless the stored copy is ahead, and says whether it did. The read and the write share
 * a transaction, so two tabs cannot overwrite each other or count a result twice.
 */
export async function writeGame(transaction: Writing, game: StoredGame, replacesTable: boolean): Promise<boolean> {
  const found = await transaction.objectStore('games').get(game.id);
  const stored = found && looksWhole(found) ? found : undefined;
  if (stored && isStale(game, stored)) return false;
  if (!found && replacesTable && game.table) await clearTable(transaction, game.table, game.startedAt);
  const options = stored?.record.options.coached ? stored.record.options : game.record.options;
  await put(transaction, { ...game, record: { ...game.record, options } }, game.endedAt !== undefined);
  return true;
}

export async function setAside(transaction: Writing, id: string): Promise<void> {
  const row = await transaction.objectStore('games').get(id);
  if (!row) return;
  await transaction.objectStore('damaged').add(row);
  await transaction.objectStore('games').delete(id);
  await transaction.objectStore('boards').clear();
}

export async function rebuildBoards(transaction: Writing, game: string): Promise<Boards> {
  const boards: Boards = {};
  const index = transaction.objectStore('games').index('ended');
  for (let page = await index.getAll(endedRange(game), PAGE); page.length > 0;) {
    for (const row of page) if (looksWhole(row)) enter(boards, row.id, row.endedAt!, row.results);
    page = await index.getAll(endedRange(game, page.at(-1)), PAGE);
  }
  await transaction.objectStore('boards').put(boards, game);
  return boards;
}
