import { enter, type Boards } from '../core/scoreboard.js';
import type { Writing } from './database.js';
import { isStale, looksWhole, type StoredGame } from './stored-game.js';

export const PAGE = 250;

/** The range of one kind's ended games in the `ended` index, oldest first, after a given one. */
export function endedRange(game: string, after?: StoredGame): IDBKeyRange {
  return IDBKeyRange.bound(after ? [game, after.endedAt, after.id] : [game], [game, []], true);
}

async function put(transaction: Writing, game: StoredGame, endsNow: boolean): Promise<void> {
  await transaction.objectStore('games').put(game);
  const boards = endsNow ? await transaction.objectStore('boards').get(game.record.game) : undefined;
  if (!boards) return;
  try {
    enter(boards, game.id, game.endedAt!, game.results);
  } catch {
    // Damaged boards must not cost the game. They are rebuilt when next wanted.
    return transaction.objectStore('boards').delete(game.record.game);
  }
  await transaction.objectStore('boards').put(boards, game.record.game);
}

/** Takes games off a table. Those unfinished are ended early, unless `at` is missing: then they stay. */
export async function clearTable(transaction: Writing, table: string, at?: number): Promise<void> {
  for (const game of await transaction.objectStore('games').index('table').getAll(table)) {
    const endedAt = game.endedAt ?? at;
    if (!looksWhole(game) || endedAt === undefined) continue;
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
