import { expect, test } from './support/fixtures.js';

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
  await friend.press('E');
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
