/** Small things that have been worked out from games. They lie in the cache with no age, so nothing pushes them out. */
import type { Store } from './store.js';

export async function finding<Value>(store: Store, key: string): Promise<Value | undefined> {
  const row = await store.database.read((connection) => connection.get('cache', key)).catch(() => undefined);
  return row?.value as Value | undefined;
}

/** Without storage it is only worked out again, so a failure is not told. */
export async function keepFinding(store: Store, key: string, value: unknown): Promise<void> {
  await store.database
    .write((transaction) => transaction.objectStore('cache').put({ value }, key), ['cache'])
    .catch(() => undefined);
}
