import { drawsFor } from '../../src/core/draws.js';
import { expect, test } from './support/fixtures.js';
import { scan } from './support/scanner.js';

test.use({ serviceWorkers: 'block', colorScheme: 'dark', deviceScaleFactor: 2 });

const linkIn = async ({ page }) => (await page.getByLabel('Message').inputValue()).split('\n').at(-1);

test('a whole game of Throw Six has a link that chat apps keep, and a QR code that scans', async ({ app, page }) => {
  await app.remember({ settings: { pace: 'instant' } });
  await app.start('throw-six');
  await app.finish('lost');
  await app.press('Share');
  const link = await linkIn(app);
  expect([link.length > 300, /[\da-z]{130}/i.test(link)]).toEqual([true, false]);
  await app.press('QR code');
  for (const [width, height] of [
    [320, 568],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await scan(page)).toBe(link);
  }
  await app.press('Close');
  await expect(app.button('Play again')).toBeEnabled();
});

test('a list has a QR code for as long as that scans, and then says why it has none', async ({ app, page }) => {
  const draw = drawsFor('words');
  const words = Array.from({ length: 200 }, () =>
    String.fromCharCode(...Array.from({ length: 8 }, () => 97 + draw(26))),
  );
  async function share(count) {
    await app.open('lists#edit/new');
    await page.getByRole('textbox', { name: 'Words' }).fill(words.slice(0, count).join('\n'));
    await app.press('Save');
    await app.button('Share').first().click();
    return linkIn(app);
  }
  const longest = await share(122);
  expect(longest.length).toBeGreaterThan(1100);
  await app.press('QR code');
  expect(await scan(page)).toBe(longest);
  await share(200);
  await expect(app.dialog).toContainText('too long for a QR code');
  await expect(app.button('QR code')).toBeHidden();
});
