import { expect, test } from './support/fixtures.js';

test.use({ serviceWorkers: 'block' });

const box = ({ page }, name) => page.getByRole('textbox', { name });

async function saveRules(app, name) {
  await app.open('throw-six#options');
  await app.press('House rules');
  await app.page.getByRole('link', { name: 'New rules' }).click();
  await box(app, 'Three pairs').fill('1,000');
  await box(app, 'Name').fill(name);
  await app.press('Save');
  await expect(app.page.getByRole('listitem')).toContainText('Farkle, but for three pairs (1,000).');
}

test('the editor shows what scores as it changes, names a bad value, and keeps a draft', async ({ app, page }) => {
  await app.open('rules');
  await page.getByRole('link', { name: 'New rules' }).click();
  await page.getByRole('combobox', { name: 'Start from' }).selectOption('Zilch');
  await expect(page.getByText('A third bust in a row costs 500.')).toBeVisible();
  await box(app, 'Two triplets').fill('2500');
  await expect(page.getByRole('row', { name: /Two triplets/ })).toContainText('2,500');
  await box(app, 'Least to stand the first time').fill('525');
  await app.press('Save');
  await expect(box(app, 'Least to stand the first time')).toBeFocused();
  await expect(box(app, 'Least to stand the first time')).toHaveAccessibleDescription(
    'Use a multiple of 50, up to 3,000.',
  );
  await expect(page.getByText('Give these rules a name.')).toBeVisible();
  await page.goBack();
  await page.getByRole('link', { name: 'New rules' }).click();
  await expect(box(app, 'Two triplets')).toHaveValue('2500');
});

test('saved rules are played, scored apart, and travel by link, challenge and backup', async ({
  app,
  page,
  anotherDevice,
}) => {
  const name = '<b>Gran’s</b>';
  await app.quickGames();
  await saveRules(app, name);
  await app.press('Share');
  const rulesLink = (await box(app, 'Message').inputValue()).split('\n').at(-1);
  await app.press('Close');
  await app.press('Play');
  await app.giveInitials('ANN');
  await expect(page.locator('.situation')).toHaveText('500 more to get on the board.');
  await app.press('How to play');
  await expect(app.dialog.getByRole('row', { name: /Three pairs/ })).toContainText('1,000');
  await app.press('OK');
  const record = await app.playUntil('won');
  expect(record).toMatchObject({ version: 2, options: { rules: { threePairs: 1000, opening: 500, lastRound: true } } });
  await app.press('Share');
  const challenge = (await box(app, 'Message').inputValue()).split('\n').at(-1);
  await app.open('throw-six#scoreboard');
  await expect(app.dialog).toContainText(`${name} to 1,000, steady`);

  const friend = await anotherDevice({ serviceWorkers: 'block' });
  await friend.page.goto(challenge);
  await expect(friend.page.getByText('the same rules: Farkle, but for three pairs (1,000).')).toBeVisible();
  for (let time = 0; time < 2; time++) {
    await friend.page.goto(rulesLink);
    await friend.press('Save and play');
    await expect(friend.dialog).toBeVisible();
  }
  await friend.open('rules');
  await expect(friend.page.getByRole('heading', { level: 2 })).toHaveText([name]);

  await app.open('settings');
  const [backup] = await Promise.all([page.waitForEvent('download'), app.press('Export backup')]);
  await friend.open('settings');
  await friend.page.locator('[type=file]').setInputFiles(await backup.path());
  await expect(friend.dialog).toContainText('This adds 1 game.');
});

test('perfect waits in view for a worker, which leaving stops, and whose answer is kept', async ({ app, page }) => {
  const choose = (target) =>
    app.remember({
      settings: { pace: 'instant' },
      'choices/throw-six': { rules: 'farkle', opponent: 'perfect', target },
    });
  const nextWorker = () => page.waitForEvent('worker');
  await choose('1000');
  await app.start('throw-six');
  await app.finish('lost');
  await page.reload();
  let workers = 0;
  page.on('worker', () => workers++);
  await app.press('Review');
  await expect(page.getByText('Starting chance')).toBeVisible();
  expect(workers).toBe(0);

  await choose('10000');
  const [slow] = await Promise.all([nextWorker(), app.start('throw-six')]);
  await app.page.keyboard.press('c');
  await expect(page.getByRole('progressbar', { name: 'Working out the best play' })).toBeVisible();
  await Promise.all([slow.waitForEvent('close'), app.press('Back to menu')]);
});

test('with a penalty there is no perfect opponent, and the coach says that it counts points', async ({ app, page }) => {
  await app.open('throw-six#options');
  await page.getByRole('radio', { name: 'Perfect' }).check();
  await page.getByRole('radio', { name: /^Zilch/ }).check();
  await expect(page.getByRole('radio', { name: 'Perfect' })).toHaveCount(0);
  await expect(page.getByRole('combobox', { name: 'Target' })).toHaveValue('10000');
  await app.press('OK');
  await app.press('Play');
  await app.giveInitials('ANN');
  await app.press('Coach');
  await expect(page.locator('.coach')).toContainText('points expected');
  await app.press('Best play');
  await expect(app.dialog).toContainText('With a penalty there is no exact chance of winning');
});

test('the Embed page offers saved rules', async ({ app, page }) => {
  await saveRules(app, 'Ours');
  await app.open('embed');
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Throw Six');
  await page.getByRole('radio', { name: /^Ours/ }).check();
  await expect(box(app, 'Snippet to paste into your page')).toHaveValue(/rules=".*threePairs.*1000/);
  expect((await app.record()).options).toMatchObject({ rules: { threePairs: 1000 }, target: 10_000 });
});
