import { replay } from './support/logic.js';
import { expect, test } from './support/fixtures.js';
import { centreOf, tapQuickly } from './support/finger.js';
import { LONG_WORD, show, SIX_DICE } from './support/positions.js';

test.use({ hasTouch: true, reducedMotion: 'no-preference', serviceWorkers: 'block' });

/** Ann to choose from 1, 5 and three 2s, in three groups. */
async function threeGroups(app) {
  const record = await app.record();
  for (let seed = 0; ; seed++) {
    const position = { seed: String(seed), moves: ['throw'] };
    const { dice } = replay({ ...record, ...position });
    if (dice.toSorted().join('') === '122256') return show(app, position).then(() => dice);
  }
}

test('a tap anywhere on a die counts, on its pips too', async ({ app, page }) => {
  await app.start('throw-six');
  await show(app, SIX_DICE);
  const five = app.dice.nth(1);
  for (const [across, down] of [
    [0.5, 0.5],
    [0.27, 0.27],
    [0.73, 0.73],
    [0.5, 0.06],
    [0.94, 0.5],
  ]) {
    await five.evaluate((die) => Promise.allSettled(die.getAnimations().map(({ finished }) => finished)));
    const { x, y, width, height } = await five.boundingBox();
    await page.touchscreen.tap(x + across * width, y + down * height);
    await expect(app.button('Stand at 50')).toBeVisible();
    await five.tap();
    await expect(five).toHaveAttribute('aria-pressed', 'false');
  }
});

test('a tap finishes the dice’s tumble', async ({ app, page }) => {
  await app.start('throw-six');
  // Slowed until it could never end by itself.
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
      return Object.assign(animate.apply(this, given), { playbackRate: 0.001 });
    };
  });
  await app.press('Throw 6');
  const tumbling = () =>
    page.locator('.die.thrown').evaluateAll(async (dice) => {
      await new Promise(requestAnimationFrame);
      return dice.filter((die) => die.getAnimations().length > 0).length;
    });
  await expect.poll(tumbling).toBe(6);
  await app.message.tap();
  await expect.poll(tumbling).toBe(0);
  await expect(page.locator('.die.thrown')).toHaveCount(0);
});

test('three taps 50 ms apart, on different things, each count once', async ({ app, page }) => {
  await app.start('twenty-three');
  await tapQuickly(
    page,
    ['1 die', '2 dice', '1 die'].map((name) => app.button(name)),
  );
  await expect.poll(async () => (await app.record()).moves).toEqual(['1', '2', '1']);

  await app.start('throw-six');
  const dice = await threeGroups(app);
  await tapQuickly(
    page,
    [1, 2, 5].map((face) => app.dice.nth(dice.indexOf(face))),
  );
  await expect(app.button('Stand at 350')).toBeVisible();

  await app.remember({ 'choices/hangman': { source: 'dodge' } });
  await app.start('hangman');
  await tapQuickly(
    page,
    [...'QZJ'].map((letter) => app.button(letter)),
  );
  await expect.poll(async () => replay(await app.record()).guesses).toEqual([...'QZJ']);
});

test('a double tap on Throw throws once, even when a bust passes the turn to another person', async ({ app, page }) => {
  await app.start('throw-six');
  await tapQuickly(page, Array(2).fill(app.button('Throw 6')));
  await expect(app.message).toContainText('Tap dice to keep them');
  expect((await app.record()).moves).toEqual(['throw']);

  await show(app, { ...SIX_DICE, seats: [{ kind: 'person' }, { kind: 'person' }], moves: SIX_DICE.moves.slice(0, 2) });
  await tapQuickly(page, Array(2).fill(app.button('Throw 6')));
  await expect(app.message).toContainText('Bust');
  expect((await app.record()).moves).toEqual(SIX_DICE.moves.slice(0, 3));
});

test('a double tap on a fold opens it, and makes none of the plays that appear', async ({ app, page }) => {
  await app.start('throw-six');
  await show(app, SIX_DICE);
  for (const name of ['Coach', 'Best play']) await app.press(name);
  await page.getByText('3 more plays').click({ trial: true });
  await tapQuickly(page, Array(2).fill(page.getByText('3 more plays')), 200);
  await expect(app.dialog.getByRole('listitem')).toHaveCount(6);
  expect((await app.record()).moves).toEqual(SIX_DICE.moves);
});

test('a double click on the first Play leaves the cursor in the initials box', async ({ app, page }) => {
  await app.open('twenty-three');
  const { x, y } = await centreOf(app.button('Play'));
  await page.mouse.click(x, y);
  const initials = page.getByRole('textbox', { name: 'Initials' });
  await expect(initials).toBeFocused();
  await page.mouse.down({ clickCount: 2 });
  await expect(initials).toBeFocused();
});

test('a double tap on Save keeps the first house rules, and opens no more', async ({ app, page }) => {
  await app.open('rules');
  await page.getByLabel('Name').fill('Ours');
  await tapQuickly(page, Array(2).fill(app.button('Save')), 200, () => app.button('Edit').waitFor());
  await expect(page.getByRole('heading')).toHaveText(['House rules', 'Ours']);
});

test('a double tap in Twenty-Three throws once, and never for a friend, but two unhurried taps throw twice', async ({
  app,
  page,
}) => {
  await app.start('twenty-three');
  await tapQuickly(page, Array(2).fill(app.button('3 dice')), 200);
  expect((await app.record()).moves).toEqual(['3']);
  await show(app, { seed: 'unhurried', moves: [] });
  await tapQuickly(page, Array(2).fill(app.button('1 die')), 500);
  expect((await app.record()).moves).toEqual(['1', '1']);

  for (const [name, move] of [
    ['3 dice', '3'],
    ['Stand', 'stand'],
  ]) {
    await show(app, { seed: name, seats: [{ kind: 'person' }, { kind: 'person' }], moves: [] });
    await tapQuickly(page, Array(2).fill(app.button(name)), 200);
    expect((await app.record()).moves).toEqual([move]);
  }
});

test('a second tap that was meant to hurry the computer does not play for the person', async ({ app, page }) => {
  await app.remember({ settings: { pace: 'slow' }, 'choices/twenty-three': { opponent: 'easy' } });
  for (const [game, position, name] of [
    ['throw-six', { ...SIX_DICE, moves: SIX_DICE.moves.slice(0, 2) }, 'Skip'],
    ['twenty-three', { seed: 'a', moves: ['1'] }, '3 dice'],
  ]) {
    await app.start(game);
    await show(app, position);
    let hurried;
    await tapQuickly(page, Array(2).fill(app.button(name)), 500, async () => (hurried = await app.awaitTurn()));
    expect(await app.record()).toEqual(hurried);
  }
});

test('a double tap on Play again guesses nothing in the new word', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.quickGames();
  await app.start('hangman');
  await app.finish();
  await app.result.evaluate((result) => result.getAnimations({ subtree: true }).forEach((each) => each.finish()));
  const { x, y } = await centreOf(app.button('Play again'));
  await tapQuickly(page, Array(2).fill(app.button('Play again')), 200, () => expect(app.result).toBeHidden());
  expect((await app.record()).moves).toEqual([]);
  expect(
    await app.gameElement.evaluate(
      (game, at) => game.shadowRoot.elementFromPoint(...at).closest('.keys')?.role,
      [x, y],
    ),
  ).toBe('toolbar');
});

test('a refusal says why, and a group names itself to a pointer, a key and a held finger', async ({ app, page }) => {
  await app.start('throw-six');
  await show(app, SIX_DICE);
  await app.button('Throw').click({ force: true });
  await expect(app.message).toHaveText('Tap at least one scoring die first.');
  await app.dice.nth(2).click();
  await expect(app.message).toContainText('That 2 scores nothing');

  const tooltip = page.getByRole('tooltip');
  await app.dice.nth(0).hover();
  await expect(tooltip).toHaveText('Three 3s: 300 points');
  const glows = await app.dice.evaluateAll((dice) =>
    dice.map((die) => getComputedStyle(die.firstElementChild, '::before').boxShadow !== 'none'),
  );
  expect(glows).toEqual([true, false, false, false, true, true]);
  await page.keyboard.press('Shift+Tab');
  await expect(tooltip).toHaveText('A 5: 50 points');
  await page.keyboard.press('Escape');
  await expect(tooltip).toBeHidden();

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [await centreOf(app.dice.nth(4))],
  });
  await expect(tooltip).toHaveText('Three 3s: 300 points');
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.getByRole('group', { name: /^ANN/ }).tap();
  await expect(tooltip).toHaveText('ANN: 1,350, 3,650 to go');
  await expect(app.button('Stand')).toBeDisabled();
});

test('a repeated wrong letter costs one miss, and shortcuts, dead keys and composition guess nothing', async ({
  app,
  page,
}) => {
  await app.start('hangman');
  await show(app, { ...LONG_WORD, moves: [] });
  await page.keyboard.type('zZ4?');
  await app.button('Z, miss').tap({ force: true });
  await expect(app.message).toContainText('already tried Z');
  const keys = [
    ...[
      { key: 'r', ctrlKey: true },
      { key: 'l', metaKey: true },
      { key: 'f', altKey: true },
      { key: 'Enter' },
      { key: 'F5' },
    ],
    ...[{ key: 'Dead' }, { key: 'Process', isComposing: true }, { key: 'n', isComposing: true }],
    // The letter after a dead key, AZERTY's A, and a Polish letter typed with AltGr.
    ...[
      { key: 'é', code: 'KeyE' },
      { key: 'a', code: 'KeyQ' },
      { key: 'ś', ctrlKey: true, altKey: true, modifierAltGraph: true },
    ],
  ];
  const swallowed = await page
    .locator('.game')
    .evaluate(
      (game, inits) =>
        inits.map(
          (init) => !game.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, cancelable: true, ...init })),
        ),
      keys,
    );
  expect(swallowed).toEqual([...Array(8).fill(false), true, true, true]);
  expect((await app.record()).moves).toEqual([...'ZEAS']);
  await expect(page.getByText('4 misses left', { exact: true })).toBeVisible();
});
