import { exportBackup } from '../../src/storage/backup/export.js';
import { applyImport, previewImport } from '../../src/storage/backup/import.js';
import { Store } from '../../src/storage/store.js';

export const ignore = () => {};
export const anyones = () => true;

const stores = [];
after(() => stores.forEach((store) => store.close()));

export const freshName = () => `test ${crypto.randomUUID()}`;

/** With the name of another, it is a second tab. */
export const openStore = (name = freshName()) => stores[stores.push(new Store(name)) - 1];

export const fileOf = (games, more = {}) =>
  new Blob([JSON.stringify({ format: 'parlour-backup', version: 1, settings: {}, lists: [], games, ...more })]);

export async function importInto(store, file) {
  const preview = await previewImport(store, file, ignore);
  await applyImport(store, preview, ignore);
  return preview;
}

export async function imported(...files) {
  const store = openStore();
  for (const file of files) await importInto(store, file);
  return store;
}

export const backupOf = async (store) => (await exportBackup(store, ignore)).file;

export const rowsIn = (store, name = 'games') => store.database.read((connection) => connection.getAll(name));

/** Makes a store's reads or writes fail, until the function that it returns is called. */
export function breakStorage(store, ...methods) {
  for (const method of methods)
    store.database[method] = () => Promise.reject(new DOMException('No.', 'QuotaExceededError'));
  return () => methods.forEach((method) => delete store.database[method]);
}

/** Solo Twenty-Three. Three dice give 7, and three more give exactly 23. */
export const solo = (moves, more = {}) => ({
  game: 'twenty-three',
  version: 1,
  seed: 'a',
  options: {},
  seats: [{ kind: 'person', initials: 'ANN' }],
  moves,
  ...more,
});
