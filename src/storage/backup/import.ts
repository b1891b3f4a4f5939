import { GAME_IDS } from '../../games/rulebook.js';
import type { StoredList } from '../database.js';
import { boardsOf } from '../history.js';
import type { Store } from '../store.js';
import { looksWhole, type StoredGame } from '../stored-game.js';
import { DEVICE_KEYS } from './export.js';
import { isNewerList, mergeGames, mergeSetting } from './merge.js';
import type { Batch, Refusal, Rest } from './reader.worker.js';

type Progress = (share: number) => void;
type Lookup = (id: string) => Promise<StoredGame | undefined>;

/** What importing a file would do. Nothing has been written yet. */
export interface Preview {
  /** Only the games that would change something, as JSON. A blob is kept outside the page's memory. */
  batches: Blob[];
  newGames: number;
  knownGames: number;
  lists: StoredList[];
  settings: [key: string, value: unknown][];
  bad: string[];
}

/** The rows to write for an incoming game: none when the device has it already. */
async function rowsFor(incoming: StoredGame, find: Lookup): Promise<StoredGame[]> {
  const stored = await find(incoming.id);
  if (!stored || !looksWhole(stored)) return [incoming];
  const { kept, fork } = mergeGames(stored, incoming);
  return [...(kept === stored ? [] : [kept]), ...(fork ? await rowsFor(fork, find) : [])];
}

/** Hands over the file's games a batch at a time, and resolves to the rest of it. */
async function readInWorker(file: Blob, take: (batch: Batch) => Promise<void>): Promise<Rest> {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  const nextPart = (): Promise<Batch | Rest> =>
    new Promise((resolve, reject) => {
      worker.onerror = () => reject(new Error('The backup reader did not load. Check the connection.'));
      worker.onmessage = ({ data }: MessageEvent<Batch | Rest | Refusal>) =>
        data.kind === 'refusal' ? reject(new Error(data.message)) : resolve(data);
      worker.postMessage(file);
    });
  try {
    let part = await nextPart();
    while (part.kind === 'games') [part] = await Promise.all([nextPart(), take(part)]);
    return part;
  } finally {
    worker.terminate();
  }
}

async function unknownGames(store: Store, incoming: StoredGame[]): Promise<StoredGame[]> {
  const rows = await store.database.read((connection) => {
    const games = connection.transaction('games').store;
    return Promise.all(incoming.map((game) => rowsFor(game, (id) => games.get(id))));
  });
  return incoming.filter((_, at) => rows[at]!.length > 0);
}

async function newerLists(store: Store, incoming: StoredList[]): Promise<StoredList[]> {
  const stored = new Map((await store.lists()).map((list) => [list.id, list]));
  return incoming.filter((list) => isNewerList(list, stored.get(list.id)));
}

async function changedSettings(store: Store, incoming: Record<string, unknown>): Promise<Preview['settings']> {
  const changed: Preview['settings'] = [];
  for (const [key, value] of Object.entries(incoming).filter(([name]) => !DEVICE_KEYS.includes(name))) {
    const stored = await store.setting(key);
    const merged = mergeSetting(key, stored, value);
    if (JSON.stringify(merged) !== JSON.stringify(stored)) changed.push([key, merged]);
  }
  return changed;
}

/** Rejects with a message for the player when the file cannot be imported at all. */
export async function previewImport(store: Store, file: Blob, progress: Progress): Promise<Preview> {
  await store.flush();
  if (!store.saving) throw new Error('Storage is blocked or full, so nothing can be imported.');
  const games = { batches: [] as Blob[], newGames: 0, knownGames: 0, bad: [] as string[] };
  const rest = await readInWorker(file, async (batch) => {
    const fresh = await unknownGames(store, batch.games);
    if (fresh.length > 0) games.batches.push(new Blob([JSON.stringify(fresh)]));
    games.newGames += fresh.length;
    games.knownGames += batch.games.length - fresh.length;
    games.bad.push(...batch.bad);
    progress(batch.progress);
  });
  return {
    ...games,
    lists: await newerLists(store, rest.lists),
    settings: await changedSettings(store, rest.settings),
    bad: games.bad.concat(rest.bad),
  };
}

/** Writes in batches, so that the page stays responsive. If one fails, importing again adds the rest. */
export async function applyImport(
  store: Store,
  { batches, lists, settings }: Preview,
  progress: Progress,
): Promise<void> {
  try {
    for (const [at, blob] of batches.entries()) {
      const batch = JSON.parse(await blob.text()) as StoredGame[];
      await store.database.write(async (transaction) => {
        const games = transaction.objectStore('games');
        // Decided again, because another tab may have played on since the preview.
        const rows = await Promise.all(batch.map((game) => rowsFor(game, (id) => games.get(id))));
        await Promise.all(rows.flat().map((row) => games.put(row)));
        await transaction.objectStore('boards').clear();
      });
      progress((0.9 * (at + 1)) / batches.length);
    }
    await store.database.write(async (transaction) => {
      for (const list of lists) await transaction.objectStore('lists').put(list);
      for (const [key, value] of settings) await transaction.objectStore('settings').put(value, key);
    });
    for (const game of GAME_IDS) await boardsOf(store, game);
  } catch (cause) {
    throw new Error('The import stopped part way, because storage is full or blocked. Make room and import again.', {
      cause,
    });
  } finally {
    store.announce();
  }
}
