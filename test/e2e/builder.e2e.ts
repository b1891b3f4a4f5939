import { BROWSER_FLAGS, browserPath } from '../../scripts/lib/browser.js';
import { expect, Guest, test } from './support/guest.js';

// Chromium on Linux has sharing turned off, and would warn of an iframe that allows it.
const args = [...BROWSER_FLAGS, '--disable-gpu', '--enable-blink-features=WebShare'];
test.use({ launchOptions: { executablePath: browserPath(), args } });

const snippetIn = (page) => page.getByLabel('Snippet to paste into your page');

test('the snippet, pasted into a blank page, plays the game that the preview shows', async ({
  page,
  site,
  host,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${site.url}embed`);
  await expect(snippetIn(page)).toHaveValue(`${host.tag}\n<parlour-hangman></parlour-hangman>`);
  await page.getByLabel('Game', { exact: true }).selectOption('throw-six');
  await page.getByLabel('Tavern').check();
  await page.getByLabel('Target').selectOption('1000');
  await page.getByLabel('Opponent').selectOption('Two players');
  await page.getByLabel('Dark').check();
  await page.getByLabel('Table').fill('#102030');
  await page.getByLabel('Accent').fill('#405060');

  const look = async () => {
    const guest = await host.guest('parlour-throw-six').ready();
    await expect(page.locator('.table')).toHaveCSS('background-color', 'rgb(16, 32, 48)');
    await expect(guest.button('Throw 6')).toHaveCSS('background-color', 'rgb(64, 80, 96)');
    await expect(guest.element.locator('.frame')).toHaveCSS('color-scheme', 'dark');
    expect(await guest.record()).toMatchObject({
      options: { rules: 'tavern', target: 1000 },
      seats: [{ kind: 'person' }, { kind: 'person' }],
    });
    return guest;
  };
  await look();
  await page.getByRole('button', { name: 'Copy' }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  await page.getByLabel('Sound').check();
  await expect(page.getByText('Copied.')).toBeHidden();
  await host.open(await page.evaluate(() => navigator.clipboard.readText()));
  await (await look()).playUntil('won');
});

test('whatever is typed as words stays text in the snippet, and arrives whole', async ({ page, site, host }) => {
  const clue = `"><b id='out'>&amp; {{ 1 }}</b></parlour-hangman>`;
  const words = `otter - ${clue}\n\nhéron - Wades`;
  await page.goto(`${site.url}embed`);
  await page.getByLabel('Your own words').check();
  await page.getByLabel('Your words').fill(`${words}\n1234`);
  await expect(page.locator('.faults')).toContainText('line 4');
  await page.getByLabel('Your words').fill(words);
  await expect(page.locator('.faults')).toBeEmpty();
  await expect(page.getByLabel('Category')).toBeHidden();

  await page.goto(host.serve('/no-charset', await snippetIn(page).inputValue(), '', 'text/html; charset=windows-1252'));
  const guest = await host.guest('parlour-hangman').ready();
  await expect(page.locator('#out')).toHaveCount(0);
  expect(await guest.element.getAttribute('words')).toBe(words);
  const first = await guest.record();
  await guest.press('Guess word');
  await page.getByLabel('The whole word').fill(first.options.word);
  await guest.press('Guess');
  await guest.press('Next word');
  await expect(page.getByText('Word 2 of 2')).toBeVisible();
  const played = [first, await guest.record()].map(({ options }) => [options.word, options.clue]);
  expect(Object.fromEntries(played)).toEqual({ otter: clue, héron: 'Wades' });
});

test('an iframe and an address play one’s own words without showing them, and the arcade is on offer', async ({
  page,
  site,
  host,
}) => {
  await page.goto(`${site.url}embed`);
  await page.getByLabel('Your own words').check();
  await page.getByLabel('Your words').fill('otter - Swims');
  await page.getByLabel('Gentle').check();
  await page.getByLabel('Address', { exact: true }).check();
  const address = await page.getByLabel('Address to paste').inputValue();
  await page.getByLabel('Iframe').check();
  await expect(snippetIn(page)).toHaveValue(/^<iframe/);
  const iframe = await snippetIn(page).inputValue();
  expect(address + iframe).not.toMatch(/otter|Swims/);
  await page.getByLabel('Game', { exact: true }).selectOption('arcade');
  await page.getByLabel('Script').check();
  await expect(snippetIn(page)).toHaveValue(`${host.tag}\n<parlour-arcade></parlour-arcade>`);
  await expect(host.guest('parlour-arcade').button(/Hangman/)).toBeVisible();

  await host.open(iframe);
  const framed = await new Guest(page.frameLocator('iframe'), 'parlour-hangman').ready();
  expect((await framed.record()).options.word).toBe('otter');
  await page.goto(address);
  await expect(page.getByRole('img', { name: /Drawing of a cat/ })).toBeVisible();
});
