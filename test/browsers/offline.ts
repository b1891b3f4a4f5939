import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { listen, serveFolder } from '../../scripts/lib/static-server.js';
import { GAME_IDS } from '../../src/games/ids.js';
import { patientFinger } from '../e2e/support/finger.js';
import { replay } from '../e2e/support/logic.js';
import { eventually, firefox, oldFirefox, webkit } from './drivers.js';

const PICTURES = 'test-results/browsers';
/** An expression for every element in the page, through shadow roots. */
const EVERYTHING = `(function all(root) {
  return [...root.querySelectorAll('*')].flatMap((each) => [each, ...(each.shadowRoot ? all(each.shadowRoot) : [])]);
})(document)`;

function playerOf(driver, engine: string) {
  const find = (selector, words = '') =>
    `${EVERYTHING}.findLast((each) => each.matches(${JSON.stringify(selector)}) && each.textContent.trim().includes(${JSON.stringify(words)}))`;
  const see = (selector, words?) =>
    eventually(`${selector} ${words ?? ''}`, () => driver.evaluate(`!!${find(selector, words)}`));
  const atRest = () =>
    eventually('stillness', () => driver.evaluate(`${EVERYTHING}.every((each) => each.getAnimations().length === 0)`));
  return {
    see,
    async press(words, selector = 'button') {
      await see(selector, words);
      await atRest();
      await driver.evaluate(`window.isPatient ??= ((${patientFinger})(), true)`);
      const centre = `((each) => {
        each.scrollIntoView({ block: 'nearest' });
        const box = each.getBoundingClientRect();
        return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
      })`;
      await driver.click(await driver.evaluate(`${centre}(${find(selector, words)})`));
    },
    /** The record, once a person is to move or the game is over. */
    awaitTurn: (game, movesBefore = -1) =>
      eventually('a turn', () =>
        driver.evaluate(`((element) => element.game.settled && (element.legalMoves.length > 0 || element.game.state.over)
          && element.record.moves.length > ${movesBefore} && element.record)(${find(`parlour-${game}`)})`),
      ),
    styleOf: (selector, property) => driver.evaluate(`getComputedStyle(${find(selector)}).${property}`),
    async photograph(name) {
      await atRest();
      writeFileSync(`${PICTURES}/${engine}-${name}.png`, await driver.screenshot());
    },
  };
}

/** One plain move in each game, made with the controls on screen. */
const MOVES = {
  'twenty-three': (player) => player.press('2 dice'),
  hangman: (player, { guesses }) => player.press([...'EAIOUTNRSLCDMPHBGFYWKVXZJQ'][guesses.length], '.key'),
  async 'throw-six'(player, { throws }, driver) {
    if (throws === 0) return player.press('Throw 6');
    await player.press('', 'button.spot[data-group="1"]');
    await player.see('button', 'Stand at');
    await driver.type('s');
  },
};

mkdirSync(PICTURES, { recursive: true });

for (const [engine, launch] of Object.entries({ firefox, oldFirefox, webkit })) {
  test(`each game is played offline in ${engine}, through a reload, to its review`, async (context) => {
    const server = await listen(serveFolder('dist/app'));
    context.after(server.stop);
    const driver = await launch();
    context.after(driver.close);
    const site = `http://127.0.0.1:${server.port}/`;
    const player = playerOf(driver, engine);

    await driver.open(site);
    await player.see('[role=status]', 'Ready to play offline');
    await server.stop();
    await player.photograph('title');
    await player.press('Settings', 'a');
    await player.press('Instant', 'label');
    await player.see('label:has(:checked)', 'Instant');
    await player.photograph('settings');
    await player.press('Are the dice fair?', 'a');
    await player.see('h2', 'Faces');

    for (const game of GAME_IDS) {
      await driver.open(site + game);
      await player.press('Play', '.lead');
      if (game === GAME_IDS[0]) {
        await player.see('dialog[open] input');
        assert.equal(await player.styleOf('dialog[open] .sheet', 'backgroundColor'), 'rgb(245, 236, 217)');
        await driver.type('ann');
        await player.press('OK', 'button:enabled');
      }
      let record = await player.awaitTurn(game);
      for (let made = 1; !replay(record).over; made++) {
        await MOVES[game](player, replay(record), driver);
        record = await player.awaitTurn(game, record.moves.length);
        if (made > 1) continue;
        await driver.open(`${site}${game}/play`);
        assert.deepEqual(await player.awaitTurn(game), record);
        await player.photograph(game);
      }
      await player.see('dialog.result[open]');
      await player.photograph(`${game}-result`);
      await player.press('Review');
      await player.see('h2', 'In figures');
      await player.photograph(`${game}-review`);
      await driver.open(`${site}${game}#stats`);
      await player.see('.figures', 'Played');
    }
    await player.photograph('stats');
    await driver.open(`${site}you`);
    await player.see('h2', 'ANN');
    await player.photograph('you');
  });
}
