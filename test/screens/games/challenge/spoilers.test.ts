import { expect } from 'chai';
import fc from 'fast-check';
import { groupBy } from '../../../../src/core/group-by.js';
import { packLink } from '../../../../src/formats/link.js';
import { cardOf } from '../../../../src/games/catalogue.js';
import { resultOf, shareChallenge } from '../../../../src/screens/games/challenge/challenge.js';
import { reasonFor } from '../../../../src/screens/games/challenge/comparison.js';
import { randomGames } from '../../../games/random-games.js';
import { setTime, Tab } from '../../tab.js';

const EVE = { kind: 'person', initials: 'EVE' };
const load = async (id) => (await cardOf(id).load()).game;
const linkTo = async (record) => `challenge#${await packLink(['game', record])}`;
const solo = (...moves) => ({ game: 'twenty-three', version: 1, seed: 'a', options: {}, seats: [EVE], moves });

const DEALS = [
  ['twenty-three', {}, [EVE], 'Lost: over 23'],
  ['twenty-three', {}, [EVE, { kind: 'computer', level: 'easy' }], 'Lost: a Duel against Bess, the easy computer'],
  [
    'throw-six',
    { rules: 'classic', target: 1000 },
    [EVE, { kind: 'computer', level: 'steady' }],
    'Lost: a game to 1,000 against Moss, the steady computer',
  ],
  ['hangman', { word: 'otter' }, [EVE], 'Lost: 5 letters, 6 misses'],
];

describe('A challenge that is still to be played', () => {
  for (const [id, options, seats, line] of DEALS)
    it(`is told alike for all games that end alike, such as "${line}"`, async () => {
      const [game, tab] = [await load(id), new Tab()];
      const records = fc.sample(randomGames(id, fc.constant([options, seats])), { seed: 1, numRuns: 60 });
      // The same length and misses, from a word with other letters and no repeats.
      if (id === 'hangman') records.unshift({ ...records[0], options: { word: 'quick' }, moves: [...'QUICETAOSN'] });
      const endings = groupBy(records, (record) => {
        const { outcome, figures } = resultOf(game, record);
        return `${outcome} ${figures.misses ?? ''}`.trim();
      });
      await tab.open();
      for (const alike of endings.values()) {
        const shared = await Promise.all(alike.map((record) => shareChallenge(game, { record }, 0, tab.shell)));
        expect([...new Set(shared.map(({ text }) => text))]).to.have.length(1);
      }
      const lost = endings.get(id === 'hangman' ? 'lost 6' : 'lost');
      expect((await shareChallenge(game, { record: lost[0] }, 0, tab.shell)).text).to.equal(
        `Parlour · ${cardOf(id).name}\n💥 EVE · ${line}\nCan you do better?`,
      );
      const pages = new Set();
      for (const record of lost.slice(0, 4)) {
        await tab.open(await linkTo(record));
        await tab.text(line).shown();
        await tab.css('parlour-accuracy').counts(0);
        pages.add(await tab.css('.page').read());
      }
      expect([...pages]).to.have.length(1);
    });

  it('tells no more once it is begun, and all of it once it is over', async () => {
    const [tab, link] = [new Tab(), await linkTo(solo('3', '3'))];
    await tab.quickGames();
    await tab.open(link);
    await tab.press('Play');
    await tab.giveInitials('ANN');
    await tab.press('1 die');
    await tab.record();
    await tab.open(link);
    await tab.css('.backdrop').reads(/Twenty-Three Won: exactly 23 You have begun this game\. Continue$/);
    await tab.press('Continue');
    await tab.finish('won');
    await tab.result.text('You win!').at(0).shown();
    await tab.css('caption').reads('EVE did better. Fewer rounds break the tie.');
    await tab.role('cell').at(1).reads('Won: total 23, after 2 rounds and 6 dice Accuracy 100');
  });

  it('says that it is a Duel, and how one is won', async () => {
    const tab = new Tab();
    await tab.open(await linkTo({ ...solo('stand', '1', 'stand'), seats: DEALS[1][2] }));
    await tab.text('This is a Duel: three throws each, and the higher total wins').shown();
  });

  it('carries the streak that today’s game has added to', async () => {
    const tab = new Tab();
    await tab.quickGames();
    for (const [day, after] of [
      ['09', /misses\nCan you/],
      ['10', /misses\n🔥 Streak: 2 days\nCan you/u],
    ]) {
      setTime(`2025-03-${day}T12:00`);
      await tab.open('hangman/daily');
      if (day === '09') await tab.giveInitials('ANN');
      await tab.finish('lost');
      await tab.press('Share');
      await tab.field('Message').holds(after);
    }
  });
});

describe('A comparison', () => {
  const result = (outcome, figures = {}, more = {}) => ({ outcome, figures, marks: [], level: '', ...more });
  const alone = (outcome, score, rounds, dice) => result(outcome, { score, rounds, dice }, { level: 'solo' });
  const six = (outcome, turns, margin) => result(outcome, { turns, margin });
  const word = (misses, ...marks) => result('won', { misses }, { marks });

  it('names what told two results apart, unless only one is a win', async () => {
    for (const [id, better, worse, reason] of [
      ['twenty-three', alone('won', 23, 2, 6), alone('won', 23, 3, 5), 'Fewer rounds break the tie.'],
      ['twenty-three', alone('won', 23, 2, 5), alone('won', 23, 2, 6), 'Fewer dice break the tie.'],
      ['twenty-three', alone('won', 23, 2, 5), alone('won', 23, 2, 5), undefined],
      ['twenty-three', alone('won', 23, 4, 8), alone('lost', 0, 2, 6), undefined],
      [
        'twenty-three',
        alone('ended', 7, 1, 3),
        alone('lost', 0, 2, 6),
        'The higher score ranks first. Going over, or abandoning the game, scores 0.',
      ],
      ['twenty-three', result('drawn'), result('lost'), 'A draw ranks above a loss.'],
      ['throw-six', six('won', 3, 50), six('won', 4, 900), 'Fewer turns break the tie.'],
      ['throw-six', six('won', 3, 900), six('won', 3, 50), 'The turns are equal, so the bigger lead breaks the tie.'],
      ['throw-six', six('lost', 5, -50), six('lost', 3, -900), 'The closer finish breaks the tie.'],
      ['hangman', word(1, 'clue'), word(2), 'Fewer misses break the tie.'],
      ['hangman', word(1), word(1, 'clue'), 'Doing without the clue breaks the tie.'],
      ['hangman', result('lost'), result('ended'), 'Ending early ranks last.'],
    ])
      expect(reasonFor(await load(id), better, worse)).to.equal(reason);
  });
});
