import { fingerprint } from '../../core/draws.js';
import { CodedError, errorFrom } from '../../core/fault.js';
import { sum } from '../../core/numbers.js';
import { encodingOfOwnFile } from '../../formats/own-file.js';
import { GAME_IDS } from '../../games/ids.js';
import { codedInWords } from '../../text/faults.js';
import { scoreboardsOf } from '../history.js';
import type { Player } from '../players/player.js';
import { DEVICE_KEYS, type Connection, type Writing } from '../schema.js';
import type { Store } from '../store.js';
import type { StoredGame } from '../stored-game.js';
import { checkGame, isNewerGame, sift, type Fault } from './checks.js';
import { mergeGames } from './merge-games.js';
import { mergePlayers, type PlayerMerge } from './merge-players.js';
import { mergeSaved, type Arrival } from './merge-saved.js';
import { mergeSetting } from './merge-settings.js';
import type { Batch, Refusal, Request, Rest } from './reader.worker.js';

type Progress = (share: number) => void;

/** What importing a file would do. Nothing has been written yet. */
export interface Preview {
  /** Only the games that would change something, as JSON. A blob is kept outside the page's memory. */
  batches: Blob[];
  newGames: number;
  /** Games that are here, and that the backup has further on. */
  laterGames: number;
  knownGames: number;
  /** Games that only a later release can open. They are kept until then. */
  newer: unknown[];
  /** The file's lists and the like, and what they would do. */
  items: Rest['saved'];
  saved: Arrival[];
  /** The file's players, and what they would do. */
  players: PlayerMerge & { incoming: Player[] };
  settings: [key: string, value: unknown][];
  bad: Fault[];
}

/** Hands over the file's games a batch at a time, and resolves to the rest of it. */
async function readInWorker(file: Blob, take: (batch: Batch) => Promise<void>): Promise<Rest> {
  const encoding = await encodingOfOwnFile(file);
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  const nextPart = (): Promise<Batch | Rest> =>
    new Promise((resolve, reject) => {
      worker.onerror = () =>
        reject(new CodedError('backupOffline', 'The backup reader did not load. Check the connection.'));
      worker.onmessage = ({ data }: MessageEvent<Batch | Rest | Refusal>) =>
        data.part === 'refusal' ? reject(errorFrom(data)) : resolve(data);
      worker.postMessage({ file, encoding } satisfies Request);
    });
  try {
    let next = await nextPart();
    while (next.part === 'games') [next] = await Promise.all([nextPart(), take(next)]);
    return next;
  } finally {
    worker.terminate();
  }
}

async function previewBatch(connection: Connection, batch: Batch, preview: Preview): Promise<void> {
  const transaction = connection.transaction(['games', 'newer']);
  const [merges, waiting] = await Promise.all([
    mergeGames(batch.games, transaction.objectStore('games')),
    Promise.all(batch.newer.map((game) => transaction.objectStore('newer').getKey(fingerprint(game)))),
  ]);
  const changing = merges.filter(({ puts }) => puts.length > 0);
  const [added, later] = [sum(changing.map(({ added }) => added)), changing.filter(({ added }) => added === 0).length];
  const newer = batch.newer.filter((_, at) => waiting[at] === undefined);
  if (changing.length > 0)
    preview.batches.push(new Blob([JSON.stringify(changing.flatMap(({ incoming }) => incoming))]));
  preview.newGames += added;
  preview.laterGames += later;
  preview.knownGames += batch.games.length + batch.newer.length - added - later - newer.length;
  preview.newer.push(...newer);
  preview.bad.push(...batch.bad);
}

async function previewRest(connection: Connection, rest: Rest, preview: Preview): Promise<void> {
  const { saved, players, settings, bad } = rest;
  preview.players = { ...mergePlayers(await connection.getAll('players'), players), incoming: players };
  preview.items = saved.filter(({ items }) => items.length > 0);
  for (const { kind, items } of preview.items)
    preview.saved = preview.saved.concat(mergeSaved(kind, await connection.getAll(kind), items).arrivals);
  for (const [key, value] of Object.entries(settings)) {
    if (Object.values<string>(DEVICE_KEYS).includes(key)) continue;
    const stored = await connection.get('settings', key);
    if (JSON.stringify(mergeSetting(key, stored, value)) !== JSON.stringify(stored))
      preview.settings.push([key, value]);
  }
  preview.bad.push(...bad);
}

/** Rejects with a `CodedError` when the file cannot be imported at all. */
export async function previewImport(store: Store, file: Blob, progress: Progress): Promise<Preview> {
  await store.flush();
  if (!store.saving) throw new CodedError('importBlocked', 'Storage is blocked or full, so nothing can be imported.');
  const preview: Preview = {
    batches: [],
    newGames: 0,
    laterGames: 0,
    knownGames: 0,
    newer: [],
    items: [],
    saved: [],
    players: { incoming: [], puts: [], added: [], matched: [] },
    settings: [],
    bad: [],
  };
  const rest = await readInWorker(file, async (batch) => {
    await store.database.read((connection) => previewBatch(connection, batch, preview));
    progress(batch.progress);
  });
  await store.database.read((connection) => previewRest(connection, rest, preview));
  for (const fault of preview.bad) fault.reason = codedInWords({ code: fault.code, message: fault.reason });
  return preview;
}

/** All of this is decided again as it is written, because another tab may have changed things since the preview. */
async function writeGames(transaction: Writing, batch: readonly StoredGame[]): Promise<void> {
  const games = transaction.objectStore('games');
  const merges = await mergeGames(batch, games);
  await Promise.all(merges.flatMap(({ deletes }) => deletes.map((id) => games.delete(id))));
  await Promise.all(merges.flatMap(({ puts }) => puts.map((row) => games.put(row))));
  await transaction.objectStore('boards').clear();
}

async function writePlayers(transaction: Writing, incoming: readonly Player[]): Promise<void> {
  const rows = transaction.objectStore('players');
  const { puts } = mergePlayers(await rows.getAll(), incoming);
  await Promise.all(puts.map((player) => rows.put(player)));
  if (puts.length > 0) await transaction.objectStore('boards').clear();
}

async function writeRest(transaction: Writing, { newer, items: all, settings }: Preview): Promise<void> {
  for (const game of newer) await transaction.objectStore('newer').put(game, fingerprint(game));
  for (const { kind, items } of all) {
    const rows = transaction.objectStore(kind);
    const { puts, deletes } = mergeSaved(kind, await rows.getAll(), items);
    await Promise.all([...deletes.map((id) => rows.delete(id)), ...puts.map((item) => rows.put(item))]);
  }
  const stored = transaction.objectStore('settings');
  for (const [key, value] of settings) await stored.put(mergeSetting(key, await stored.get(key), value), key);
}

/** Writes in batches, so that the page stays responsive. If one fails, importing again adds the rest. */
export async function applyImport(store: Store, preview: Preview, progress: Progress): Promise<void> {
  try {
    await store.database.write((transaction) => writePlayers(transaction, preview.players.incoming));
    for (const [at, blob] of preview.batches.entries()) {
      const batch = JSON.parse(await blob.text()) as StoredGame[];
      await store.database.write((transaction) => writeGames(transaction, batch));
      progress((0.9 * (at + 1)) / preview.batches.length);
    }
    await store.database.write((transaction) => writeRest(transaction, preview));
    for (const game of GAME_IDS) await scoreboardsOf(store, game);
  } catch (cause) {
    throw new CodedError(
      'importStopped',
      'The import stopped part way, because storage is full or blocked. Make room and import again.',
      {
        cause,
      },
    );
  } finally {
    store.announce();
  }
}

/** Takes in the imported games that were too new for an earlier release, and are not for this one. */
export async function admitWaitingGames(store: Store): Promise<void> {
  const admitted = await store.database.write(async (transaction) => {
    let count = 0;
    for (let cursor = await transaction.objectStore('newer').openCursor(); cursor; cursor = await cursor.continue()) {
      if (isNewerGame(cursor.value)) continue;
      const { good } = sift('games', [cursor.value], checkGame);
      await (good.length > 0 ? writeGames(transaction, good) : transaction.objectStore('damaged').add(cursor.value));
      await cursor.delete();
      count++;
    }
    return count;
  });
  if (admitted > 0) store.announce();
}
