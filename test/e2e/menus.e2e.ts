import { tapQuickly } from './support/finger.js';
import { expect, test } from './support/fixtures.js';

test.use({ hasTouch: true, serviceWorkers: 'block' });

test('the initials prompt takes three letters of any alphabet, and is asked once', async ({ app, page }) => {
  await app.open('twenty-three');
  await app.press('Play');
  const initials = page.getByRole('textbox', { name: 'Initials' });
  await expect(initials).toBeFocused();
  await expect(app.dialog.getByRole('button')).toHaveText(['OK']);
  await page.keyboard.type('å1 s');
  await page.keyboard.press('Enter');
  await expect(initials).toHaveValue('ÅS');
  await expect(app.button('OK')).toBeDisabled();
  await page.keyboard.type('яx');
  await page.keyboard.press('Home');
  await page.keyboard.type('z');
  await expect(initials).toHaveValue('ÅSЯ');
  await app.press('OK');

  await app.record();
  await app.press('Back to menu');
  expect(await app.scoreboard()).toEqual(['1 ÅSЯ playing 0 0 0']);
  await app.press('Scoreboard');
  await expect(page.locator('.place'), 'no medal for no score').toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await app.open('hangman');
  await expect(app.button('ÅSЯ')).toHaveAttribute('aria-pressed', 'true');
  await app.press('New player');
  await expect(initials).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(app.button('New player')).toBeFocused();

  // An app installed on iOS has neither Escape nor Back.
  await app.press('New player');
  await app.dialog.click({ position: { x: 20, y: 20 } });
  await expect(app.dialog).toBeHidden();
  await app.press('Play');
  expect((await app.record()).seats).toEqual([{ kind: 'person', initials: 'ÅSЯ' }]);
});

test('Back and Forward walk through screens and panels, with the title and the focus', async ({ app, page }) => {
  await app.open();
  await page.getByRole('link', { name: /^Hangman/ }).click();
  await expect(page).toHaveTitle('Hangman · Parlour');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();

  for (const name of ['How to play', 'Scoreboard', 'Stats', 'Options', 'Play']) {
    await app.press(name);
    await expect(app.dialog).toBeVisible();
    await page.goBack();
    await expect(app.dialog).toBeHidden();
    await expect(app.button(name)).toBeFocused();
  }
  await page.goForward();
  await app.giveInitials('ANN');
  await expect(page).toHaveURL(`${app.url}hangman/play`);
  await expect(page).toHaveTitle('Playing Hangman · Parlour');
  const game = await app.record();

  await page.goBack();
  await expect(app.button('Continue')).toBeVisible();
  await expect(app.dialog).toBeHidden();
  await page.goForward();
  expect(await app.record()).toEqual(game);
  await app.finish();
  await tapQuickly(page, Array(2).fill(app.button('OK')), 200, () => app.button('Play').waitFor());
  await expect(page).toHaveURL(`${app.url}hangman`);
  await expect(app.button('Play')).toBeVisible();
  await expect(app.button('Continue')).toBeHidden();
  await page.goBack();
  await expect(page).toHaveTitle('Parlour');
});

test('a reload in the computer’s turn resumes it with the same dice', async ({ app, page }) => {
  await app.remember({ settings: { pace: 'slow' } });
  await page.clock.install();
  await app.start('throw-six');
  await page.clock.pauseAt(Date.now() + 60_000);
  const moves = () => app.gameElement.evaluate((element) => element.game.shown?.record.moves);
  // By key, since a tap waits for a frame and the clock is stopped.
  await app.button('Throw 6').press('Enter');
  await expect(app.dice).toHaveCount(6);
  await page.keyboard.type('as');
  await expect(app.button('Skip')).toBeVisible();
  await expect.poll(() => page.clock.runFor(500).then(moves)).toHaveLength(3);
  const [before, table] = [await moves(), await page.locator('.table').ariaSnapshot()];

  await page.reload();
  await expect.poll(moves).toEqual(before);
  expect(await page.locator('.table').ariaSnapshot()).toBe(table);
  await page.clock.resume();
  await app.press('Skip');
  expect((await app.awaitTurn()).moves.slice(0, 3)).toEqual(before);
});

test('Back from a review finds History as it was left', async ({ app, page }) => {
  const games = Array.from({ length: 80 }, (_, at) => ({
    ...{ id: `game ${at}`, startedAt: at, endedAt: at, day: '2025-03-09' },
    record: {
      game: 'twenty-three',
      version: 1,
      seed: 'a',
      options: {},
      seats: [{ kind: 'person', initials: 'ANN' }],
      moves: at % 2 ? ['3', '3'] : ['end'],
    },
  }));
  const buffer = Buffer.from(JSON.stringify({ format: 'parlour-backup', version: 1, settings: {}, lists: [], games }));
  await app.open('settings');
  await page.locator('[type=file]').setInputFiles({ name: 'many.json', mimeType: 'application/json', buffer });
  await app.press('Import');
  await expect(page.getByText('Imported 80 games and 1 player.')).toBeInViewport();
  await app.open('twenty-three/history');
  await app.press('Filter');
  await page.getByLabel('Result').selectOption('Won');
  const row = page.getByRole('listitem').nth(30);
  await row.scrollIntoViewIfNeeded();
  const before = await row.boundingBox();
  await row.click();
  await page.getByText('In figures').waitFor();
  await page.goBack();
  await expect(page.getByRole('listitem')).toHaveCount(40);
  await expect.poll(() => row.boundingBox()).toEqual(before);
});
