import { GAME_IDS } from '../../games/rulebook.js';
import type { StoredList } from '../database.js';
import { boardsOf } from '../history.js';
import type { Store } from '../store.js';
import { looksWhole, type StoredGame } from '../stored-game.js';
import { DEVICE_KEYS } from './export.js';
import { isNewerList, mergeGames, mergeSetting } from './merge.js';
import type { ReaderMessage } from './reader.worker.js';

type Progress = (share: number) => void;
type Lookup = (id: string) => Promise<StoredGame | undefined>;

/** What importing a file would do. Nothing has been written yet. */
export interface Preview {
  /** Only the games that would change something. */
  batches: StoredGame[][];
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

function readInWorker(file: Blob, take: (message: ReaderMessage) => Promise<void>): Promise<void> {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<void>((resolve, reject) => {
    let taking = Promise.resolve();
    worker.onerror = () => reject(new Error('The backup reader did not load. Check the connection.'));
    worker.onmessage = ({ data }: MessageEvent<ReaderMessage>) => {
      if (data.kind === 'refusal') return reject(new Error(data.message));
      taking = taking.then(() => take(data));
      taking.then(() => data.kind === 'rest' && resolve(), reject);
    };
    worker.postMessage(file);
  }).finally(() => worker.terminate());
}

/** Rejects with a message for the player when the file cannot be imported at all. */
export async function previewImport(store: Store, file: Blob, progress: Progress): Promise<Preview> {
  await store.flush();
  if (!store.saving) throw new Error('Storage is blocked or full, so nothing can be imported.');
  const preview: Preview = { batches: [], newGames: 0, knownGames: 0, lists: [], settings: [], bad: [] };
  await readInWorker(file, async (message) => {
    if (message.kind === 'refusal') return;
    preview.bad.push(...message.bad);
    if (message.kind === 'games') {
      const rows = await store.database.read((connection) => {
        const games = connection.transaction('games').store;
        return Promise.all(message.games.map((game) => rowsFor(game, (id) => games.get(id))));
      });
      const fresh = message.games.filter((_, at) => rows[at]!.length > 0);
      preview.batches.push(fresh);
      preview.newGames += fresh.length;
      preview.knownGames += rows.length - fresh.length;
      return progress(message.progress);
    }
    const lists = await store.lists();
    preview.lists = message.lists.filter((list) =>
      isNewerList(
        list,
        lists.find(({ id }) => id === list.id),
      ),
    );
    for (const [key, value] of Object.entries(message.settings).filter(([name]) => !DEVICE_KEYS.includes(name))) {
      const stored = await store.setting(key);
      const merged = mergeSetting(key, stored, value);
      if (JSON.stringify(merged) !== JSON.stringify(stored)) preview.settings.push([key, merged]);
    }
  });
  return preview;
}

/** Writes in batches, so that the page stays responsive. If one fails, importing again adds the rest. */
export async function applyImport(
  store: Store,
  { batches, lists, settings }: Preview,
  progress: Progress,
): Promise<void> {
  try {
    for (const [at, batch] of batches.entries()) {
      await store.database.write(async (transaction) => {
        const games = transaction.objectStore('games');
        // Decided again, because another tab may have played on since the preview.
        const rows = await Promise.all(batch.map((game) => rowsFor(game, (id) => games.get(id))));
        await Promise.all(rows.flat().map((row) => games.put(row)));
        if (batch.length > 0) await transaction.objectStore('boards').clear();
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
