import { expect, test } from './support/fixtures.js';
import { moveTowards } from './support/plans.js';
import { expectShown, newTab } from './support/tabs.js';

test.use({ serviceWorkers: 'block' });

test('two real tabs follow each other through a game, and its result counts once', async ({ app }) => {
  await app.quickGames();
  await app.start('twenty-three');
  const other = await newTab(app);
  await other.open('twenty-three/play');
  await expectShown(other, await app.awaitTurn());
  for (const [mover, follower] of [
    [app, other],
    [other, app],
  ]) {
    await mover.gameElement.evaluate((element, move) => element.play(move), moveTowards('won', await mover.record()));
    await expectShown(follower, await mover.awaitTurn());
  }
  await expectShown(other, await app.finish());
  await expect(other.result).toBeVisible();
  await other.press('OK');
  expect(await other.scoreboard()).toHaveLength(1);
  expect(await other.stats()).toMatchObject({ Played: '1' });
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
  await other.page.getByText('Each game that you finish is listed here').waitFor();
  await app.finish();
  await expect(other.page.getByRole('listitem')).toHaveCount(1);
  expect(await other.page.evaluate(() => window.scans)).toBe(2);
});
