import { GAMES } from './support/app.js';
import { storedGames } from './support/database.js';
import { expect } from './support/fixtures.js';
import { acceptUpdate, buildOf, returnToForeground, test } from './support/host.js';
import { expectShown, newTab, playOn } from './support/tabs.js';

const isWaiting = ({ page }) => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);

const storedScripts = ({ page }) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url).filter((url) => url.endsWith('.js'));
  });

test.use({ basePath: '/games/parlour/' });

test('a build deployed in mid-game with two tabs open waits to be asked for, and loses nothing', async ({
  app,
  site,
}) => {
  await app.quickGames();
  await app.readyOffline();
  await app.start('twenty-three');
  const older = await newTab(app);
  await older.start('hangman');
  const hangman = await playOn(older);
  const reloaded = [];
  for (const [name, tab] of Object.entries({ app, older })) tab.page.on('load', () => reloaded.push(name));

  const oldScript = await app.page.locator('head > script[type=module]').evaluate(({ src }) => src);
  site.deploy();
  expect((await fetch(oldScript)).status).toBe(404);
  await returnToForeground(app);
  await expect.poll(() => isWaiting(app)).toBe(true);

  await playOn(app);
  await expect(app.button('Update')).toHaveCount(0);
  await app.finish();
  await app.press('OK');
  await expect(app.page.getByText('A new version is available')).toBeVisible();
  expect(reloaded).toEqual([]);
  const games = await storedGames(app.page);
  await acceptUpdate(app);
  expect(await buildOf(app)).toBe('next');

  await expectShown(older, hangman);
  await older.press('Back to menu');
  await older.press('All games');
  await older.page.getByRole('link', { name: 'Settings' }).click();
  await expect(older.page.locator('h1')).toHaveText('Settings');
  expect(await buildOf(older)).toBe('first');
  expect(reloaded).toEqual(['app']);

  await site.stop();
  await older.page.goBack();
  await acceptUpdate(older);
  expect(await buildOf(older)).toBe('next');
  await expect(older.button('Update')).toHaveCount(0);
  await older.page.close();

  expect(await storedGames(app.page)).toEqual(games);
  expect(await app.scoreboard()).toHaveLength(1);
  await app.open('hangman/play');
  await expectShown(app, hangman);
  await app.finish();
  for (const game of GAMES.slice(0, 2)) {
    await app.start(game);
    await app.finish();
  }
});

test('an update is not offered while a reload would lose a word list or a game', async ({ app, page, site }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (names, mode, options) {
      if (window.full && mode === 'readwrite') throw new DOMException('The disk is full.', 'QuotaExceededError');
      return transaction.call(this, names, mode, options);
    };
  });
  await app.open('hangman');
  await app.readyOffline();
  site.deploy();
  await returnToForeground(app);
  await expect(app.button('Update')).toBeVisible();

  const playGame = async () => {
    await app.press('Play');
    await app.giveInitials('ANN');
    await playOn(app);
    await app.press('Back to menu');
    await app.button('Continue').waitFor();
  };
  const makeList = async () => {
    await app.follow('Classroom');
    await page.getByRole('link', { name: 'New list' }).click();
    await page.getByLabel('Name').fill('Pets');
    await page.getByRole('textbox', { name: 'Words' }).fill('cat');
    await app.press('Save');
    await page.getByText('Pets').waitFor();
    await app.follow('Games');
    await page.getByText('Today’s games').waitFor();
  };
  for (const work of [playGame, makeList]) {
    await page.evaluate(() => (window.full = true));
    await work();
    await expect(page.getByText('Ready to play offline')).toHaveText('Ready to play offline');
    await expect(app.button('Update')).toHaveCount(0);
    await page.evaluate(() => (window.full = false));
    await page.locator('h1').click();
    await expect(app.button('Update')).toBeVisible();
  }
});

test('the first-visit tab finds an update on returning to the foreground, and the old files go', async ({
  app,
  site,
}) => {
  await app.open();
  await app.readyOffline();
  await expect(app.button('Update')).toHaveCount(0);
  const { length } = await storedScripts(app);

  site.deploy();
  await returnToForeground(app);
  await acceptUpdate(app);
  expect(await buildOf(app)).toBe('next');
  expect(await storedScripts(app)).toEqual(Array(length).fill(expect.stringContaining('.next.')));
});
