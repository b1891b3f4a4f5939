import { serveFolder } from '../../scripts/lib/static-server.js';
import { BUILT_APP, expect } from './support/fixtures.js';
import { acceptUpdate, buildOf, FAULTS, returnToForeground, test } from './support/host.js';

const DICTIONARY = /assets\/dictionary-/;

const interrupted = ({ page }) => expect(page.getByText('Needs a connection to finish downloading')).toBeVisible();

/** Hangman's coach needs the file that these tests spoil. */
async function expectCoachOffline(app, site) {
  await site.stop();
  await app.start('hangman');
  await app.press('Coach');
  await expect(app.button('Best play')).toBeEnabled();
}

for (const [name, paths, fault] of [
  ['a file is cut short', DICTIONARY, FAULTS.cutShort],
  ['a Wi-Fi sign-in page answers for a file', DICTIONARY, FAULTS.signInPage],
  ['a Wi-Fi sign-in page answers for the page', /index\.html/, FAULTS.signInPage],
  ['a Wi-Fi sign-in page answers for the worker', /sw\.js/, FAULTS.signInPage],
]) {
  test(`the first download is not called ready when ${name}, and a later tap finishes it`, async ({ app, site }) => {
    site.spoil(paths, fault);
    await app.open();
    await interrupted(app);
    site.mend();
    await app.page.locator('h1').click();
    await app.readyOffline();
    await expectCoachOffline(app, site);
  });
}

test('a first download that is finished from a newer build offers that build', async ({ app, site, context }) => {
  site.spoil(DICTIONARY, FAULTS.dropped);
  await app.open();
  await interrupted(app);
  await context.setOffline(true);
  site.mend();
  site.deploy();
  await context.setOffline(false);
  await acceptUpdate(app);
  expect(await buildOf(app)).toBe('next');
});

test('an update that breaks off leaves the working version in charge, and is tried again', async ({ app, site }) => {
  await app.open();
  await app.readyOffline();
  site.deploy();
  site.spoil(DICTIONARY, FAULTS.dropped);
  const fate = await app.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    document.dispatchEvent(new Event('visibilitychange'));
    await new Promise((resolve) => registration.addEventListener('updatefound', resolve));
    const worker = registration.installing;
    await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker.state;
  });
  expect(fate).toBe('redundant');

  site.spoil(/./, FAULTS.dropped);
  await app.start('hangman');
  await app.press('Coach');
  await expect(app.button('Best play')).toBeEnabled();
  await app.press('Back to menu');
  await app.readyOffline();
  await expect(app.button('Update')).toHaveCount(0);
  expect(await buildOf(app)).toBe('first');

  site.mend();
  await returnToForeground(app);
  await acceptUpdate(app);
  expect(await buildOf(app)).toBe('next');
  await site.stop();
  // The coach is still on, and needs its dictionary.
  await app.open('hangman/play');
  await expect(app.button('Best play')).toBeEnabled();
});

test('a file that the browser has dropped is missed, and fetched again', async ({ app, site }) => {
  await app.open();
  await app.readyOffline();
  site.spoil(/./, FAULTS.dropped);
  await app.page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.delete((await cache.keys()).find(({ url }) => url.includes('/dictionary-')));
  });
  await app.open();
  await interrupted(app);
  site.mend();
  await returnToForeground(app);
  await app.readyOffline();
  await expectCoachOffline(app, site);
});

test('a screen and a game’s words that did not arrive say so, and load on Try again', async ({ app, site }) => {
  site.spoil(/assets\/(settings-screen|bank)-/, FAULTS.dropped);
  await app.open();
  await app.page.getByRole('link', { name: 'Settings' }).click();
  await expect(app.page.locator('h1')).toHaveText('This did not load');
  site.spoil(/assets\/bank-/, FAULTS.dropped);
  await app.press('Try again');
  await expect(app.page.locator('h1')).toHaveText('Settings');

  await app.open('hangman');
  await app.press('Play');
  await app.giveInitials('ANN');
  await expect(app.dialog).toContainText('could not be downloaded');
  site.mend();
  await app.press('Try again');
  await expect(app.button('E')).toBeVisible();
});

test('a menu is usable with nothing but its page, the scripts that the page names and its words', async ({
  app,
  page,
  site,
}) => {
  const named = (await (await fetch(site.url)).text()).match(/(?<=assets\/)[^"]+/g);
  const held = [];
  site.spoil(new RegExp(`assets/(?!text.en.home-|${named.join('|')})`), (...exchange) => held.push(exchange));
  await app.open('hangman');
  await app.press('All games');
  await expect(page.locator('h1')).toHaveText('Parlour');
  await page.getByRole('link', { name: /^Throw Six/ }).click();
  const panels = { 'How to play': 'help', Scoreboard: 'scoreboard', Stats: 'stats', Options: 'options', Play: 'new' };
  for (const [name, panel] of Object.entries(panels)) {
    await app.press(name);
    await expect(page).toHaveURL(`${app.url}throw-six#${panel}`);
  }
  await expect(app.dialog).toBeHidden();

  // The last press is answered when the rest arrives.
  site.mend();
  for (const exchange of held) void serveFolder(BUILT_APP)(...exchange);
  await app.giveInitials('ANN');
  await expect(app.button('Throw 6')).toBeEnabled();
});
