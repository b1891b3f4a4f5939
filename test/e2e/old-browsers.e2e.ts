import { BROWSER_FLAGS, browserPath } from '../../scripts/lib/browser.js';
import { Guest } from './support/guest.js';
import { expect } from './support/fixtures.js';
import { FAULTS, test } from './support/host.js';

// This has Chromium remember a failed import, as all but the newest browsers do.
const FEATURE = 'ModuleMapDoNotCacheFailedFetch';
const args = [...BROWSER_FLAGS, `--disable-features=${FEATURE}`, `--disable-blink-features=${FEATURE}`];
test.use({ launchOptions: { executablePath: browserPath(), args }, serviceWorkers: 'block' });

test('Try again fetches what did not arrive, in the app and in a script tag', async ({ app, page, site }) => {
  await app.open('hangman');
  site.spoil(/(bank|rest|parlour)[-.]/, FAULTS.dropped);
  const canImport = () =>
    page.evaluate(
      (url) =>
        import(url).then(
          () => true,
          () => false,
        ),
      `${site.url}embed/parlour.js`,
    );
  expect(await canImport()).toBe(false);
  await app.press('Play');
  await app.giveInitials('ANN');
  await expect(app.dialog).toContainText('could not be downloaded');
  site.mend();
  expect(await canImport(), 'this browser remembers a failure').toBe(false);
  await app.press('Try again');
  await expect(app.button('E')).toBeVisible();

  site.spoil(/(bank|rest)-/, FAULTS.dropped);
  await page.goto(`${site.url}frame/#game=hangman&mode=dodge`);
  const guest = new Guest(page, 'parlour-hangman');
  await expect(guest.dialog).toContainText('could not be downloaded');
  site.spoil(/rest-/, FAULTS.dropped);
  await guest.press('Try again');
  await guest.press('E');
  await expect(guest.dialog).toContainText('could not be downloaded');
  site.mend();
  await guest.press('Try again');
  expect((await guest.awaitTurn()).moves).toEqual(['E', expect.stringMatching(/^word /)]);
});

test('a browser below the floor gets a plain message, and never the answers', async ({ app, page, site }) => {
  const message = 'This browser is too old for Parlour. It needs iOS 16.4, Chrome 111 or Firefox 121, or later.';
  await page.addInitScript(() => (CSS.supports = () => false));
  for (const path of ['', 'hangman/play', 'frame/#game=hangman']) {
    await page.goto(app.url + path);
    await expect(page.locator('main')).toHaveText(message);
  }
  await page.goto(`${site.url}NOTICE.txt`);
  await page.setContent(`<script src="embed/parlour.js"></script><parlour-hangman>otter</parlour-hangman>`);
  await expect.poll(() => page.locator('body').ariaSnapshot()).toBe(`- text: ${message}`);
});
