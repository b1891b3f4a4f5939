import { endWord, goOn, handIn } from './support/lesson.js';
import { replay } from './support/logic.js';
import { pathOf, placesFor } from '../../src/app/paths.js';
import { GAMES } from './support/app.js';
import { expect, test } from './support/fixtures.js';

test.describe('with the server stopped after one visit to the title screen', () => {
  test.beforeEach(async ({ app, site }) => {
    await app.remember({ settings: { pace: 'instant' }, 'choices/throw-six': { opponent: 'easy' } });
    await app.readyOffline();
    await site.stop();
    await expect(fetch(site.url)).rejects.toThrow();
  });

  test('Three to Twenty-Three is won, lost, and ended early after a No', async ({ app, page }) => {
    await app.start('twenty-three');
    await expect(page.locator('.needed')).toHaveText('23 more to reach 23');
    const won = replay(await app.playUntil('won'));
    await expect(app.result).toContainText('Congratulations');
    expect(await app.figures()).toEqual({ Total: '23', Rounds: `${won.rounds}`, 'Dice thrown': `${won.diceThrown}` });

    await app.press('Play again');
    await expect(app.result).toBeHidden();
    const lost = replay(await app.playUntil('lost'));
    await expect(app.result).toContainText('try again');

    await app.press('Play again');
    await expect(app.result).toBeHidden();
    await app.press('2 dice');
    const before = await app.record();
    const [total] = replay(before).totals;
    await expect(page.locator('.needed b')).toHaveText(`${23 - total}`);
    await app.press('End game');
    await app.press('No');
    expect(await app.record()).toEqual(before);
    await app.press('End game');
    await app.press('Yes');
    await expect(app.result).toContainText(`You score ${total}.`);
    await app.press('OK');

    await app.open('twenty-three');
    expect(await app.scoreboard()).toEqual([
      `1 ANN 23 ${won.rounds} ${won.diceThrown}`,
      `2 ANN ${total} 1 2`,
      `3 ANN 0 ${lost.rounds} ${lost.diceThrown}`,
    ]);
    expect(await app.stats()).toMatchObject({
      Played: '3',
      Won: '1',
      Lost: '1',
      'Ended early': '1',
      'Win rate': '33%',
    });
  });

  test('Throw Six is won, and a rematch that the computer starts is lost', async ({ app }) => {
    await app.start('throw-six');
    const first = await app.playUntil('won');
    expect(first).toMatchObject({
      options: { rules: 'classic', target: 5000, first: 0 },
      seats: [{ initials: 'ANN' }, { level: 'easy' }],
    });
    await expect(app.result).toContainText('You win!');
    const { scores, turns } = replay(first);

    await app.press('Play again');
    await expect(app.result).toBeHidden();
    expect((await app.finish('lost')).options.first).toBe(1);
    await expect(app.result).toContainText('Bess wins');
    await app.press('OK');

    expect(await app.scoreboard()).toEqual([`1 ANN ${turns[0]} ${(scores[0] - scores[1]).toLocaleString('en')}`]);
    expect(await app.stats()).toMatchObject({
      Played: '2',
      Won: '1',
      Lost: '1',
      'Wins in a row': '0',
      'Most in a row': '1',
    });
  });

  test('a lesson is made, played, handed in and marked', async ({ app, page }) => {
    await app.addList('Rivers', 'otter\nheron');
    await app.press('Play');
    await app.startAs('Zoë');
    for (const isFound of [true, false]) await endWord(app, isFound).then(() => goOn(app));
    await page.goto(await handIn(app));
    await app.press('I am the teacher: add it here');
    await expect(page.getByRole('row', { name: /^Zoë .*1\/2/ })).toBeVisible();
  });

  test('Hangman is won, lost and quit, with the word shown each time', async ({ app }) => {
    await app.start('hangman');
    for (const [ending, words] of [
      ['won', 'Congratulations'],
      ['lost', 'You lose'],
    ]) {
      const { word, clue } = (await app.playUntil(ending)).options;
      for (const text of [words, word, clue]) await expect(app.result).toContainText(text);
      expect((await app.figures()).Misses).toBe(ending === 'won' ? '0' : '6');
      await app.press('Play again');
      await expect(app.result).toBeHidden();
    }
    await app.press('Quit');
    await app.press('No');
    await app.press('Quit');
    await app.press('Yes');
    await expect(app.result).toContainText(`Thanks for playing. The word was ${(await app.record()).options.word}`);
    await app.press('OK');

    expect(await app.scoreboard()).toEqual(['1 ANN 1 0']);
    expect(await app.stats()).toMatchObject({
      Played: '3',
      Won: '1',
      Lost: '1',
      'Ended early': '1',
      'Misses a game': '2.0',
    });
  });

  test('a frame’s address says that it needs a connection', async ({ app, page }) => {
    for (const address of ['frame#game=hangman', 'frame/#game=hangman']) {
      await page.goto(app.url + address);
      await expect(page.locator('main')).toHaveText(/Check the connection/);
    }
  });

  test('a reload in mid-game shows the same table', async ({ app, page }) => {
    for (const [game, control] of [
      ['twenty-three', '2 dice'],
      ['throw-six', 'Throw 6'],
      ['hangman', 'E'],
    ]) {
      await app.start(game);
      await app.press(control);
      const before = await app.awaitTurn();
      const table = await page.locator('.table').ariaSnapshot();
      await page.reload();
      expect(await app.record()).toEqual(before);
      expect(await page.locator('.table').ariaSnapshot()).toBe(table);
    }
  });

  test('every address opens, and so do the coaches, the perfect player and reviews', async ({ app, page }) => {
    for (const place of placesFor(GAMES)) {
      await app.open(pathOf(place));
      await expect(page.locator('h1')).not.toHaveText(/did not load|not found/);
    }
    await app.remember({ 'choices/throw-six': { opponent: 'perfect', rules: 'tavern', target: '1000' } });
    for (const game of GAMES) {
      await app.start(game);
      await app.press('Coach');
      await expect(app.button('Best play')).toBeEnabled();
      await app.finish();
      await app.press('Review');
      await expect(page.getByRole('heading', { name: 'In figures' })).toBeVisible();
    }
    await app.open('no/such/page');
    await expect(page.locator('h1')).toHaveText('Page not found');
  });
});
