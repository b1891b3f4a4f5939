import { replay } from './support/logic.js';
import { adviseThrowSix } from '../../src/games/throw-six/engine.js';
import { expect, test } from './support/fixtures.js';
import { show, SIX_DICE } from './support/positions.js';

test.use({ serviceWorkers: 'block' });

test('options are remembered, and a table of three passes the device round', async ({ app, page }) => {
  await app.quickGames();
  await app.open('throw-six#options');
  const choose = (group, name) => page.getByRole('group', { name: group }).getByRole('radio', { name }).check();
  await choose('Rules', 'Tavern');
  await choose('Opponent', 'Perfect');
  await choose('Players', '3');
  await expect(page.getByRole('radio', { name: 'Perfect' })).toHaveCount(0);
  await choose('Player 3', 'Person');
  await app.press('OK');
  await app.stats();

  await app.open('throw-six');
  await app.press('Play');
  await app.giveInitials('ANN');
  await page.getByRole('textbox', { name: 'Initials' }).fill('ann');
  await expect(app.dialog).toContainText('Another player has those');
  await app.giveInitials('BOB');
  expect(await app.record()).toMatchObject({
    options: { rules: 'tavern', target: 1000 },
    seats: [{ initials: 'ANN' }, { level: 'steady' }, { initials: 'BOB' }],
  });
  await app.press('Coach');
  await app.press('Best play');
  await expect(app.dialog).toContainText('advises for points');
  await app.press('OK');
  await app.finish();
  await app.press('Review');
  await expect(page.locator('.verdict')).toContainText(/counts points.* ANN /);
  await page.getByRole('radio', { name: 'BOB' }).check();
  await expect(page.locator('.verdict')).toContainText(' BOB ');
});

test('the coach gives the solver’s figures and marks the game, and the review grades each decision', async ({
  app,
  page,
}) => {
  await app.quickGames();
  await app.start('throw-six');
  await show(app, SIX_DICE);
  await expect(app.button('Best play')).toBeHidden();
  await app.press('Coach');
  const plays = await adviseThrowSix({
    rules: 'classic',
    target: 5000,
    score: 1350,
    opponentScore: 2350,
    inHand: 0,
    dice: [3, 5, 2, 4, 3, 3],
  });
  const toWin = ({ win }) => `${Math.round(100 * win)}% to win`;
  await expect(page.locator('.coach p')).toHaveText(['– bust', toWin(plays[0])]);
  await app.dice.nth(0).click();
  const withThrees = plays.find(({ keep }) => keep.join('') === '333');
  await expect(page.locator('.coach p')).toHaveText(['28% bust with 3', toWin(withThrees)]);
  await app.press('Best play');
  await expect(app.dialog.getByRole('listitem')).toHaveCount(6);
  await expect(app.dialog.getByRole('listitem').last()).toHaveText(
    `Keep a 5, then stand Costs ${(100 * (plays[0].win - plays[5].win)).toFixed(1)}%`,
  );
  await app.press(/^Keep a 5, then stand/);
  await expect(app.dialog).toBeHidden();
  await app.press('Coach');
  await show(app, {
    options: { ...SIX_DICE.options, target: 1000, coached: (await app.record()).options.coached },
    seed: 'again',
    moves: [],
  });
  await app.finish('won');
  await app.press('OK');
  expect((await app.scoreboard())[0]).toMatch(/^1 ANN coached /);

  await app.open('throw-six/history');
  await page.getByRole('link', { name: /Abandoned 1,400/ }).click();
  const slip = page.getByRole('button', { name: /You chose to keep a 5, then stand\. Better: keep / });
  await expect(slip).toBeHidden();
  await page.getByRole('button', { name: 'Blunder You chose to keep a 5, then stand.' }).click();
  await expect(slip).toHaveAttribute('aria-current', 'true');
  await expect(page.getByRole('slider', { name: 'Move' })).toHaveValue(String(SIX_DICE.moves.length));
  await expect(app.message).toContainText('You threw 3, 5, 2, 4, 3, 3.');
  await app.press('Next move');
  await expect(app.message).toContainText('You kept 5, then stood at 50.');
  await expect(slip).toHaveAttribute('aria-current', 'false');
});

test('the Duel is played against the perfect computer, and the dice page counts both sides', async ({ app, page }) => {
  await app.remember({ settings: { pace: 'instant' }, 'choices/twenty-three': { opponent: 'perfect' } });
  await app.start('twenty-three');
  await app.press('3 dice');
  await app.awaitTurn();
  await app.press('Stand');
  await expect(app.result).toContainText('The computer wins');
  const { diceThrown } = replay(await app.record());
  await app.press('OK');
  await app.press('Stats');
  await app.press('Are the dice fair?');
  await expect(page.getByText(`From ${diceThrown[0] + diceThrown[1]} dice`)).toBeVisible();
  await expect(page.getByRole('row').nth(1).getByRole('cell')).toHaveText([
    / of 3/,
    new RegExp(` of ${diceThrown[1]}`),
    /16\.7%/,
  ]);
});
