import { expect } from 'chai';
import fc from 'fast-check';
import { packLink } from '../../../../src/formats/link.js';
import { replay } from '../../../e2e/support/logic.js';
import { randomGames } from '../../../games/random-games.js';
import { Tab } from '../../tab.js';

const EVE = { kind: 'person', initials: 'EVE' };
const EASY = { kind: 'computer', level: 'easy' };
const sample = (game, options, seats) => fc.sample(randomGames(game, fc.constant([options, seats])), { seed: 2 })[0];
const dice = (seats, ...moves) => ({ game: 'twenty-three', version: 1, seed: 'a', options: {}, seats, moves });
const word = (...moves) => ({ ...dice([EVE], ...moves), game: 'hangman', options: { word: 'otter', clue: 'Swims' } });

async function replayTheirs(record) {
  const tab = new Tab();
  await tab.quickGames();
  await tab.open(`challenge#${await packLink(['game', record])}`);
  await tab.press('Play');
  await tab.giveInitials('ANN');
  const element = await tab.gameElement.shown();
  while (!replay(await tab.awaitTurn()).over) await tab.play(element.legalMoves.at(-1));
  await tab.press('Replay theirs');
  await tab.role('slider', 'Move').shown();
  return tab;
}

describe('A friend’s game', () => {
  for (const [name, record] of [
    ['a solo win', dice([EVE], '3', '3')],
    ['a solo loss', dice([EVE], '1', '3', '3')],
    ['a solo game that was ended', dice([EVE], '3', 'end')],
    ['a game with no initials', dice([{ kind: 'person' }], '3', '3')],
    ['a Duel', sample('twenty-three', {}, [EVE, EASY])],
    ['Throw Six', sample('throw-six', { rules: 'classic', target: 1000 }, [EVE, EASY])],
    ['a word that was found', word('clue', ...'EAOTR')],
    ['a word that was missed', word(...'ABCDFG')],
    ['a word that was given up', word('E', 'quit')],
  ])
    it(`never speaks of its player as "you", in ${name}`, async () => {
      const tab = await replayTheirs(record);
      for (let step = record.moves.length; step >= 0; step--) {
        await tab.role('slider', 'Move').type(String(step));
        const tips = tab
          .css('[data-tip]')
          .all()
          .map(({ dataset }) => dataset.tip);
        expect([await tab.css('.page.stack').read(), ...tips].join(' ')).not.to.match(
          /\byour?\b|congratulations|better luck/i,
        );
      }
    });

  it('is told under their name, but a move that I try in it is mine', async () => {
    const tab = await replayTheirs(dice([EVE], '3', '3'));
    await tab.css('.verdict').says('EVE chose the best play every time.');
    await tab.press('Next move');
    await tab.press('Try it yourself');
    await tab.message.says(/^EVE threw/);
    await tab.press('1 die');
    await tab.css('.now').says('You chose: throw 1 die.');
  });
});

describe('The review', () => {
  it('opens on its graph on a small phone, where a tap goes to the move, and folds the moves', async () => {
    const tab = new Tab();
    Object.assign(tab.box.style, { width: '320px', height: '568px' });
    await tab.quickGames();
    await tab.start('twenty-three');
    await tab.show({ seed: 'r12', moves: ['3'] });
    for (const name of ['3 dice', 'Review']) await tab.press(name);
    const graph = await tab.role('img', /^Chance of winning.* 1 mistake is marked\.$/).shown();
    for (const part of [graph, await tab.css('.now').shown()])
      expect(part.getBoundingClientRect().bottom).to.be.below(568);
    await tab.button(/You chose/).counts(0);

    const tapAt = (clientX) => graph.dispatchEvent(new MouseEvent('click', { clientX, bubbles: true }));
    tapAt(graph.getBoundingClientRect().left);
    await tab.role('slider', 'Move').holds('0');
    tapAt((await tab.css('.plot .pointer').shown()).getBoundingClientRect().left);
    await tab.role('slider', 'Move').holds('1');
    await tab.css('.now').says('Blunder');

    await tab.text('Your decisions').click();
    await tab.button(/You chose/).counts(2);
  });

  it('keeps the focus when Show the answer and Back to the review go', async () => {
    const tab = new Tab();
    await tab.quickGames();
    await tab.start('twenty-three');
    await tab.show({ seed: 'r12', moves: ['3'] });
    for (const name of ['3 dice', 'Review', 'Show the answer']) await tab.press(name);
    await tab.button('Try it again').is(':focus');
    for (const name of ['Try it again', 'Back to the review']) await tab.press(name);
    await tab.button('Try it again').is(':focus');
  });
});
