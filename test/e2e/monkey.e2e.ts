import { drawsFor } from '../../src/core/draws.js';
import { recordsOf } from '../../src/games/hangman/lessons/steps.js';
import { replay } from './support/logic.js';
import { GAMES } from './support/app.js';
import { tapControl } from './support/controls.js';
import { rowsIn, storedGames } from './support/database.js';
import { expect, test } from './support/fixtures.js';
import { LESSON_PAGES } from './support/lesson.js';

const [MONKEYS, ACTIONS] = process.env.FULL_SIZE ? [20, 500] : [3, 50];
/** How often a monkey must show that it can get home by the controls on screen. */
const OUTING = 100;
const KEYS = ['Tab', 'Shift+Tab', 'Enter', 'Space', 'Escape', 'Backspace', 'ArrowLeft', 'ArrowRight', 'ArrowDown'];
const LETTERS = '123456aeioustrnchlm';
const WAYS_OUT = ['No', 'Cancel', 'Close', 'OK', 'Leave', 'Leave or finish', 'Back to menu', 'Games', 'Back'];
/** Where every other monkey starts, since few would find their way there. */
const STARTS = ['practice', 'lists#edit/new', ...Object.keys(LESSON_PAGES).slice(1)];

async function act(app, draw) {
  const { page } = app;
  const pick = (items) => items[draw(items.length)];
  const [kind, number] = [draw(100), draw(10_000)];
  if (kind < 62) return `tap ${await tapControl(page, number)}`;
  if (kind < 68) {
    const [x, y] = [draw(390), draw(844)];
    await page.mouse.click(x, y, { clickCount: 1 + draw(2) });
    return `tap ${x},${y}`;
  }
  if (kind < 95) {
    const key = pick(kind < 80 ? KEYS : LETTERS);
    await page.keyboard.press(key);
    return `key ${key}`;
  }
  await (kind < 98 ? page.evaluate(() => navigation.canGoBack && history.back()) : page.reload());
  return kind < 98 ? 'Back' : 'reload';
}

/** Back and a link can each load a new document under an action, which then comes to nothing. */
function unlessNavigated(error) {
  if (!/context was destroyed|ERR_ABORTED|Not attached to an active page/.test(error.message)) throw error;
  return 'overtaken by a navigation';
}

async function goHome({ page }) {
  await expect(async () => {
    // The question about initials has no button to leave by: a tap outside it does that.
    if ((await page.title()) !== 'Parlour' && !(await tapControl(page, WAYS_OUT))) await page.mouse.click(4, 4);
    expect(await page.locator('parlour-title-screen .cards').count()).toBe(1);
  }, 'a way back to the title screen').toPass({ intervals: [0], timeout: 15_000 });
}

for (let monkey = 0; monkey < MONKEYS; monkey++) {
  test(`monkey ${monkey} meets no error and no dead end in ${ACTIONS} actions`, async ({ app, page, context }) => {
    test.setTimeout(60_000 + ACTIONS * 1000);
    const draw = drawsFor('monkey', monkey);
    const [trail, failures] = [[], []];
    await page.addInitScript(() => (window.print = () => undefined));
    page.on('filechooser', () => undefined);
    context.on('page', (popup) => popup.close());
    // A screen that fails catches its error, and reports it so.
    page.on('console', (message) => message.type() === 'warning' && failures.push(message.text()));
    await app.remember({ settings: { pace: monkey % 4 > 1 ? 'fast' : 'instant' }, initials: ['ANN', 'BOB'] });
    if (monkey % 2) {
      await app.importBackup('test/fixtures/backup-v3.json');
      await app.open(STARTS.at(-1 - ((monkey >> 1) % STARTS.length)));
    } else await app.start(GAMES[(monkey >> 1) % GAMES.length]);
    try {
      for (let done = 1; done <= ACTIONS; done++) {
        const where = page.url().slice(app.url.length, app.url.length + 40);
        trail.push(`/${where}: ${await act(app, draw).catch(unlessNavigated)}`);
        if (page.url().endsWith('.txt')) await page.goBack();
        if (done % OUTING === 0 || done === ACTIONS) await goHome(app);
      }
    } finally {
      await test.info().attach('actions', { body: trail.toReversed().join('\n') });
    }
    expect(failures).toEqual([]);
    expect(await rowsIn(page, 'damaged')).toEqual([]);
    const [games, runs] = [await storedGames(page), await rowsIn(page, 'runs')];
    for (const record of [...games.map((game) => game.record), ...runs.flatMap(recordsOf)])
      expect(() => replay(record)).not.toThrow();
  });
}
