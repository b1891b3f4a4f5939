import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/tools.js';
import { packList } from '../../src/games/hangman/lists/link.js';
import { expect } from './support/fixtures.js';
import { acceptUpdate, buildOf, FAULTS, returnToForeground, test } from './support/host.js';

const fixture = (name) => join(ROOT, 'test/fixtures', name);
const READERS = /assets\/(jschardet|office)/;
const RUSSIAN = { name: 'ru.txt', mimeType: 'text/plain', buffer: Buffer.from('eaeef8eae00af1eee1e0eae0', 'hex') };

const storedReaders = async ({ page }) =>
  (
    await page.evaluate(async () => {
      const stored = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return stored.flat().map(({ url }) => url);
    })
  ).filter((url) => READERS.test(url));

async function opensFiles(app) {
  const { page } = app;
  await app.open('lists#edit/new');
  for (const [file, word] of [
    [fixture('word-lists/sheets.xlsx'), 'robin'],
    [fixture('word-lists/table.docx'), 'knot'],
    [RUSSIAN, 'собака'],
  ]) {
    await page.locator('[type=file]').setInputFiles(file);
    await expect(page.getByRole('checkbox', { name: `Use ${word}` })).toBeChecked();
  }
  await app.press('Save 5 lists');
  await expect(page.getByRole('heading', { name: 'Birds' }).first()).toBeVisible();
}

test('a player, a pupil and a backup never need the file readers', async ({ app, page, context }) => {
  const asked = [];
  context.on('request', (request) => READERS.test(request.url()) && asked.push(request.url()));
  await app.open();
  await app.readyOffline();
  await app.importBackup(fixture('backup-v5.json'));
  await app.open(`lists#${await packList({ name: 'Sent', entries: [{ word: 'fox' }] })}`);
  await app.startAs('Ann');
  await page.locator('.table').waitFor();
  expect([asked, await storedReaders(app)]).toEqual([[], []]);
});

test('the file readers are kept once Word lists has been opened, through an update', async ({ app, site }) => {
  await app.open('lists');
  await expect.poll(() => storedReaders(app)).toHaveLength(2);
  await app.open();
  site.deploy();
  await returnToForeground(app);
  await app.button('Update').waitFor();
  await site.stop();
  await acceptUpdate(app);
  expect(await buildOf(app)).toBe('next');
  await opensFiles(app);
});

test('without the file readers, typing works and a file says why not, until they arrive', async ({
  app,
  page,
  site,
}) => {
  site.spoil(READERS, FAULTS.dropped);
  await app.open();
  await app.readyOffline();
  await app.addList('Typed', 'café - "Tea", and cake');
  await app.follow('New list');
  await page.locator('[type=file]').setInputFiles(fixture('word-lists/sheets.xlsx'));
  await expect(page.getByRole('alert')).toContainText('needs a connection');
  site.mend();
  await returnToForeground(app);
  await expect.poll(() => storedReaders(app)).toHaveLength(2);
  await site.stop();
  await opensFiles(app);
});
