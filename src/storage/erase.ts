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
  await settings.put(Date.now(), DEVICE_KEYS.erasedAt);
}

/** All that stays is the time, and the ids of the games in play, so that no other tab saves again what it still has. */
export async function eraseEverything(store: Store): Promise<void> {
  await store.database.write(erase);
  for (const forgotten of [store.unsaved, store.damaged, store.newer]) forgotten.clear();
  store.announce();
}
