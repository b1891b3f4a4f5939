import { fingerprint } from '../../core/dice.js';
import type { Saved, SavedKind } from '../../core/game-logic.js';
import { encodingOf } from '../../formats/text.js';
import { GAME_IDS } from '../../games/ids.js';
import { scoreboardsOf } from '../history.js';
import { DEVICE_KEYS, type Connection, type Writing } from '../schema.js';
import type { Store } from '../store.js';
import type { StoredGame } from '../stored-game.js';
import { checkGame, isNewerGame, sift, type Fault } from './checks.js';
import { arrivalOf, mergeSetting, rowsFor, type Arrival } from './merge.js';
import type { Batch, Refusal, Request, Rest } from './reader.worker.js';

/** Enough of a backup to tell how an editor has saved it. */
const START = 1_000_000;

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
  saved: (Arrival & { kind: SavedKind })[];
  settings: [key: string, value: unknown][];
  bad: Fault[];
}

/** Hands over the file's games a batch at a time, and resolves to the rest of it. */
async function readInWorker(file: Blob, take: (batch: Batch) => Promise<void>): Promise<Rest> {
  const encoding = await encodingOf(new Uint8Array(await file.slice(0, START).arrayBuffer()));
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  const nextPart = (): Promise<Batch | Rest> =>
    new Promise((resolve, reject) => {
      worker.onerror = () => reject(new Error('The backup reader did not load. Check the connection.'));
      worker.onmessage = ({ data }: MessageEvent<Batch | Rest | Refusal>) =>
        data.part === 'refusal' ? reject(new Error(data.message)) : resolve(data);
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
  const games = transaction.objectStore('games');
  const [rows, keys, waiting] = await Promise.all([
    Promise.all(batch.games.map((game) => rowsFor(game, (id) => games.get(id)))),
    Promise.all(batch.games.map(({ id }) => games.getKey(id))),
    Promise.all(batch.newer.map((game) => transaction.objectStore('newer').getKey(fingerprint(game)))),
  ]);
  const changing = batch.games.filter((_, at) => rows[at]!.length > 0);
  const later = rows.filter(({ length, 0: first }, at) => length === 1 && first!.id === keys[at]).length;
  const newer = batch.newer.filter((_, at) => waiting[at] === undefined);
  if (changing.length > 0) preview.batches.push(new Blob([JSON.stringify(changing)]));
  preview.newGames += changing.length - later;
  preview.laterGames += later;
  preview.knownGames += batch.games.length + batch.newer.length - changing.length - newer.length;
  preview.newer.push(...newer);
  preview.bad.push(...batch.bad);
}

/** Each is weighed against what is here and what has arrived before it. */
function arrivalsOf(incoming: readonly Saved[], stored: readonly Saved[]): Arrival[] {
  const here = new Map(stored.map((item) => [item.id, item]));
  return incoming.flatMap((item) => {
    const arrival = arrivalOf(item, [...here.values()]);
    if (arrival) here.set(arrival.item.id, arrival.item);
    return arrival ?? [];
  });
}

async function previewRest(connection: Connection, { saved, settings, bad }: Rest, preview: Preview): Promise<void> {
  for (const { kind, items } of saved)
    for (const arrival of arrivalsOf(items, await connection.getAll(kind))) preview.saved.push({ ...arrival, kind });
  for (const [key, value] of Object.entries(settings)) {
    if (Object.values<string>(DEVICE_KEYS).includes(key)) continue;
    const stored = await connection.get('settings', key);
    if (JSON.stringify(mergeSetting(key, stored, value)) !== JSON.stringify(stored))
      preview.settings.push([key, value]);
  }
  preview.bad.push(...bad);
}

/** Rejects with a message for the player when the file cannot be imported at all. */
export async function previewImport(store: Store, file: Blob, progress: Progress): Promise<Preview> {
  await store.flush();
  if (!store.saving) throw new Error('Storage is blocked or full, so nothing can be imported.');
  const preview: Preview = {
    batches: [],
    newGames: 0,
    laterGames: 0,
    knownGames: 0,
    newer: [],
    saved: [],
    settings: [],
    bad: [],
  };
  const rest = await readInWorker(file, async (batch) => {
    await store.database.read((connection) => previewBatch(connection, batch, preview));
    progress(batch.progress);
  });
  await store.database.read((connection) => previewRest(connection, rest, preview));
  return preview;
}

/** All of this is decided again as it is written, because another tab may have changed things since the preview. */
async function writeGames(transaction: Writing, batch: readonly StoredGame[]): Promise<void> {
  const games = transaction.objectStore('games');
  const rows = await Promise.all(batch.map((game) => rowsFor(game, (id) => games.get(id))));
  await Promise.all(rows.flat().map((row) => games.put(row)));
  await transaction.objectStore('boards').clear();
}

async function writeRest(transaction: Writing, { newer, saved, settings }: Preview): Promise<void> {
  for (const game of newer) await transaction.objectStore('newer').put(game, fingerprint(game));
  for (const kind of new Set(saved.map((arrival) => arrival.kind))) {
    const [items, stored] = [saved.filter((arrival) => arrival.kind === kind), transaction.objectStore(kind)];
    for (const { item } of arrivalsOf(
      items.map((arrival) => arrival.item),
      await stored.getAll(),
    ))
      await stored.put(item);
  }
  const stored = transaction.objectStore('settings');
  for (const [key, value] of settings) await stored.put(mergeSetting(key, await stored.get(key), value), key);
}

/** Writes in batches, so that the page stays responsive. If one fails, importing again adds the rest. */
export async function applyImport(store: Store, preview: Preview, progress: Progress): Promise<void> {
  try {
    for (const [at, blob] of preview.batches.entries()) {
      const batch = JSON.parse(await blob.text()) as StoredGame[];
      await store.database.write((transaction) => writeGames(transaction, batch));
      progress((0.9 * (at + 1)) / preview.batches.length);
    }
    await store.database.write((transaction) => writeRest(transaction, preview));
    for (const game of GAME_IDS) await scoreboardsOf(store, game);
  } catch (cause) {
    throw new Error('The import stopped part way, because storage is full or blocked. Make room and import again.', {
      cause,
    });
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
