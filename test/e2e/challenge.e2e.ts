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
  await expect(friend.page.getByRole('columnheader')).toHaveText(['You BOB', 'Sender ANN']);
  await expect(friend.page.getByRole('cell')).toHaveText([/^Won: .* 0 misses$/, /^Lost: .* 6 misses$/]);
  await friend.press('Replay theirs');
  await friend.press('Next move');
  await expect(friend.message).toContainText(`there is no ${sent.moves[0]}`);
});

test('a result comes from the moves alone, and a broken link is explained', async ({ app, page }) => {
  const game = { game: 'twenty-three', version: 1, ...QUICK_23, seats: [{ kind: 'person', initials: 'EVE' }] };
  const boast = await packLink(['game', { ...game, moves: ['1', '3', '3'], results: [{ outcome: 'won' }] }]);
  const cases = [
    [boast, 'Lost: '],
    [boast.slice(0, -9), 'cut short'],
    [boast.replace(/.{4}$/, 'oops'), 'damaged'],
    [await packLink(['game', { ...game, moves: ['3', '3', '3'] }]), 'the game is already over'],
    [await packLink(['game', { ...game, version: 2 }]), 'newer Parlour'],
    [await packLink(['list', 'Words', [['otter']]]), 'something else'],
    ['', 'cut short'],
  ];
  for (const [link, words] of cases) {
    await app.open(`challenge#${link}`);
    await expect(page.locator('.page')).toContainText(words);
  }
});
