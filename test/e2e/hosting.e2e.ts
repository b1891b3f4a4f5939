import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import { BROWSER_FLAGS, browserPath } from '../../scripts/lib/browser.js';
import { ROOT } from '../../scripts/lib/tools.js';
import { expect, test } from './support/fixtures.js';

// A folder named like one of the routes is the hardest case.
for (const basePath of ['/', '/games/hangman/']) {
  test.describe(`hosted at ${basePath}`, () => {
    test.use({ basePath });

    test('deep links work on a first visit, however they end', async ({ anotherDevice }) => {
      const app = await anotherDevice({ serviceWorkers: 'block' });
      const failures = [];
      app.page.on('response', (response) => response.ok() || failures.push(response.url()));
      for (const [path, heading] of [
        ['', 'Parlour'],
        ['index.html', 'Parlour'],
        ['hangman', 'Hangman'],
        ['throw-six/', 'Throw Six'],
        ['settings/index.html?from=mail', 'Settings'],
      ]) {
        await app.open(path);
        await expect(app.page.locator('h1')).toHaveText(heading);
      }
      await app.open('hangman/play');
      await app.giveInitials('ANN');
      await expect(app.page).toHaveURL(`${app.url}hangman/play`);
      expect(failures).toEqual([]);

      await app.open('Throw-Six');
      await expect(app.page.locator('h1')).toHaveText('Throw Six');
      await app.open('hangman/no/such%ZZpage');
      await expect(app.page.locator('h1')).toHaveText('Page not found');
      await app.follow('All games');
      await app.follow(/^Throw Six/);
      await expect(app.page).toHaveURL(`${app.url}throw-six`);
    });

    test('it is installable, and its manifest’s files exist', async ({ site }, { outputDir }) => {
      const profile = await chromium.launchPersistentContext(outputDir, {
        executablePath: browserPath(),
        args: BROWSER_FLAGS,
      });
      const page = await profile.newPage();
      const devtools = await profile.newCDPSession(page);
      const errors = async () =>
        (await devtools.send('Page.getInstallabilityErrors')).installabilityErrors.map(({ errorId }) => errorId);
      await page.goto(`${site.url}NOTICE.txt`);
      expect(await errors()).toContain('no-manifest');

      await page.goto(`${site.url}hangman`);
      await page.getByText('Ready to play offline').waitFor();
      expect(await errors()).toEqual([]);
      const { url, data } = await devtools.send('Page.getAppManifest');
      const { icons, shortcuts, screenshots } = JSON.parse(data);
      expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
      expect(shortcuts.map((shortcut) => shortcut.url)).toEqual(['twenty-three', 'throw-six', 'hangman']);
      const apple = await page.locator('link[rel=apple-touch-icon]').evaluate((link) => link.href);
      for (const { src } of [
        ...icons,
        ...screenshots,
        ...shortcuts.flatMap((shortcut) => shortcut.icons),
        { src: apple },
      ]) {
        expect((await fetch(new URL(src, url))).status, src).toBe(200);
      }

      await site.stop();
      await page.goto(`${site.url}throw-six/daily`);
      await expect(page).toHaveTitle('Daily Throw Six · Parlour');
      await profile.close();
    });
  });
}

test('Install is offered when the browser allows it, and only in Settings once it is declined', async ({
  app,
  page,
}) => {
  const allowInstall = () =>
    page.evaluate(() =>
      dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: async () => (window.prompted = true) })),
    );
  await app.open();
  await expect(app.button('Install')).toBeHidden();
  await allowInstall();
  await app.press('Install');
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await allowInstall();
  await app.press('No thanks');
  // Settings reads the database, so by then the answer is in it.
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByText('Last backup').waitFor();
  await app.open();
  await app.readyOffline();
  await allowInstall();
  await expect(app.button('Install')).toBeHidden();
  await page.getByRole('link', { name: 'Settings' }).click();
  await app.press('Install');
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});

test('the development server runs the app without reporting to anyone', async ({ app, page }) => {
  const server = await createServer({ root: ROOT, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
  await server.listen();
  try {
    await page.goto(`${server.resolvedUrls.local[0]}hangman/play`);
    await app.giveInitials('ANN');
    await expect(app.message).toContainText('Welcome');
    // The router's reporter sends after a delay, so the sign to look for is that it never started.
    expect(await page.evaluate(() => [window.Vaadin.developmentMode, window.Vaadin.developmentModeCallback])).toEqual([
      undefined,
      undefined,
    ]);
  } finally {
    await server.close();
  }
});
