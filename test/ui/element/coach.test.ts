import { expect } from 'chai';
import '../../../src/games/hangman/element.js';
import '../../../src/games/throw-six/element.js';
import '../../../src/games/twenty-three/element.js';
import { adviseTwentyThree } from '../../../src/games/twenty-three/logic/advice.js';
import { hostPage, inside, nextTask } from '../../embed/page.js';

const until = async (isSo) => {
  while (!isSo()) await new Promise(requestAnimationFrame);
};
const textsIn = (game, selector) =>
  [...game.shadowRoot.querySelectorAll(selector)].map((each) => each.textContent.replace(/\s+/g, ' ').trim());

describe('the coach', () => {
  const page = hostPage();
  const twentyThree = async (seats, moves, save?) => {
    const record = { game: 'twenty-three', version: 1, seed: 'a', options: {}, seats, moves };
    const game = await page.add('<parlour-twenty-three coach pace="instant"></parlour-twenty-three>', { save, record });
    await until(() => inside(game, '.coach b'));
    inside(game, '.coach .button').click();
    await game.updateComplete;
    return game;
  };

  it('shows one chance for plays that it calls equal, and makes the play that is tapped', async () => {
    const game = await twentyThree([{ kind: 'person' }], ['3']);
    expect(textsIn(game, '.choices small')).to.eql(
      Array(3).fill(`${(100 * adviseTwentyThree(7)[0].win).toFixed(1)}% to win`),
    );
    expect(textsIn(game, 'dialog p')[0]).to.contain('only put the same risk off');
    expect([...inside(game, '.advice ol').children].map((row) => row.querySelectorAll('.die').length)).to.eql([
      3, 2, 1,
    ]);
    inside(game, '.advice button').click();
    await game.updateComplete;
    expect([game.record.moves, inside(game, '.advice')]).to.eql([['3', '3'], null]);
  });

  it('takes the first tap on a play, and no second, while its mark is still being saved', async () => {
    const game = await twentyThree([{ kind: 'person' }], ['3'], () => new Promise(() => {}));
    inside(game, '.advice button').click();
    inside(game, '.advice button').click();
    expect([game.record.moves, game.record.options.coached]).to.eql([['3', '3'], true]);
  });

  it('says when standing has won a Duel, and Stand is then the main button', async () => {
    const game = await twentyThree([{ kind: 'person' }, { kind: 'person' }], ['3', 'stand']);
    expect(textsIn(game, '.coach p')).to.eql(['100% Standing has already won']);
    expect(textsIn(game, '.choices .primary')).to.eql(['Stand and win']);
  });

  it('reports no failure when the game ends while it waits for a table', async () => {
    let asked = 0;
    const solver = (_match, { signal }) =>
      new Promise((_, reject) => (asked++, signal.addEventListener('abort', () => reject(signal.reason))));
    const seats = [{ kind: 'person' }, { kind: 'person' }];
    const record = {
      game: 'throw-six',
      version: 2,
      seed: 'shown-16',
      options: { rules: { threePairs: 50 }, target: 1000 },
      seats,
      moves: [],
    };
    const game = await page.add('<parlour-throw-six pace="instant"></parlour-throw-six>', {
      solver,
      record,
      coach: true,
    });
    await until(() => asked > 0);
    while (game.legalMoves.length > 0) game.play(game.legalMoves.findLast((move) => move.endsWith('stand')) ?? 'throw');
    await game.updateComplete;
    await nextTask();
    expect([page.names().at(-1), page.faults()]).to.eql(['end', []]);
  });
});

describe('an exercise', () => {
  const page = hostPage();

  it('hears each move, and makes none', async () => {
    const tried = [];
    const game = await page.add('<parlour-twenty-three></parlour-twenty-three>', {
      onAttempt: (move) => tried.push(move),
    });
    game.requestUpdate();
    await game.updateComplete;
    for (const key of '2ce3') inside(game, '.frame').dispatchEvent(new KeyboardEvent('keydown', { key }));
    await game.updateComplete;
    expect([tried, game.record.moves, game.coach]).to.eql([['2', '3'], [], false]);
    expect(inside(game, '.bar, .end, dialog')).to.equal(null);
  });

  const exercise = async (game, options, seats, moves, seed = 'a') => {
    const record = { game, version: 1, seed, options, seats: Array(seats).fill({ kind: 'person' }), moves };
    const element = await page.add(`<parlour-${game}></parlour-${game}>`, { onAttempt() {}, record });
    await element.updateComplete;
    return element;
  };

  it('does not say that standing wins a Duel', async () => {
    const game = await exercise('twenty-three', {}, 2, ['3', 'stand']);
    expect(textsIn(game, '.message')).to.eql(['Player 2 stood at 0. Player 1’s turn. 2 throws left.']);
    expect(textsIn(game, '.choices .button:not(.primary)')).to.eql(['Stand']);
  });

  it('does not say that standing wins Throw Six', async () => {
    const moves = ['throw', '13335 stand', 'throw', 'throw'];
    const game = await exercise('throw-six', { rules: 'classic', target: 1000 }, 2, moves, 'shown-16');
    inside(game, '.frame').dispatchEvent(new KeyboardEvent('keydown', { key: 'a' }));
    await until(() => textsIn(game, '.message')[0].startsWith('Keeping'));
    expect(textsIn(game, '.message')).to.eql(['Keeping a 5 and three 6s: 650 this turn. Stand or throw?']);
    expect(textsIn(game, '.plays .button')).to.eql(['Stand at 650', 'Throw 2']);
  });

  it('offers no clue, whole guess or way out in Hangman, since none is graded', async () => {
    const game = await exercise('hangman', { word: 'otter', clue: 'Swims' }, 1, ['E']);
    expect([textsIn(game, '.misses'), textsIn(game, '.status button')]).to.eql([['6 misses left'], []]);
  });
});
