import { GAMES } from './support/app.js';
import { storedGames } from './support/database.js';
import { expect, test } from './support/fixtures.js';
import { moveTowards } from './support/plans.js';
import { expectShown, newTab, playOn } from './support/tabs.js';

test.use({ serviceWorkers: 'block' });

/** A second tab on the same game. A frozen one misses what other tabs announce, as in a phone's background. */
async function joinGame(app, game, { frozen = false } = {}) {
  await app.quickGames();
  await app.start(game);
  const other = await newTab(app);
  if (frozen)
    await other.page.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }));
  await other.open(`${game}/play`);
  await expectShown(other, await app.awaitTurn());
  return other;
}

async function expectCountedOnce(app) {
  await app.press('OK');
  expect(await app.scoreboard()).toHaveLength(1);
  expect(await app.stats()).toMatchObject({ Played: '1' });
}

for (const game of GAMES) {
  test(`two tabs follow each other through ${game}, and its result counts once`, async ({ app }) => {
    const other = await joinGame(app, game);
    for (const [mover, follower] of [
      [app, other],
      [other, app],
    ]) {
      await mover.gameElement.evaluate((element, move) => element.play(move), moveTowards('won', await mover.record()));
      await expectShown(follower, await mover.awaitTurn());
    }
    await expectShown(other, await app.finish());
    await expect(other.result).toBeVisible();
    await expectCountedOnce(other);
  });
}

test('a stale tab’s move overwrites nothing, and the tab catches up', async ({ app }) => {
  const stale = await joinGame(app, 'hangman', { frozen: true });
  await app.press('E');
  await app.press('A');
  const newer = await app.record();
  await stale.press('T');
  await expectShown(stale, newer);
  expect((await storedGames(app.page)).map(({ record }) => record.moves)).toEqual([['E', 'A']]);

  const finished = await app.finish();
  await stale.press('Quit');
  await stale.press('Yes');
  await expectShown(stale, finished);
  await expectCountedOnce(stale);
});

test('two tabs that each make the winning move count one result', async ({ app }) => {
  const stale = await joinGame(app, 'twenty-three', { frozen: true });
  expect(await app.finish()).toEqual(await stale.finish());
  await expectCountedOnce(stale);
});

test('a tab turns to the new game that another has started', async ({ app }) => {
  const other = await joinGame(app, 'twenty-three');
  await app.press('Back to menu');
  await app.press('Play');
  await app.press('Yes');
  await app.giveInitials('BOB');
  await expectShown(other, await playOn(app));
});

test('a stale tab does not play on, unsaved, in a game that another has given up', async ({ app }) => {
  const stale = await joinGame(app, 'twenty-three', { frozen: true });
  await app.press('Back to menu');
  await app.press('Play');
  await app.press('Yes');
  await app.giveInitials('BOB');
  await app.finish();
  await app.press('OK');
  await expect.poll(async () => (await storedGames(app.page)).some(({ table }) => table)).toBe(false);
  const games = await storedGames(app.page);

  await stale.press('1 die');
  await expect(stale.dialog).toContainText('Who is playing?');
  expect(await storedGames(app.page)).toEqual(games);
});

test('History in another tab reads the games again when one ends, and not at each move', async ({ app }) => {
  await app.quickGames();
  await app.start('hangman');
  const other = await newTab(app);
  await other.page.addInitScript(() => {
    const { count } = IDBIndex.prototype;
    window.scans = 0;
    IDBIndex.prototype.count = function (...given) {
      return (window.scans++, count.apply(this, given));
    };
  });
  await other.open('hangman/history');
  await other.page.getByText('No games yet').waitFor();
  await app.finish();
  await expect(other.page.getByRole('listitem')).toHaveCount(1);
  expect(await other.page.evaluate(() => window.scans)).toBe(2);
});
