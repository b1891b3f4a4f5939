import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.js';

const userAgent = 'Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) Safari/604.1';
const LINKS = JSON.parse(readFileSync('test/fixtures/links-v1.json', 'utf8'));

test.use({ userAgent, serviceWorkers: 'block' });

/** The app on the Home Screen, which shares nothing with Safari. */
async function installed(anotherDevice) {
  const app = await anotherDevice({ userAgent, serviceWorkers: 'block' });
  await app.page.addInitScript(() => {
    navigator.standalone = true;
    navigator.storage.persist = async () => (localStorage.asked = Number(localStorage.asked ?? 0) + 1);
  });
  return app;
}

test('the install steps carry a player’s games into the installed app', async ({ app, page, anotherDevice }) => {
  await app.open();
  await app.press('Install');
  await expect(app.dialog).toContainText('Add to Home Screen');
  await expect(app.dialog).not.toContainText('Export backup');
  await app.press('OK');
  await expect(page.locator('h1')).toHaveText('Parlour');

  await app.start('twenty-three');
  await app.finish();
  await app.press('OK');
  await app.press('Install');
  await expect(page.getByText('Safari clears them')).toBeAttached();
  const [backup] = await Promise.all([
    page.waitForEvent('download'),
    app.dialog.getByRole('button', { name: 'Export backup' }).click(),
  ]);

  const home = await installed(anotherDevice);
  await home.open();
  await home.press('Bring games from Safari');
  await expect(home.page.getByText('Safari clears them')).toHaveCount(0);
  await home.dialog.locator('[type=file]').setInputFiles(await backup.path());
  await home.press('Import');
  await expect(home.dialog).toContainText('Imported 1 game and 1 player.');
  await home.press('OK');
  await expect(home.page.locator('h1')).toHaveText('Parlour');
  await expect(home.button('Bring games from Safari')).toBeHidden();
  await home.start('hangman');
  await home.finish();
  await home.open('twenty-three');
  expect(await home.stats()).toMatchObject({ Played: '1' });
  expect(await home.page.evaluate(() => localStorage.asked)).toBe('1');
});

test('Settings has the install steps after No thanks, until Parlour is installed', async ({
  app,
  page,
  anotherDevice,
}) => {
  await app.open();
  await app.press('No thanks');
  await page.getByRole('link', { name: 'Settings' }).click();
  await app.press('Install');
  await expect(app.dialog).toContainText('while you are online');
  const home = await installed(anotherDevice);
  await home.open('settings');
  await home.page.getByText('Last backup').waitFor();
  await expect(home.button('Install')).toBeHidden();
});

test('a link that lands in Safari is pasted into the installed app, or into a list', async ({
  app,
  page,
  anotherDevice,
}) => {
  const home = await installed(anotherDevice);
  for (const [link, heading] of [
    [LINKS.challenge, /ÅSA challenges you/],
    [LINKS.list, 'Week 4'],
  ]) {
    await app.open(link);
    await expect(page.getByText('Is Parlour on your Home Screen?')).toBeVisible();
    await home.open();
    await home.page.getByRole('link', { name: 'Open a link' }).click();
    await home.page.getByLabel('Link').fill('Hello');
    await home.press('Open');
    await expect(home.page.getByRole('alert')).toContainText('no Parlour link');
    await home.page
      .getByLabel('Link')
      .fill(`Try this! ${await page.getByRole('textbox', { name: 'Link' }).inputValue()} See you`);
    await home.press('Open');
    await expect(home.page.getByRole('heading', { name: heading })).toBeVisible();
    await expect(home.page.getByText('Is Parlour on your Home Screen?')).toBeHidden();
  }

  await home.open('lists#edit/new');
  const words = home.page.getByRole('textbox', { name: 'Words' });
  await words.fill(app.url + LINKS.challenge);
  await expect(home.page.getByRole('alert').last()).toContainText('not a word list');
  await words.fill(`Hangman words: Week 4\n${app.url}${LINKS.list}`);
  await expect(words).toHaveValue(/^otter - Swims on its back\ncafé\s*$/);
  await expect(home.page.getByLabel('Name')).toHaveValue('Week 4');
});

test('the browser is asked again to keep the data once the app is installed', async ({ anotherDevice }) => {
  const app = await anotherDevice({ serviceWorkers: 'block' });
  await app.page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await app.remember({ 'asked-to-persist': true });
  await app.page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await expect.poll(() => app.page.evaluate(() => window.asked)).toBe(true);
});
