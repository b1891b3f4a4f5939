import { enter, type Scoreboards } from '../core/scoreboard.js';
import { rebuildScoreboards } from './rebuild-scoreboards.js';
import { endedRange, PAGE, validScoreboards } from './game-rows.js';
import { playersIn, type Players } from './players/players.js';
import type { Store } from './store.js';
import { LADDER, slotOf } from './slots.js';
import {
  byPrecedence,
  gameIn,
  isUnfinished,
  isUntouched,
  newestFirst,
  repeatsIn,
  type StoredGame,
} from './stored-game.js';

/** So that a player with few games need not wait for a search of everyone else's. */
const MOST_SEARCHED = 2000;

export const isEnded = (game: string) => (row: StoredGame) =>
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

/** The last ended games of a kind that `isWanted`, newest first. It reads no further back than it must. */
export async function latestGames(
  store: Store,
  game: string,
  count: number,
  isWanted: (game: StoredGame) => boolean = () => true,
): Promise<StoredGame[]> {
  const games = await store.games(async (connection) => {
    const rows: StoredGame[] = [];
    let cursor = await connection.transaction('games').store.index('ended').openCursor(endedRange(game), 'prev');
    for (let seen = 0; cursor && rows.length < count && seen < MOST_SEARCHED; seen++) {
      const found = gameIn(cursor.value);
      if (!found || isWanted(found)) rows.push(cursor.value);
      cursor = await cursor.continue();
    }
    return rows;
  }, isEnded(game));
  return games
    .filter(isWanted)
    .sort((a, b) => b.endedAt! - a.endedAt!)
    .slice(0, count);
}

/** A game's scoreboards. They are kept up as games end, so reading them takes no longer as history grows. */
export async function scoreboardsOf(store: Store, game: string): Promise<Scoreboards> {
  const players = await playersIn(store);
  let scoreboards = await store.read<Scoreboards | undefined>(
    async (connection) => validScoreboards(await connection.get('boards', game), connection),
    {},
  );
  scoreboards ??= await store.database
    .write((transaction) => rebuildScoreboards(transaction, game))
    .catch(() => undefined);
  if (scoreboards) {
    for (const row of [...store.unsaved.games.values()].filter(isEnded(game)))
      enter(scoreboards, row.id, row.endedAt!, players.resultsOf(row));
    return scoreboards;
  }
  // The disk is too full to hold them.
  const [counted, repeats]: [Scoreboards, Set<string>] = [{}, await repeatedDailies(store, players)];
  for await (const { page } of endedGames(store, game))
    for (const row of page) if (!repeats.has(row.id)) enter(counted, row.id, row.endedAt!, players.resultsOf(row));
  return counted;
}

/** Everyone's. With `date`, only that date's are read. */
export function allDailies(store: Store, date?: string): Promise<StoredGame[]> {
  return store.games(
    (connection) => connection.getAllFromIndex('games', 'daily', date),
    (game) => game.daily !== undefined && game.daily === (date ?? game.daily),
  );
}

export const repeatedDailies = async (store: Store, players: Players): Promise<Set<string>> =>
  repeatsIn(await allDailies(store), players);

/** Of one player's daily games, the attempt that counts for each date and kind. */
export function attemptsIn(dailies: readonly StoredGame[]): StoredGame[] {
  const lastToFirst = dailies.toSorted(byPrecedence).reverse();
  return [...new Map(lastToFirst.map((game) => [slotOf(game.record.game, game.daily), game])).values()];
}

/** One player's attempts at a date's games. */
export async function dailyGames(store: Store, player: string | undefined, date: string): Promise<StoredGame[]> {
  const [players, games] = await Promise.all([playersIn(store), allDailies(store, date)]);
  return player ? attemptsIn(games.filter(players.gamesOf(player))) : [];
}

/** One player's daily games that can still be played on, the last begun first. */
export async function unfinishedDailies(
  store: Store,
  kinds: readonly string[],
  player?: string,
): Promise<StoredGame[]> {
  const inSlots = kinds.map((kind) => {
    const slots = IDBKeyRange.bound(slotOf(kind, '0'), slotOf(kind, ':'));
    return store.games(
      (connection) => connection.getAllFromIndex('games', 'table', slots),
      ({ table }) => slots.includes(table ?? ''),
    );
  });
  const dates = new Set((await Promise.all(inSlots)).flat().map(({ daily }) => daily!));
  const attempts = await Promise.all([...dates].map((date) => dailyGames(store, player, date)));
  return attempts.flat().filter(isUnfinished).sort(newestFirst);
}

/** Everyone's games on the ladder. */
export function ladderGames(store: Store): Promise<StoredGame[]> {
  const seeds = IDBKeyRange.bound(`${LADDER}/`, `${LADDER}/\uffff`);
  return store.games(
    (connection) => connection.getAllFromIndex('games', 'seed', seeds),
    ({ record }) => seeds.includes(record.seed),
  );
}

/** Everyone's. */
export function allWithSeed(store: Store, seed: string): Promise<StoredGame[]> {
  return store.games(
    (connection) => connection.getAllFromIndex('games', 'seed', seed),
    ({ record }) => record.seed === seed,
  );
}

/** One player's games that were dealt from a seed, with the attempt that counts first. */
export async function gamesWithSeed(store: Store, player: string | undefined, seed: string): Promise<StoredGame[]> {
  const games = await allWithSeed(store, seed);
  return player ? games.filter((await playersIn(store)).gamesOf(player)).sort(byPrecedence) : [];
}

/** Whether a daily game or a challenge is one that whoever is playing has yet to finish for themselves. */
export async function isSpoiler(store: Store, game: StoredGame): Promise<boolean> {
  const players = await playersIn(store);
  if ((!game.daily && !game.rival) || players.openTo()(game)) return false;
  return (await gamesWithSeed(store, players.me?.id, game.record.seed)).every(isUnfinished);
}
