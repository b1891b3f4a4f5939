import { expect, test } from './support/fixtures.js';
import { LONG_WORD, QUICK_23, show, SIX_DICE } from './support/positions.js';

test.use({ serviceWorkers: 'block' });

const SIZES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [768, 1024],
  [1280, 800],
];
const person = (initials) => ({ kind: 'person', initials });

/** Runs in the page. Lists what is scrolled, cut off, overlapping or too small. */
async function faultsIn(host, mayScroll) {
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const root = host.shadowRoot;
  const all = (selector) =>
    [...root.querySelectorAll(selector), ...host.querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  const name = (element) => `${element.className} "${(element.ariaLabel ?? element.textContent).trim().slice(0, 20)}"`;
  const faults = [];

  for (const element of [document.documentElement, ...all('.scroller, .message, .notes, .plate, .needed, .button')]) {
    const wide = element.scrollWidth > element.clientWidth + 1;
    const tall =
      element.scrollHeight > element.clientHeight + 1 && !(mayScroll && element.matches('.scroller, .notes'));
    if (wide || tall) faults.push(`${name(element)} overflows`);
  }
  const things = all(
    'button, h1, .plate, .needed, .message, .misses, .tile, .picture, .notes, .throw .die, .flag, .tray p, .hollow[role=img], .coach p',
  );
  for (const [at, thing] of things.entries()) {
    const box = thing.getBoundingClientRect();
    const bounds = (thing.closest('.table') ?? root.querySelector('.game')).getBoundingClientRect();
    if (
      box.left < bounds.left - 1 ||
      box.right > bounds.right + 1 ||
      box.top < bounds.top - 1 ||
      box.bottom > bounds.bottom + 1
    )
      faults.push(`${name(thing)} is cut off`);
    if (thing.matches('button') && Math.min(box.width, box.height) < (thing.matches('.key') ? 24 : 44) - 0.1)
      faults.push(`${name(thing)} is too small`);
    for (const other of things.slice(at + 1).filter((each) => !thing.contains(each))) {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      // Things that lie at a slight angle have boxes a little larger than themselves.
      const slack = thing.matches('.picture, .die') ? 4 : 1;
      if (
        Math.min(box.right, right) - Math.max(box.left, left) > slack &&
        Math.min(box.bottom, bottom) - Math.max(box.top, top) > slack
      ) {
        faults.push(`${name(thing)} overlaps ${name(other)}`);
      }
    }
  }
  return faults;
}

const POSITIONS = {
  'twenty-three': [
    { ...QUICK_23, moves: ['3'] },
    { seed: 'b', seats: [person('WWW'), { kind: 'computer', level: 'perfect' }], moves: ['3', '3'] },
  ],
  'throw-six': [
    SIX_DICE,
    { ...SIX_DICE, seats: ['WWW', 'BOB', 'CAT', 'DAN', 'EVE', 'ЮЛЯ'].map(person), moves: ['throw'] },
    { ...SIX_DICE, seats: ['ANN', 'BOB'].map(person), moves: SIX_DICE.moves.slice(0, 10) },
  ],
  hangman: [
    LONG_WORD,
    { ...LONG_WORD, options: { word: 'достопримечательность', clue: 'A sight', relaxed: true }, moves: [...'ОБ'] },
  ],
};

for (const [game, positions] of Object.entries(POSITIONS)) {
  test(`${game} fits every screen, with and without the coach`, async ({ app, page }) => {
    await app.start(game);
    for (const position of positions) {
      await show(app, position);
      for (const coach of [false, true]) {
        await app.gameElement.evaluate(
          (element, on) => Object.assign(element, { coach: on, keys: on ? 'qwerty' : 'abc' }).updateComplete,
          coach,
        );
        if (coach) await expect(app.button('Best play')).toBeEnabled();
        if (coach && game === 'throw-six') await page.keyboard.press('a');
        for (const [width, height] of SIZES) {
          await page.setViewportSize({ width, height });
          expect
            .soft(
              await app.gameElement.evaluate(faultsIn),
              `${width}×${height}, position ${positions.indexOf(position)}, coach ${coach}`,
            )
            .toEqual([]);
        }
      }
    }
  });

  test(`${game} loses nothing with text at 200%`, async ({ app, page }) => {
    await app.start(game);
    await show(app, positions[0]);
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    for (const [width, height] of [
      [390, 844],
      [1280, 800],
    ]) {
      await page.setViewportSize({ width, height });
      expect.soft(await app.gameElement.evaluate(faultsIn, true), `${width}×${height}`).toEqual([]);
      expect(
        await app.message.evaluate((element) => parseFloat(getComputedStyle(element).fontSize)),
      ).toBeGreaterThanOrEqual(26);
    }
  });
}

test('the check notices a screen that is too small', async ({ app, page }) => {
  await app.start('throw-six');
  await show(app, SIX_DICE);
  await page.setViewportSize({ width: 200, height: 300 });
  expect((await app.gameElement.evaluate(faultsIn)).join()).toMatch(/overflows.*overlaps/);
});

test('controls keep clear of a notch, and pinching is allowed', async ({ app, page }) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  await app.start('throw-six');
  const [back, action] = await Promise.all([
    app.button('Back to menu').boundingBox(),
    app.button('Throw 6').boundingBox(),
  ]);
  expect(back.y).toBeGreaterThanOrEqual(47);
  expect(action.y + action.height).toBeLessThanOrEqual(844 - 34);
  await expect(app.button('Throw 6')).toHaveCSS('touch-action', 'manipulation');
  await expect(app.message).toHaveCSS('user-select', 'none');
  await expect(page.locator('meta[name=viewport]')).not.toHaveAttribute('content', /maximum-scale|user-scalable/);
});
