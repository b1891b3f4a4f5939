import { packList } from '../../src/games/hangman/lists/link.js';
import { App } from './support/app.js';
import { expect, Guest, test } from './support/guest.js';

/** A page that frames `address` beside a field in focus, after a visit to another page, and notes what it is sent. */
async function frameIn(page, host, address, attributes = '') {
  await page.goto(host.serve('/before', ''));
  await host.open(
    `<input aria-label="Comment" autofocus><iframe title="Game" width="370" height="700" ${attributes}></iframe>`,
  );
  await expect(page.getByLabel('Comment')).toBeFocused();
  await page.locator('iframe').evaluate((frame, src) => {
    window.heard = [];
    addEventListener('message', ({ data }) => window.heard.push(data));
    frame.src = src;
  }, address);
  return page.frameLocator('iframe');
}

const historyOf = (page) => page.evaluate(() => [history.length, location.href]);

test.use({ basePath: '/games/parlour/' });

test('a frame plays one game, tells its parent, and leaves the focus, history and workers alone', async ({
  page,
  host,
  site,
}) => {
  const frame = await frameIn(
    page,
    host,
    `${site.url}frame#game=hangman&word=otter&picture=gentle&pace=instant`,
    'sandbox="allow-scripts"',
  );
  const before = await historyOf(page);
  const guest = await new Guest(frame, 'parlour-hangman').ready();
  await expect(page.getByLabel('Comment')).toBeFocused();
  await expect(frame.getByRole('img', { name: /Drawing of a cat/ })).toBeVisible();
  expect(await guest.element.boundingBox()).toMatchObject({ width: 370, height: 700 });
  await guest.playUntil('won');
  await expect
    .poll(() => page.evaluate(() => window.heard.map(({ type }) => type.slice(8)).join()))
    .toBe('start,move,move,move,move,end');
  expect(await page.evaluate(() => window.heard.at(-1).detail.outcomes)).toEqual(['won']);
  expect(await historyOf(page)).toEqual(before);
});

test('a frame takes a packed list, or shows the arcade', async ({ page, host, site }) => {
  const list = await packList({ name: 'Week 4', entries: [{ word: 'café', clue: 'Sells tea' }] });
  const guest = new Guest(await frameIn(page, host, `${site.url}frame/#game=hangman&list=${list}`), 'parlour-hangman');
  expect((await (await guest.ready()).record()).options).toMatchObject({ word: 'café', clue: 'Sells tea' });

  const arcade = new Guest(
    await frameIn(page, host, `${site.url}frame/#game=arcade&games=throw-six`),
    'parlour-arcade',
  );
  await arcade.button('Play').waitFor();
  await expect(page.getByLabel('Comment')).toBeFocused();
  const before = await historyOf(page);
  await arcade.press('Play');
  await arcade.giveInitials('ANN');
  await arcade.press('Throw 6');
  expect(await historyOf(page)).toEqual(before);
  expect(await arcade.element.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
});

test('a frame says what is wrong with its address', async ({ page, host, site }) => {
  for (const [address, field, words] of [
    ['', 'game', 'game= and one of twenty-three, throw-six, hangman, arcade'],
    ['game=throw-six&target=1234', 'target', 'target must be one of'],
    ['game=hangman&<b>wrod</b>=otter', '<b>wrod</b>', 'no option called "<b>wrod</b>"'],
    ['game=hangman&list=1000', 'list', 'cut short'],
    ['lesson=1000', 'lesson', 'cut short'],
    ['lesson=1000&theme=dark', 'theme', 'no option called "theme"'],
  ]) {
    const frame = await frameIn(page, host, `${site.url}frame/#${address}`);
    await expect(frame.getByRole('alert')).toContainText(words);
    await expect.poll(() => page.evaluate(() => window.heard[0]?.detail.field)).toBe(field);
  }
});

test('the whole app, framed, takes no focus, and its Back stays inside it', async ({ page, host, site }) => {
  const app = new App(await frameIn(page, host, `${site.url}hangman/play`), site.url);
  await app.dialog.waitFor();
  await expect(page.getByLabel('Comment')).toBeFocused();
  const before = await historyOf(page);
  await app.giveInitials('ANN');
  await app.press('Back to menu');
  await app.press('All games');
  await app.page.getByRole('link', { name: 'Settings' }).click();
  await app.page.getByRole('link', { name: 'Are the dice fair?' }).click();
  for (const heading of ['Are the dice fair?', 'Settings']) {
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(heading);
    await app.press('Back');
  }
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Parlour');
  expect(await historyOf(page)).toEqual(before);
});
