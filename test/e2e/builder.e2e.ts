import { expect, test } from './support/guest.js';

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
  await page.getByLabel('Person').check();
  await page.getByLabel('Dark').check();
  await page.getByLabel('Felt').fill('#102030');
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
  await host.open(await page.evaluate(() => navigator.clipboard.readText()));
  await (await look()).playUntil('won');
});

test('whatever is typed as words stays text in the snippet, and arrives whole', async ({ page, site, host }) => {
  const clue = `"><b id='out'>&amp; {{ 1 }}</b></parlour-hangman>`;
  const words = `otter - ${clue}\n\nheron - Wades`;
  await page.goto(`${site.url}embed`);
  await page.getByLabel('Your own words').check();
  await page.getByLabel('Your words').fill(`${words}\n1234`);
  await expect(page.locator('.fault')).toContainText('line 4');
  await page.getByLabel('Your words').fill(words);
  await expect(page.locator('.fault')).toBeEmpty();
  await expect(page.getByLabel('Category')).toBeHidden();

  await host.open(await snippetIn(page).inputValue());
  const guest = await host.guest('parlour-hangman').ready();
  await expect(page.locator('#out')).toHaveCount(0);
  expect(await guest.element.getAttribute('words')).toBe(words);
  const first = await guest.playUntil('won');
  await guest.press('Next word');
  await expect(guest.result).toBeHidden();
  const played = [first, await guest.record()].map(({ options }) => [options.word, options.clue]);
  expect(Object.fromEntries(played)).toEqual({ otter: clue, heron: 'Wades' });
});
