import { readFileSync } from 'node:fs';
import { GAMES } from './support/app.js';
import { expect, test } from './support/fixtures.js';

test.use({ serviceWorkers: 'block' });

async function download(app, button: string) {
  const [file] = await Promise.all([app.page.waitForEvent('download'), app.press(button)]);
  return file.path();
}

async function standings(app) {
  const all = [];
  for (const game of GAMES) {
    await app.open(game);
    all.push(await app.scoreboard(), await app.stats(), await app.button('Continue').isVisible());
  }
  return all;
}

test('export, wipe and import twice brings everything back once', async ({ app, page }) => {
  let asked = 0;
  await page.exposeFunction('notePersist', () => asked++);
  await page.addInitScript(() => (navigator.storage.persist = window.notePersist));
  await app.quickGames();
  for (const game of GAMES) {
    await app.start(game);
    await app.finish();
  }
  await app.press('Play again');
  await expect(app.result).toBeHidden();
  const before = await standings(app);
  expect(asked).toBe(1);

  await app.open('settings');
  await expect(page.getByText('Last backup: never')).toBeVisible();
  await expect(page.getByText('may clear them when space runs low')).toBeVisible();
  await expect(page.getByText('Safari')).toBeHidden();
  expect(
    readFileSync(await download(app, 'Export history (CSV)'), 'utf8')
      .trim()
      .split('\r\n'),
  ).toHaveLength(4);
  await app.press('Erase everything');
  const backup = await download(app, 'Back up first');
  await expect(page.getByText(/Last backup: \d+ \w+ \d{4}/)).toBeAttached();
  await app.press('Erase');
  await expect(page.getByText('Everything has been erased')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Normal' })).toBeChecked();

  const file = page.locator('[type=file]');
  await file.setInputFiles({
    name: 'cut.json',
    mimeType: 'application/json',
    buffer: readFileSync(backup).subarray(0, 700),
  });
  await expect(page.getByText('This backup is cut short')).toBeVisible();
  await file.setInputFiles(backup);
  await expect(app.dialog).toContainText('This adds 4 games');
  await app.press('Import');
  await expect(page.getByText('Imported 4 games')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Instant' })).toBeChecked();
  await file.setInputFiles(backup);
  await expect(app.dialog).toContainText('nothing new');
  expect(await standings(app)).toEqual(before);
});
