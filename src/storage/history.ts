import type { SavedRun } from '../core/game-logic.js';
import { enter, type Scoreboards } from '../core/scoreboard.js';
import { endedRange, PAGE, rebuildScoreboards, validScoreboards } from './game-rows.js';
import { numbered } from './saved.js';
import type { Store } from './store.js';
import {
  byPrecedence,
  isUnfinished,
  isUntouched,
  newestFirst,
  repeatsIn,
  slotOf,
  type StoredGame,
} from './stored-game.js';

const isEnded = (game: string) => (row: StoredGame) =>
  row.record.game === game && row.endedAt !== undefined && !isUntouched(row);

/** One kind's ended games, oldest first, a page at a time so that the screen stays responsive. */
export async function* endedGames(
  store: Store,
  game: string,
): AsyncGenerator<{ page: StoredGame[]; progress: number }> {
  const waiting = [...store.unsaved.games.values()].filter(isEnded(game));
  await store.countNewerImports();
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
      page: store.gamesIn(rows).filter(({ id }) => !waiting.some((row) => row.id === id)),
      progress: seen / total,
    };
  }
  if (waiting.length > 0) yield { page: waiting, progress: 1 };
}

/** One kind's last ended games, newest first. It takes no longer as history grows. */
export async function latestGames(store: Store, game: string, count: number): Promise<StoredGame[]> {
  const games = await store.games(async (connection) => {
    const rows: StoredGame[] = [];
    let cursor = await connection.transaction('games').store.index('ended').openCursor(endedRange(game), 'prev');
    while (cursor && rows.push(cursor.value) < count) cursor = await cursor.continue();
    return rows;
  }, isEnded(game));
  return games.sort((a, b) => b.endedAt! - a.endedAt!).slice(0, count);
}

/** A game's scoreboards. They are kept up as games end, so reading them takes no longer as history grows. */
export async function scoreboardsOf(store: Store, game: string): Promise<Scoreboards> {
  let scoreboards = await store.read<Scoreboards | undefined>(
    async (connection) => validScoreboards(await connection.get('boards', game), connection),
    {},
  );
  scoreboards ??= await store.database
    .write((transaction) => rebuildScoreboards(transaction, game))
    .catch(() => undefined);
  if (scoreboards) {
    for (const row of [...store.unsaved.games.values()].filter(isEnded(game)))
      enter(scoreboards, row.id, row.endedAt!, row.results);
    return scoreboards;
  }
  // The disk is too full to hold them.
  const [counted, repeats]: [Scoreboards, Set<string>] = [{}, await repeatedDailies(store)];
  for await (const { page } of endedGames(store, game))
    for (const row of page) if (!repeats.has(row.id)) enter(counted, row.id, row.endedAt!, row.results);
  return counted;
}

function allDailies(store: Store, date?: string): Promise<StoredGame[]> {
  return store.games(
    (connection) => connection.getAllFromIndex('games', 'daily', date),
    (game) => game.daily !== undefined && game.daily === (date ?? game.daily),
  );
}

export const repeatedDailies = async (store: Store): Promise<Set<string>> => repeatsIn(await allDailies(store));

/** The attempt that counts, for each date and kind. With `date`, only that date's are read. */
export async function dailyGames(store: Store, date?: string): Promise<StoredGame[]> {
  const lastToFirst = (await allDailies(store, date)).sort(byPrecedence).reverse();
  return [...new Map(lastToFirst.map((game) => [slotOf(game.record.game, game.daily), game])).values()];
}

export async function dailyGame(store: Store, kind: string, date: string): Promise<StoredGame | undefined> {
  return (await dailyGames(store, date)).find(({ record }) => record.game === kind);
}

/** The last begun of a kind's daily games that can still be played on. */
export async function unfinishedDaily(store: Store, kind: string): Promise<StoredGame | undefined> {
  const slots = IDBKeyRange.bound(slotOf(kind, '0'), slotOf(kind, ':'));
  const games = await store.games(
    (connection) => connection.getAllFromIndex('games', 'table', slots),
    ({ table }) => slots.includes(table ?? ''),
  );
  for (const game of games.filter(isUnfinished).sort(newestFirst))
    if ((await dailyGame(store, kind, game.daily!))?.id === game.id) return game;
  return undefined;
}

/** The runs that can be played on, the last played first. No ended one is read. */
export async function unfinishedRuns<Run extends SavedRun>(store: Store): Promise<Run[]> {
  const [all, ended] = await store.read(
    (connection) => Promise.all([connection.getAllKeys('runs'), connection.getAllKeysFromIndex('runs', 'ended')]),
    [[], []],
  );
  const ids = new Set([...all, ...store.unsaved.changesTo('runs').map(({ id }) => id)]);
  for (const id of ended) ids.delete(id);
  const runs = (await Promise.all([...ids].map((id) => store.saved<Run>('runs', id)))).flat();
  return numbered('runs', runs)
    .filter(({ endedAt }) => endedAt === undefined)
    .sort((a, b) => b.editedAt - a.editedAt);
}

/** Every game that was dealt from a seed, with the attempt that counts first. */
export async function gamesWithSeed(store: Store, seed: string): Promise<StoredGame[]> {
  const games = await store.games(
    (connection) => connection.getAllFromIndex('games', 'seed', seed),
    ({ record }) => record.seed === seed,
  );
  return games.sort(byPrecedence);
}
