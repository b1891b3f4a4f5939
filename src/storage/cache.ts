import type { Database } from './database.js';

const MOST_KEPT = 8;

/** What `make` gave for this key before, or gives now. Without storage it is only slower, so a failure is not told. */
export async function cached<T>(database: Database, key: string, make: () => Promise<T>): Promise<T> {
  const found = await database.read((connection) => connection.get('cache', key)).catch(() => undefined);
  if (found) return found.value as T;
  const value = await make();
  await database
    .write(async (transaction) => {
      const cache = transaction.objectStore('cache');
      const oldestFirst = await cache.index('age').getAllKeys();
      for (const old of oldestFirst.slice(0, 1 - MOST_KEPT)) await cache.delete(old);
      await cache.put({ value, madeAt: Date.now() }, key);
    })
    .catch(() => undefined);
  return value;
}
