import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.js';

const box = ({ page }, name) => page.getByRole('textbox', { name, exact: true });
const scores = ({ page }) => page.locator('.totals b');
const heading = ({ page }) => page.locator('h1');

async function startSheet(app, names, target = '2000') {
  await app.open();
  await app.follow('Real dice');
  for (const name of names) {
    await box(app, 'Add a player by name').fill(name);
    await box(app, 'Add a player by name').press('Enter');
  }
  await box(app, 'Target').fill(target);
  await app.press('Start');
  await expect(heading(app)).toBeFocused();
}

async function type(app, ...turns) {
  for (const points of turns) await app.page.keyboard.type(points ? `${points}\n` : 'b');
}

test('a game is scored offline by points and by faces, mended, and offered again', async ({ app, page, context }) => {
  await app.open();
  await app.readyOffline();
  await context.setOffline(true);
  await startSheet(app, ['Grandma', '<i>Tom</i>']);
  for (const key of ['3', '50', 'Stand']) await app.press(key);
  await expect(page.getByRole('alert')).toHaveText('It takes 500 to get on the board.');
  await app.press('0');
  await app.press('Take back a digit');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  await type(app, 600);

  await app.press('Dice');
  for (const face of '155234') await app.press(`Threw ${face}`);
  await app.press('Coach');
  await expect(app.dialog.getByRole('listitem').first()).toHaveText(
    /Keep a 1, then throw 5 dice:\s+Throw 5\s+[\d.]+% to win\s+8% to bust\s+Best/,
  );
  await app.press('OK');
  await app.press('Throw 3');
  await expect(page.locator('.line')).toContainText('200 in hand. 300 more to get on the board.');
  await page.reload();
  for (const face of '444') await app.press(`Threw ${face}`);
  await app.press('Stand at 600');
  await expect(scores(app)).toHaveText(['600', '600']);
  await app.press('Undo');
  await expect(app.button('Stand at 600')).toBeVisible();
  await app.press('Redo');
  await app.press('Points');
  await type(app, 300, 1400);
  await expect(page.locator('.line')).toContainText('Last round: it takes 1,150 to beat 2,000.');

  await app.press('Sheet');
  await app.dialog.getByRole('button', { name: '600 600' }).first().click();
  await app.dialog.getByRole('button', { name: 'Bust' }).click();
  await expect(app.dialog.getByRole('button', { name: '300 short of 500' })).toBeVisible();
  await app.press('OK');
  await expect(page.locator('.line')).toContainText('1 turn no longer counts');
  await app.press('Undo');
  await type(app, 0);
  await expect(app.result).toContainText('<i>Tom</i> wins!');

  await app.result.getByRole('button', { name: 'Done' }).click();
  await expect(page.locator('tbody tr')).toHaveText([/<i>Tom<\/i>\s*1\s*of 1/, /Grandma\s*0\s*of 1/]);
  const [csv] = await Promise.all([page.waitForEvent('download'), app.press('Export CSV')]);
  expect(readFileSync(await csv.path(), 'utf8')).toContain('Farkle,2000,2,<i>Tom</i>,1400,0,2000,,<i>Tom</i>');
  await app.press('Rematch');
  await expect(heading(app)).toHaveText('<i>Tom</i> to play');
  await app.open('throw-six');
  expect(await app.scoreboard()).toEqual([]);
});

test.describe('with no worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a second tab follows, players come and go, and a backup carries the sheet', async ({
    app,
    page,
    context,
    anotherDevice,
  }) => {
    await startSheet(app, ['Ann', 'Bo']);
    const second = await context.newPage();
    await second.goto(page.url());
    await second.locator('.totals').waitFor();
    await page.bringToFront();
    await type(app, 500);
    await app.press('Players');
    await box(app, 'Another player').fill('Cy');
    await app.press('Join');
    await app.button('Sit out').nth(1).click();
    await app.press('OK');
    await expect(second.locator('h1')).toHaveText('Cy to play');

    await app.open('settings');
    const [backup] = await Promise.all([page.waitForEvent('download'), app.press('Export backup')]);
    const other = await anotherDevice({ serviceWorkers: 'block' });
    await other.open('settings');
    await other.page.locator('[type=file]').setInputFiles(await backup.path());
    await other.press('Import');
    await other.page.getByText('Imported 1 score sheet and 3 players.').waitFor();
    await other.open('score-pad');
    await other.page.getByRole('link', { name: 'Continue' }).click();
    await expect(scores(other)).toHaveText(['500', '0', '0']);

    await app.open('score-pad');
    await app.press('Delete');
    await app.press('Yes');
    await expect(second.locator('h1')).toHaveText('That sheet is not on this device');
  });

  test('the screen is kept awake only while a sheet is open', async ({ app, page }) => {
    await page.addInitScript(() => {
      window.locks = 0;
      navigator.wakeLock.request = async () => (window.locks++, { release: async () => window.locks-- });
    });
    await startSheet(app, ['Ann', 'Bo']);
    await type(app, 500);
    expect(await page.evaluate('locks')).toBe(1);
    await app.press('Back');
    await expect.poll(() => page.evaluate('locks')).toBe(0);
  });
});
