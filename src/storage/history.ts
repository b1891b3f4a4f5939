import { enter, type Boards } from '../core/scoreboard.js';
import { endedRange, PAGE, rebuildBoards, soundBoards } from './game-rows.js';
import type { Store } from './store.js';
import type { StoredGame } from './stored-game.js';

const isEnded = (game: string) => (row: StoredGame) => row.record.game === game && row.endedAt !== undefined;

/** One kind's ended games, oldest first, a page at a time so that the screen stays responsive. */
export async function* endedGames(
  store: Store,
  game: string,
): AsyncGenerator<{ page: StoredGame[]; progress: number }> {
  const waiting = [...store.unsaved.games.values()].filter(isEnded(game));
  const total = await store.read((connection) => connection.countFromIndex('games', 'ended', endedRange(game)), 0);
  let last: StoredGame | undefined;
  for (let seen = 0; seen < total;) {
    const rows = await store.read(
      (connection) => connection.getAllFromIndex('games', 'ended', endedRange(game, last), PAGE),
      [],
    );
    if (rows.length === 0) break;
    last = rows.at(-1);
    seen += rows.length;
    yield {
      page: store.keepWhole(rows).filter(({ id }) => !waiting.some((row) => row.id === id)),
      progress: seen / total,
    };
  }
  if (waiting.length > 0) yield { page: waiting, progress: 1 };
}

/** A game's scoreboards. They are kept up as games end, so reading them takes no longer as history grows. */
export async function boardsOf(store: Store, game: string): Promise<Boards> {
  let boards = soundBoards(await store.read((connection) => connection.get('boards', game), {}));
  boards ??= await store.database.write((transaction) => rebuildBoards(transaction, game)).catch(() => undefined);
  if (boards) {
    for (const row of [...store.unsaved.games.values()].filter(isEnded(game)))
      enter(boards, row.id, row.endedAt!, row.results);
    return boards;
  }
  // The disk is too full to hold them.
  const counted: Boards = {};
  for await (const { page } of endedGames(store, game))
    for (const row of page) enter(counted, row.id, row.endedAt!, row.results);
  return counted;
}

/** Daily games that count: for each date and kind, the first attempt. With `date`, only that date's are read. */
export async function dailyGames(store: Store, date?: string): Promise<StoredGame[]> {
  const games = await store.games(
    (connection) => connection.getAllFromIndex('games', 'daily', date),
    (game) => game.daily !== undefined && game.daily === (date ?? game.daily),
  );
  const latestFirst = games.sort((a, b) => b.startedAt - a.startedAt || (a.id < b.id ? 1 : -1));
  return [...new Map(latestFirst.map((game) => [`${game.record.game}/${game.daily}`, game])).values()];
}
