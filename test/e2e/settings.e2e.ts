import { expect, test } from './support/fixtures.js';

test.use({ serviceWorkers: 'block' });

/** Runs in the page. Notes every sound and vibration, and lets a test hide the page. */
function listen() {
  Object.assign(window, { contexts: [], sounds: 0, buzzes: 0 });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.contexts.push(this);
    }
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) window.sounds++;
    return connect.call(this, target);
  };
  navigator.vibrate = () => ++window.buzzes > 0;
  // Playwright's own calls count as gestures, so only real clicks and keys are let count here.
  const activation = { hasBeenActive: false };
  Object.defineProperty(navigator, 'userActivation', { value: activation });
  for (const name of ['pointerdown', 'keydown']) addEventListener(name, () => (activation.hasBeenActive = true), true);
  window.setHidden = (value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
}

const heard = (page) =>
  page.evaluate(() => ({
    sounds: window.sounds,
    buzzes: window.buzzes,
    open: window.contexts.filter(({ state }) => state !== 'closed').length,
  }));

test('the look is stored, and the theme is there before any of the app has loaded', async ({ app, page }) => {
  await app.open('settings');
  for (const name of ['Dark', 'Wine', 'Ruby']) await page.getByRole('radio', { name }).check();
  await page.getByRole('link', { name: 'Are the dice fair?' }).click();
  await page.getByText('Too few throws').first().waitFor();
  await app.start('throw-six');
  await expect(page.locator('.table')).toHaveCSS('background-color', 'rgb(112, 37, 54)');
  await app.press('Throw 6');
  await expect(page.locator('button .side').first()).toHaveCSS('background-color', 'rgb(196, 48, 58)');
  await expect(app.message).toHaveCSS('color', 'rgb(244, 235, 217)');

  await page.route('**/assets/*', () => {});
  await page.goto(app.url, { waitUntil: 'commit' });
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(30, 26, 22)');
});

test('the Light theme is proof against a browser that darkens pages by itself', async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.remember({ settings: { theme: 'light' } });
  await app.start('throw-six');
  await app.press('Throw 6');
  await app.record();
  const plain = await page.locator('.table').screenshot();
  await (await page.context().newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await page.locator('.table').screenshot()).equals(plain)).toBe(true);
});

test('effects wait for a gesture, stop while the page is hidden, and can be switched off', async ({ app, page }) => {
  await page.addInitScript(listen);
  await app.start('hangman');
  await app.record();
  await page.reload();
  const guess = (letter) =>
    app
      .record()
      .then(() => app.gameElement.evaluate((element, move) => element.play(move), letter))
      .then(() => app.record());
  await guess('Q');
  expect(await heard(page)).toEqual({ sounds: 0, buzzes: 0, open: 0 });
  await app.press('Z');
  await expect.poll(() => heard(page)).toEqual({ sounds: 2, buzzes: 1, open: 1 });
  await page.evaluate(() => window.setHidden(true));
  await guess('J');
  await expect.poll(() => heard(page)).toEqual({ sounds: 2, buzzes: 1, open: 0 });

  await app.open('settings');
  for (const name of ['Sound effects', 'Vibration']) await page.getByLabel(name).uncheck();
  await app.press('Back');
  await page.getByRole('link', { name: /^Hangman/ }).click();
  await app.press('Continue');
  await app.press('X');
  await app.record();
  expect(await heard(page)).toEqual({ sounds: 0, buzzes: 0, open: 0 });
});

test('music is off until asked for, waits for a gesture, and stops while the page is hidden', async ({ app, page }) => {
  await page.addInitScript(listen);
  await app.open('settings');
  await expect(page.getByLabel('Music')).not.toBeChecked();
  await app.remember({ settings: { music: true, sound: false } });
  await Promise.all([page.waitForResponse(/music/), page.reload()]);
  await expect(page.getByLabel('Music')).toBeChecked();
  expect((await heard(page)).open).toBe(0);
  await page.getByRole('heading', { name: 'Look' }).click();
  await expect.poll(async () => (await heard(page)).sounds).toBeGreaterThan(0);
  for (const hidden of [true, false]) {
    await page.evaluate((value) => window.setHidden(value), hidden);
    await expect.poll(async () => (await heard(page)).open).toBe(hidden ? 0 : 1);
  }
  await page.getByLabel('Music').uncheck();
  await expect.poll(async () => (await heard(page)).open).toBe(0);
});
