import { packLink } from '../../src/formats/link.js';
import { expect, test } from './support/fixtures.js';
import { QUICK_23 } from './support/positions.js';

test.use({ serviceWorkers: 'block', permissions: ['clipboard-read', 'clipboard-write'] });

test('a friend plays the same word, sees both results and replays the sender’s game', async ({
  app,
  page,
  anotherDevice,
}) => {
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  await app.quickGames();
  await app.start('hangman');
  const sent = await app.finish('lost');
  await app.press('Share');
  await app.press('Send…');
  await app.press('Copy');
  await expect(page.getByText('Copied.')).toBeVisible();
  const { text, url } = await page.evaluate(() => window.shared);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${text}\n${url}`);
  expect(text).toContain(`ANN · Lost: ${sent.options.word.length} letters, 6 misses`);
  expect(text + url).not.toContain(sent.options.word);

  const friend = await anotherDevice({ serviceWorkers: 'block' });
  await friend.quickGames();
  await friend.start('hangman', 'BOB');
  const own = await friend.record();
  await friend.page.goto(`${url}).`);
  await expect(friend.page.getByRole('heading', { name: 'ANN challenges you to Hangman' })).toBeVisible();
  await friend.press('Play');
  await friend.press('No');
  await friend.open('hangman/play');
  expect(await friend.record()).toEqual(own);

  await friend.page.goto(url);
  await friend.press('Play');
  await friend.press('Yes');
  await friend.giveInitials('BOB');
  expect(await friend.finish('won')).toMatchObject({
    seed: sent.seed,
    options: sent.options,
    seats: [{ initials: 'BOB' }],
  });
  await expect(friend.page.getByRole('rowheader')).toHaveText(['You (BOB)', 'ANN']);
  await expect(friend.page.getByText('You did better.')).toBeVisible();
  await expect(friend.page.getByRole('cell')).toHaveText([
    /^Won: .* 0 misses Accuracy 100$/,
    /^Lost: .* 6 misses Accuracy \d\d?$/,
  ]);
  await friend.press('Replay theirs');
  await friend.press('Next move');
  await expect(friend.message).toContainText(`there is no ${sent.moves[0]}`);
});

const linkTo = async (record, ...seat) =>
  `challenge#${await packLink(['game', { game: 'twenty-three', version: 1, ...record }, ...seat])}`;
const person = (initials) => ({ kind: 'person', initials });

async function sharedLink(app) {
  await app.press('Share');
  const link = (await app.page.getByLabel('Message').inputValue()).split(app.url)[1];
  await app.press('Close');
  return link;
}

test('a challenge is one game: its link continues it, then compares it, and so does History', async ({ app, page }) => {
  await app.quickGames();
  const link = await linkTo({ ...QUICK_23, seats: [person('EVE')], moves: ['3', '3'] });
  await app.open(link);
  await app.press('Play');
  await app.giveInitials('ANN');
  await app.press('1 die');
  await app.record();
  await app.open(link);
  await app.press('Continue');
  expect((await app.record()).moves).toEqual(['1']);
  await app.finish('lost');
  await expect(app.result).not.toContainText('try again');
  await app.press('OK');

  await app.open(link);
  await expect(page.getByText('EVE did better.')).toBeVisible();
  await expect(app.button('Play')).toBeHidden();
  await app.open(await linkTo({ ...QUICK_23, seats: [person('BOB')], moves: ['3', 'end'] }));
  await expect(page.getByText('EVE did best.')).toBeVisible();
  await app.open('twenty-three/history');
  await page.getByRole('link', { name: /ANN · Lost/ }).click();
  await expect(page.getByRole('rowheader')).toHaveText(['You (ANN)', 'EVE', 'BOB']);
  await page.getByRole('link', { name: 'Replay BOB’s game' }).click();
  await expect(page.getByRole('button', { name: /chose to end the game/ })).toBeVisible();
  await app.open('twenty-three');
  expect(await app.stats()).toMatchObject({ Played: '1' });
});

test('a link to a daily game is that daily game, for its sender and for a friend', async ({
  app,
  page,
  anotherDevice,
}) => {
  const friend = await anotherDevice({ serviceWorkers: 'block' });
  for (const each of [app, friend]) await each.page.clock.setFixedTime(new Date('2025-03-09T12:00Z'));
  for (const each of [app, friend]) await each.quickGames();
  await app.open('hangman/daily');
  await app.giveInitials('ANN');
  await app.finish('lost');
  const link = await sharedLink(app);
  await app.open(link);
  await expect(page.locator('.page')).toContainText(/your own game.*Lost: 7 letters/s);
  await expect(app.button('Play')).toBeHidden();

  await friend.open(link);
  await expect(friend.page.getByText('This is today’s daily game')).toBeVisible();
  await friend.press('Play');
  await friend.giveInitials('BOB');
  await friend.finish('won');
  await expect(friend.page.getByText('You did better.')).toBeVisible();
  const reply = await sharedLink(friend);
  await friend.open();
  await expect(friend.page.getByRole('link', { name: 'Daily Hangman BOB won' })).toBeVisible();
  await expect(friend.page.getByText('Streak: 1 day')).toBeVisible();

  await app.open(reply);
  await expect(page.getByText('BOB did better.')).toBeVisible();
  await app.open('hangman');
  expect(await app.stats()).toMatchObject({ Played: '1' });
  await app.open(
    await linkTo({ seed: 'daily/twenty-three/2025-03-10', options: {}, seats: [person('EVE')], moves: ['end'] }),
  );
  await expect(page.getByText('Open the link again on that day')).toBeVisible();
});

test('each of two people sees and shares their own side, and one friend can take it up', async ({
  app,
  page,
  anotherDevice,
}) => {
  await app.remember({ settings: { pace: 'instant' }, 'choices/twenty-three': { opponent: 'person' } });
  await app.start('twenty-three', 'ANN', 'BOB');
  for (const name of ['Stand', '1 die', 'Stand']) await app.press(name);
  await expect(app.result).toContainText('BOB wins!');
  const link = await sharedLink(app);
  await page.keyboard.press('Escape');
  await app.open('twenty-three');
  expect(await app.stats()).toMatchObject({ Played: '1', Won: '1', Lost: '0', 'Wins in a row': '1 (BOB)' });
  for (const [name, outcome] of [
    ['BOB', 'Won'],
    ['ANN', 'Lost'],
  ]) {
    await app.open('twenty-three/history');
    await page.getByRole('link', { name: new RegExp(`^${name}`) }).click();
    await expect(page.getByRole('radio', { name })).toBeChecked();
    await app.press('Share');
    await expect(page.getByLabel('Message')).toHaveValue(new RegExp(`${name} · ${outcome}`));
  }
  await app.open('fairness');
  await page.getByLabel('Player').selectOption('ANN');
  await expect(page.getByText('From 0 dice')).toBeVisible();
  await page.getByLabel('Player').selectOption('BOB');
  await expect(page.getByText('From 1 die')).toBeVisible();

  const friend = await anotherDevice({ serviceWorkers: 'block' });
  await friend.open(link);
  await expect(friend.page.locator('.page')).toContainText(/BOB challenges you.*Won: /s);
  await friend.press('Play');
  await friend.giveInitials('CAT');
  expect((await friend.record()).seats).toEqual([{ kind: 'computer', level: 'perfect' }, person('CAT')]);
});

test('a dodging challenge does not promise the same word, and a refused Send says so', async ({ app, page }) => {
  await page.addInitScript(() => (navigator.share = () => Promise.reject(new DOMException('', window.refusal))));
  await app.remember({ settings: { pace: 'instant' }, 'choices/hangman': { source: 'dodge' } });
  await app.start('hangman');
  await app.press('Quit');
  await app.press('Yes');
  await app.press('Share');
  for (const [refusal, said] of [
    ['AbortError', []],
    ['NotAllowedError', [/would not send it/]],
  ]) {
    await page.evaluate((name) => (window.refusal = name), refusal);
    await app.press('Send…');
    await expect(page.getByRole('alert')).toHaveText(said);
  }
  const seats = [person('EVE'), { kind: 'computer', level: 'perfect' }];
  await app.open(await linkTo({ game: 'hangman', seed: 's', options: { word: 'otter' }, seats, moves: ['quit'] }));
  await expect(page.getByText('it may end on another')).toBeVisible();
});

test('a result comes from the moves alone, and a broken link is explained', async ({ app, page }) => {
  const game = { game: 'twenty-three', version: 1, ...QUICK_23, seats: [{ kind: 'person', initials: 'EVE' }] };
  const boast = await packLink(['game', { ...game, moves: ['1', '3', '3'], results: [{ outcome: 'won' }] }]);
  const cases = [
    [boast, 'Lost: '],
    [boast.slice(0, -9), 'cut short'],
    [boast.replace(/.{4}$/, 'oops'), 'damaged'],
    [await packLink(['game', { ...game, moves: ['3', '3', '3'] }]), 'the game is already over'],
    [await packLink(['game', { ...game, version: 99 }]), 'newer version'],
    [await packLink(['list', 'Words', [['otter']]]), 'something else'],
    ['', 'cut short'],
  ];
  for (const [link, words] of cases) {
    await app.open(`challenge#${link}`);
    await expect(page.locator('.page')).toContainText(words);
  }
});
