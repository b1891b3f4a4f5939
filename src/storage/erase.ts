import { DEVICE_KEYS, type Writing } from './schema.js';
import type { Store } from './store.js';

async function erase(transaction: Writing): Promise<void> {
  const settings = transaction.objectStore('settings');
  const [inPlay, before] = await Promise.all([
    transaction.objectStore('games').index('table').getAllKeys(),
    settings.get(DEVICE_KEYS.erased),
  ]);
  await Promise.all([...transaction.objectStoreNames].map((name) => transaction.objectStore(name).clear()));
  const erased = [...inPlay, ...(Array.isArray(before) ? (before as string[]) : [])];
  if (erased.length > 0) await settings.put(erased, DEVICE_KEYS.erased);
}

/** All that stays is the ids of the games in play, so that a tab which still shows one does not save it again. */
export async function eraseEverything(store: Store): Promise<void> {
  await store.database.write(erase);
  for (const forgotten of [store.unsaved, store.damaged, store.newer]) forgotten.clear();
  store.announce();
}
