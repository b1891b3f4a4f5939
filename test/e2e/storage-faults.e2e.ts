import { readFileSync } from 'node:fs';
import { putRow, rowsIn, storedGames } from './support/database.js';
import { expect, test } from './support/fixtures.js';
import { expectShown, newTab, playOn } from './support/tabs.js';

test.use({ serviceWorkers: 'block' });

const notice = ({ page }) => page.getByText('not being saved');
const recordsIn = async ({ page }) => (await storedGames(page)).map(({ record }) => record);

/** Sends a DevTools command about the app's origin. A quota lasts only as long as its session. */
async function storageControl({ page, url }) {
  const session = await page.context().newCDPSession(page);
  return (command, values = {}) => session.send(`Storage.${command}`, { origin: new URL(url).origin, ...values });
}

/** From a menu, without a reload, which would lose what is only in memory. */
async function exportedRecords(app) {
  await app.press('All games');
  await app.page.getByRole('link', { name: 'Settings' }).click();
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.press('Export backup')]);
  return JSON.parse(readFileSync(await download.path(), 'utf8')).games.map(({ record }) => record);
}

test('with IndexedDB refused, a game is played, counted and exported', async ({ app, page }) => {
  // No command turns storage off in a running browser. This is what Chromium does when site data is blocked.
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('The user denied permission to access the database.', 'SecurityError');
    };
  });
  await app.start('hangman');
  await expect(notice(app)).toBeVisible();
  const record = await app.finish();
  await app.press('OK');
  expect(await app.scoreboard()).toEqual(['1 ANN 1 0']);
  expect(await exportedRecords(app)).toEqual([record]);
});

test('with the database held up by another tab, play goes on, and nothing stored is displaced', async ({ app }) => {
  await app.start('hangman');
  const stored = await playOn(app);
  await app.page.goto(`${app.url}NOTICE.txt`);
  // An upgrade that stays busy keeps every other request to open the database waiting.
  await app.page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('parlour', 99).onupgradeneeded = ({ target: { transaction } }) => {
          const stayBusy = () => (transaction.objectStore('lists').count().onsuccess = stayBusy);
          resolve(void stayBusy());
        };
      }),
  );
  const blocked = await newTab(app);
  await blocked.start('hangman');
  await expect(notice(blocked)).toBeVisible();
  const played = await blocked.finish();
  const exporter = await newTab(app);
  await exporter.open('settings');
  await exporter.press('Export backup');
  await expect(exporter.page.getByText('Nothing was exported')).toBeInViewport();
  await exporter.page.close();

  await app.page.close();
  await expect(notice(blocked)).toBeHidden();
  expect(await recordsIn(blocked)).toEqual([stored, played]);
  expect(await rowsIn(blocked.page, 'settings')).toContainEqual({ [stored.options.word]: 1, [played.options.word]: 1 });

  await blocked.press('Play again');
  await expect(blocked.result).toBeHidden();
  await blocked.finish();
  await blocked.press('OK');
  // That tab could not read who had played here, so it made a second player.
  await blocked.seat('ANN');
  await blocked.press('Continue');
  await expectShown(blocked, stored);
});

test('on a full disk, play and export go on, and all is saved at the first tap after there is room', async ({
  app,
}) => {
  const storage = await storageControl(app);
  await storage('overrideQuotaForOrigin', { quotaSize: 1 });
  await app.start('twenty-three');
  await expect(notice(app)).toBeVisible();
  const record = await app.finish();
  await app.press('OK');
  expect(await app.stats()).toMatchObject({ Played: '1' });
  expect(await exportedRecords(app)).toEqual([record]);
  await expect(notice(app)).toBeVisible();

  await storage('overrideQuotaForOrigin');
  await app.page.locator('h1').click();
  await expect(notice(app)).toBeHidden();
  await app.open('twenty-three');
  expect(await app.scoreboard()).toHaveLength(1);
  expect(await recordsIn(app)).toEqual([record]);
});

test('on a full disk, a list says that it is not saved, and a reload asks first', async ({ app, page }) => {
  await (
    await storageControl(app)
  )('overrideQuotaForOrigin', { quotaSize: 1 });
  await app.addList('Rivers', 'otter');
  await expect(page.getByRole('listitem')).toContainText('Not saved');
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
  await expect(page.getByRole('heading', { name: 'Rivers' })).toBeVisible();
});

for (const [how, clear] of Object.entries({
  'the browser closes and clears the database': async (app) =>
    (await storageControl(app))('clearDataForOrigin', { storageTypes: 'indexeddb' }),
  'a script deletes the database': ({ page }) =>
    page.evaluate(() => new Promise((resolve) => (indexedDB.deleteDatabase('parlour').onsuccess = () => resolve(0)))),
})) {
  test(`when ${how}, the game in play is saved again`, async ({ app }) => {
    await app.start('hangman');
    await playOn(app);
    await clear(app);
    await expect(notice(app)).toBeVisible();
    const record = await playOn(app);
    await expect(notice(app)).toBeHidden();
    expect(await recordsIn(app)).toEqual([record]);

    // It is kept even if the player leaves without another move.
    await clear(app);
    await expect(notice(app)).toBeVisible();
    await app.press('Back to menu');
    await expect(app.button('Continue')).toBeVisible();
    await expect(notice(app)).toBeHidden();
    expect(await recordsIn(app)).toEqual([record]);
    expect(await exportedRecords(app)).toEqual([record]);
  });
}

test('damaged games are set aside and kept, and the rest still count', async ({ app, page }) => {
  await app.start('twenty-three');
  const record = await app.finish();
  await app.press('OK');
  const [whole] = await storedGames(page);
  const [result] = whole.results;
  const damaged = [
    { results: null },
    { results: [], daily: whole.day },
    { results: [{ ...result, level: 7 }] },
    { results: [{ ...result, entry: { board: result.entry.board, rank: null } }] },
    { record: { ...record, options: null } },
    { endedAt: 'yesterday' },
    { record: { ...record, moves: ['nonsense'] }, endedAt: undefined, table: 'twenty-three' },
  ].map((damage, at) => ({ ...whole, table: undefined, id: `damaged ${at}`, ...damage }));
  for (const row of damaged) await putRow(page, 'games', row);
  await putRow(page, 'boards', { [result.entry.board]: [null] }, 'twenty-three');

  await app.open();
  await expect(page.getByText('2 damaged games set aside')).toBeVisible();
  await page.getByRole('link', { name: /^Three to Twenty-Three/ }).click();
  expect(await app.scoreboard()).toHaveLength(1);
  expect(await app.stats()).toMatchObject({ Played: '1' });
  await expect(page.getByText('7 damaged games set aside. The rest are safe.')).toBeVisible();
  expect((await rowsIn(page, 'damaged')).sort((a, b) => a.id.localeCompare(b.id))).toEqual(damaged);
  expect(await exportedRecords(app)).toEqual([record]);
});

test('damaged scoreboards are rebuilt from the games', async ({ app, page }) => {
  await app.start('twenty-three');
  await app.finish();
  await app.press('OK');
  const rows = await app.scoreboard();
  await putRow(page, 'boards', { solo: [null] }, 'twenty-three');
  expect(await app.scoreboard()).toEqual(rows);
});

test('a game from a newer release is left as it is, and asks for an update', async ({ app, page }) => {
  await app.start('twenty-three');
  await app.finish();
  await app.press('OK');
  const [row] = await storedGames(page);
  const newer = { ...row, id: 'newer', table: 'twenty-three', record: { ...row.record, version: 99 } };
  await putRow(page, 'games', newer);
  await app.open('twenty-three/review#newer');
  await expect(page.getByText('That game was played in a newer Parlour. Update to open it.')).toBeVisible();
  await app.start('twenty-three');
  await expect(page.getByText('1 game is from a newer Parlour')).toBeVisible();
  expect(await storedGames(page)).toContainEqual(newer);
});
