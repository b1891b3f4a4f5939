import { drawsFor } from '../../src/core/dice.js';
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
async function playAndKill(tab, plan) {
  const session = await tab.page.context().newCDPSession(tab.page);
  const logged = tab.page.waitForEvent('console', (message) => message.text().startsWith('{"resumed"'));
  // The page may hang before it answers.
  tab.gameElement.evaluate(playUntilDoomed, plan).catch(() => undefined);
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
      const log = await playAndKill(await reopen(), plan);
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
