import { replay } from './support/logic.js';
import { expect, test } from './support/fixtures.js';
import { moveTowards } from './support/plans.js';
import { QUICK_23, show } from './support/positions.js';

test.use({ serviceWorkers: 'block' });

const lastSaid = (app) => app.gameElement.locator('[aria-live=polite] p').last();

async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 20 && !(await target.evaluate((element) => element.matches(':focus'))); presses++) {
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

async function startByKeyboard(app, name: string) {
  const { page } = app;
  await app.open();
  await tabTo(page, page.getByRole('link', { name: new RegExp(`^${name}`) }));
  await page.keyboard.press('Enter');
  await tabTo(page, app.button('Play'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: 'Initials' })).toBeFocused();
  await page.keyboard.type('ann\n');
  await expect(page.getByRole('heading', { level: 1, name })).toBeFocused();
  await app.record();
}

async function leaveByKeyboard(app) {
  await expect(app.result.getByRole('heading')).toBeFocused();
  await tabTo(app.page, app.button('OK'));
  await app.page.keyboard.press('Space');
  await expect(app.button('Scoreboard')).toBeVisible();
}

test('Three to Twenty-Three by keyboard and by ear', async ({ app, page }) => {
  await startByKeyboard(app, 'Three to Twenty-Three');
  await show(app, QUICK_23);
  await page.keyboard.press('3');
  await expect(lastSaid(app)).toHaveText(
    /^You threw \d, \d and \d for 7\. The total is 7\. 16 more needed\. How many dice next\?$/,
  );

  await tabTo(page, app.button('3 dice'));
  for (const [key, name] of [
    ['e', 'End game?'],
    ['h', 'How to play'],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await page.keyboard.type('1');
    await page.keyboard.press('Escape');
    await expect(app.button('3 dice')).toBeFocused();
  }
  await page.keyboard.press('Enter');
  await expect(lastSaid(app)).toHaveText(
    'You threw 6, 6 and 4 for 16. The total is 23. You win! Congratulations: exactly 23.',
  );
  await leaveByKeyboard(app);
});

test('Throw Six by keyboard and by ear', async ({ app, page }) => {
  await app.quickGames();
  await startByKeyboard(app, 'Throw Six');
  await show(app, { seed: 'shown-16' });
  await page.keyboard.press('t');
  await expect(lastSaid(app)).toHaveText(
    /^You threw (\d, ){5}\d\. A 1, three 3s and a 5 score\. Tap dice to keep them\.$/,
  );
  await page.keyboard.press('3');
  await expect(lastSaid(app)).toHaveText('Keeping three 3s: 300 this turn. Stand or throw?');
  await page.keyboard.press('Backspace');
  await expect(lastSaid(app)).toHaveText('Nothing set aside. Tap dice to keep them.');
  await tabTo(page, app.button('5. A 5: 50 points'));
  await page.keyboard.press('Space');
  await expect(app.button('Stand at 50')).toBeVisible();
  await page.keyboard.type('as');
  await expect(app.gameElement.locator('[aria-live=polite] p')).toContainText([
    'You kept 1, 3, 3, 3 and 5, then stood at 450. Scores: ANN 450, Moss 0. Moss’s turn.',
    'Moss threw 2, 6, 4, 6, 4, 3. Bust. Scores: ANN 450, Moss 0. Your turn.',
  ]);

  await page.keyboard.press('t');
  await expect(lastSaid(app)).toContainText('A 5 and three 6s score.');
  await page.keyboard.press('a');
  await expect(lastSaid(app)).toHaveText('Keeping a 5 and three 6s: 650 this turn. Stand to win!');
  await page.keyboard.press('s');
  await expect(lastSaid(app)).toContainText('You win! Congratulations: first to 1,000, and 1,100 ahead.');
  await leaveByKeyboard(app);
});

test('Hangman by keyboard and by ear', async ({ app, page }) => {
  await startByKeyboard(app, 'Hangman');
  await expect(lastSaid(app)).toHaveText(
    /^The word: (blank, )+blank\. 6 misses left\. Welcome to Hangman\. Guess a letter\.$/,
  );
  await show(app, { seed: 'shown', options: { word: 'yo-yo', clue: 'It comes back' } });
  await page.keyboard.press('o');
  await expect(lastSaid(app)).toHaveText(
    'Good guess: O is there twice. The word: blank, O, hyphen, blank, O. 6 misses left. Guess another letter.',
  );

  await tabTo(page, app.button('Clue'));
  await page.keyboard.press('Enter');
  await expect(lastSaid(app)).toContainText('The clue: It comes back');
  await tabTo(page, app.button('A'));
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(lastSaid(app)).toHaveText(
    'Not this time: there is no I. The word: blank, O, hyphen, blank, O. 5 misses left. Guess another letter.',
  );
  await expect(page.getByRole('img', { name: 'Drawing of a hanged figure: 1 of 6 parts' })).toBeVisible();

  await page.keyboard.press(moveTowards('won', await app.record()));
  expect(replay(await app.record()).outcomes).toEqual(['won']);
  await expect(lastSaid(app)).toContainText('You win! Congratulations! The word was yo-yo');
  await leaveByKeyboard(app);
});
