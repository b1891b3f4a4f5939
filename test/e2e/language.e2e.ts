import { readArea } from '../../scripts/text/sources.js';
import { expect } from './support/fixtures.js';
import { returnToForeground, test } from './support/host.js';

const says = (page, tag, area, key) => expect(page.getByText(readArea(tag, area)[key]).first()).toBeVisible();
const languageList = (page) => page.getByRole('combobox').first();

test.use({ locale: 'es-MX' });

test('a visitor gets the browser’s language and no other, with no English first', async ({ app, page, context }) => {
  const fetched = new Set();
  context.on('request', (request) => fetched.add(/text\.(\w+)\./.exec(request.url())?.[1]));
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const asked = page.waitForRequest(/text\.es\.home/);
  await page.route(/text\.es\.home/, (route) => held.then(() => route.continue()));
  await page.goto(app.url, { waitUntil: 'commit' });
  await asked;
  await expect(page.locator('main > *')).toHaveCount(0);
  release();
  await says(page, 'es', 'home', 'readyOffline');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es-MX');
  expect([...fetched].filter(Boolean)).toEqual(['es']);
});

test('a chosen language shows at once in every tab, and is kept offline across an update', async ({
  app,
  page,
  context,
  site,
}) => {
  await app.open();
  await says(page, 'es', 'home', 'readyOffline');
  const settings = await context.newPage();
  await settings.goto(`${app.url}settings`);
  await languageList(settings).selectOption({ label: 'العربية' });
  await expect(settings.locator('html')).toHaveAttribute('dir', 'rtl');
  await says(page, 'ar', 'home', 'readyOffline');
  await settings.close();

  site.deploy();
  await returnToForeground(app);
  await Promise.all([page.waitForEvent('load'), app.press(readArea('ar', 'home').update)]);
  await says(page, 'ar', 'home', 'readyOffline');
  await site.stop();
  await app.open('hangman/daily');
  await page.getByRole('textbox').fill('سمر');
  await page.keyboard.press('Enter');
  expect((await app.finish()).options).toMatchObject({
    language: 'ar',
    word: expect.stringMatching(/^\p{Script=Arabic}+$/u),
  });

  await app.open('settings');
  await languageList(page).selectOption({ label: 'Deutsch' });
  await expect(page.getByRole('alert').filter({ hasText: /\p{Script=Arabic}/u })).toBeVisible();
  await expect(languageList(page)).toHaveValue('ar');
  await languageList(page).selectOption({ label: 'Español' });
  await expect(page.locator('h1')).toHaveText(readArea('es', 'home').settings);
});
