import { drawsFor } from '../../src/core/draws.js';
import { GAMES } from './support/app.js';
import { storedGames } from './support/database.js';
import { expect, test } from './support/fixtures.js';
import { newTab } from './support/tabs.js';

const KILLS = process.env.FULL_SIZE ? 200 : 6;
const MOMENTS = ['before the write', 'during the write', 'as it is shown'];

test.use({ serviceWorkers: 'block' });

/** Notes the game as it stood before its first move here, since the computer plays on at once. */
function noteResumed() {
  addEventListener('parlour-move', ({ detail: { record } }) => {
    window.resumed ??= { ...record, moves: record.moves.slice(0, -1) };
  });
}

/** Plays on, into new games if need be. At that moment of that save it logs what is shown, and hangs. */
function playUntilDoomed(element, { saves, moment, picks }) {
  const hang = () => {
    console.log(JSON.stringify({ resumed: window.resumed, shown: element.game.shown.record }));
    for (;;);
  };
  window.resumed ??= element.game.shown.record;
  const { save } = element;
  const { put } = IDBObjectStore.prototype;
  element.save = (record) => {
    if (--saves === 0) {
      if (moment === 'before the write') hang();
      if (moment === 'as it is shown')
        for (const event of ['parlour-move', 'parlour-start'])
          element.addEventListener(event, () => element.updateComplete.then(hang));
      else
        IDBObjectStore.prototype.put = function (row, ...key) {
          const request = put.call(this, row, ...key);
          if (row.record?.seed === record.seed && row.record.moves.length === record.moves.length)
            request.addEventListener('success', hang);
          return request;
        };
    }
    return save(record);
  };
  const playOn = () => {
    const moves = element.legalMoves;
    if (element.game.state.over) void element.newGame({ rematch: true });
    else if (moves.length > 0) element.play(moves[picks.pop() % moves.length]);
  };
  for (const event of ['parlour-move', 'parlour-start']) element.addEventListener(event, () => setTimeout(playOn));
  if (element.game.settled) setTimeout(playOn);
}

/** Crashes the tab's process, so that no handler runs and no transaction finishes. Returns what the tab logged. */
async function playAndKill(tab, play, plan) {
  const session = await tab.page.context().newCDPSession(tab.page);
  const logged = tab.page.waitForEvent('console', (message) => message.text().startsWith('{"resumed"'));
  // The page may hang before it answers.
  tab.gameElement.evaluate(play, plan).catch(() => undefined);
  const log = JSON.parse((await logged).text());
  const crashed = tab.page.waitForEvent('crash');
  session.send('Page.crash').catch(() => undefined);
  await crashed;
  await tab.page.close();
  return log;
}

for (const [at, game] of GAMES.entries()) {
  const kills = Math.floor((KILLS + at) / GAMES.length);

  test(`${game} resumes at the last move shown, after each of ${kills} kills`, async ({ app, context }) => {
    test.setTimeout(60_000 + kills * 10_000);
    const draw = drawsFor('kill', game);
    await context.addInitScript(noteResumed);
    await app.quickGames();
    await app.start(game);
    let shown = await app.awaitTurn();
    const seeds = new Set([shown.seed]);
    await app.page.close();

    const reopen = async () => {
      const tab = await newTab(app);
      await tab.open(`${game}/play`);
      return tab;
    };
    for (let kill = 0; kill < kills; kill++) {
      const plan = {
        saves: 1 + draw(8),
        moment: MOMENTS[(kill + at) % 3],
        picks: Array.from({ length: 9 }, () => draw(999)),
      };
      const log = await playAndKill(await reopen(), playUntilDoomed, plan);
      expect(log.resumed, `after ${kill} kills`).toEqual(shown);
      seeds.add((shown = log.shown).seed);
    }

    const last = await reopen();
    expect(await last.gameElement.evaluate((element) => window.resumed ?? element.game.shown.record)).toEqual(shown);
    const stored = (await storedGames(last.page)).map(({ record }) => record.seed);
    expect(stored).toEqual(expect.arrayContaining([...seeds]));
    expect(new Set(stored).size).toBe(stored.length);
  });
}

/** The same for teams, where a new word and a corrected score are saves too. It logs the screen's text. */
async function playTeamsUntilDoomed(element, { saves, moment, picks }) {
  const screen = element.getRootNode();
  const textOf = (root, selector) => [...root.querySelectorAll(selector)].map((part) => part.textContent.trim());
  const seen = () => [textOf(screen, '.teams b'), textOf(element, 'h1'), textOf(element.shadowRoot, '.tile, .misses')];
  const resumed = seen();
  const hang = () => {
    console.log(JSON.stringify({ resumed, shown: seen() }));
    for (;;);
  };
  const { put } = IDBObjectStore.prototype;
  for (;;) {
    if (--saves === 0 && moment !== 'as it is shown')
      IDBObjectStore.prototype.put = function (...row) {
        if (moment === 'before the write') hang();
        const request = put.apply(this, row);
        request.addEventListener('success', hang);
        return request;
      };
    const [before, pick, moves] = [String(seen()), picks.pop(), element.legalMoves];
    if (pick % 4 === 0) screen.querySelector('[aria-label^="Give a point"]').click();
    else if (moves.length === 0) element.next.run();
    else element.play(pick % 4 === 1 ? `guess ${element.record.options.word}` : moves[pick % (moves.length - 2)]);
    while (String(seen()) === before) await new Promise(requestAnimationFrame);
    if (saves === 0) hang();
  }
}

const TEAM_KILLS = KILLS / 2;

test(`teams resume at the last scores shown, after each of ${TEAM_KILLS} kills`, async ({ app, page }) => {
  test.setTimeout(60_000 + TEAM_KILLS * 10_000);
  const draw = drawsFor('kill', 'teams');
  await app.remember({ settings: { motion: 'reduced', sound: false } });
  const words = Array.from({ length: 400 }, (_, at) =>
    [...`${at + 1000}`].map((digit) => 'aeiostnrlc'[digit]).join(''),
  );
  await app.addList('Long', words.join('\n'));
  await app.press('Use in class');
  await page.getByRole('heading', { name: 'Use in class' }).waitFor();
  await page.getByRole('link', { name: 'Teams' }).click();
  await app.press('Start');
  await page.locator('.table').waitFor();
  const path = page.url().slice(app.url.length);
  await page.close();

  let shown;
  for (let kill = 0; kill <= TEAM_KILLS; kill++) {
    const tab = await newTab(app);
    await tab.open(path);
    await tab.record();
    const plan = { saves: 1 + draw(8), moment: MOMENTS[kill % 3], picks: Array.from({ length: 9 }, () => draw(999)) };
    const log = await playAndKill(tab, playTeamsUntilDoomed, plan);
    if (shown) expect(log.resumed, `after ${kill} kills`).toEqual(shown);
    shown = log.shown;
  }
});
