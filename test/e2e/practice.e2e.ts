import { expect, test } from './support/fixtures.js';
import { replay } from './support/logic.js';
import { show } from './support/positions.js';

test.use({ serviceWorkers: 'block' });

test('a mistake opens the review, can be tried again, and comes back in practice until it is right', async ({
  app,
  page,
}) => {
  await app.quickGames();
  await app.start('twenty-three');
  await show(app, { seed: 'r12', moves: ['3'] });
  await app.press('3 dice');
  await app.press('Review');
  const note = page.locator('.now .note');
  await expect(page.getByRole('heading', { name: 'Your biggest mistake' })).toBeInViewport();
  await expect(app.message).toContainText('The total is 17.');
  await expect(note).toHaveText('Blunder You chose to throw 3 dice.');
  await app.press('Try it again');
  await app.press('2 dice');
  await expect(note).toContainText('Better: throw 1 die. At 17, throwing 2 dice goes over 58% of the time');
  await app.press('1 die');
  await expect(note).toContainText('Best You chose to throw 1 die.');

  await page.getByRole('link', { name: 'Practice' }).click();
  for (const [dice, verdict] of [
    ['2 dice', 'Not this time.'],
    ['1 die', 'Right!'],
  ]) {
    await expect(note).toContainText('From ANN’s game');
    await app.press(dice);
    await expect(note).toContainText(verdict);
    await app.press('Next');
    await expect(note).toContainText('The tempting play is wrong here.');
    await page.reload();
  }
  await expect(note).toContainText('The tempting play is wrong here.');
});

test('a daily game is offered by its menu, gives its accuracy everywhere, and leads to the next', async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime(new Date('2025-03-09T12:00'));
  await app.quickGames();
  await app.open('twenty-three');
  await expect(app.button('Solo, to exactly 23 Change')).toBeVisible();
  await app.press('Today’s daily game');
  await app.giveInitials('ANN');
  await app.press('Coach');
  while (!replay(await app.record()).over) {
    await app.press('Best play');
    await app.dialog.getByRole('listitem').first().getByRole('button').click();
  }
  await expect(app.result).toBeVisible();
  await expect(page.locator('.skill')).toHaveText('Accuracy 100 (coached)');
  await app.press('Share');
  await expect(page.getByLabel('Message')).toHaveValue(/\nANN · \w+: .*\(coached\) · Accuracy 100\n(🟩)+\nCan you/u);
  await app.press('Close');
  await app.press('Next: Throw Six');
  await expect(page).toHaveURL(`${app.url}throw-six/daily#2025-03-09`);

  await app.open('calendar');
  await expect(page.getByRole('link', { name: /^Daily Twenty-Three ANN \w+, coached Accuracy 100$/ })).toBeVisible();
});
