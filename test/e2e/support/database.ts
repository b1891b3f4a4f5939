// A test's own way into the app's database, through the real IndexedDB.
import type { Page } from '@playwright/test';

function request(page: Page, store: string, method: string, ...args) {
  return page.evaluate(
    ([store, method, args]) =>
      new Promise((resolve, reject) => {
        indexedDB.open('parlour').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction(store, method === 'put' ? 'readwrite' : 'readonly');
          const asked = transaction.objectStore(store)[method](...args);
          transaction.oncomplete = () => resolve(asked.result);
          transaction.onabort = () => reject(transaction.error);
          database.close();
        };
      }),
    [store, method, args],
  );
}

export const rowsIn = (page: Page, store: string) => request(page, store, 'getAll');

export const putRow = (page: Page, store: string, ...rowAndKey) => request(page, store, 'put', ...rowAndKey);

/** Oldest first. */
export async function storedGames(page: Page) {
  return (await rowsIn(page, 'games')).sort((a, b) => a.startedAt - b.startedAt);
}
