import { expect } from 'chai';
import fc from 'fast-check';
import { cardOf } from '../../src/games/catalogue.js';
import { NO_DATA, randomGames } from './random-games.js';

const review = async (record) => (await cardOf(record.game).load()).game.review(record, 0, NO_DATA, {});
const solo = (...moves) => ({
  game: 'twenty-three',
  version: 1,
  seed: 'a',
  options: {},
  seats: [{ kind: 'person' }],
  moves,
});

describe('A review in words', () => {
  it('shows terms that add up to the result, to the last digit', async () => {
    for (const record of ['twenty-three', 'throw-six'].flatMap((game) =>
      fc.sample(randomGames(game), { seed: 4, numRuns: 25 }),
    )) {
      const { figures } = await review(record);
      const tenths = figures.map(({ value }) => Math.round(10 * parseFloat(value.replace('−', '-').replace(',', ''))));
      const result = figures.findIndex(({ label }) => label === 'Result');
      expect(
        tenths.slice(0, result).reduce((a, b) => a + b),
        JSON.stringify(figures),
      ).to.equal(tenths[result]);
    }
  });

  it('puts a faultless win down to luck', async () => {
    const { headline, figures, notes } = await review(solo('3', '3'));
    expect(headline).to.equal('Luck mattered most');
    expect(figures.map(({ value }) => value)).to.eql(['28.6%', '+71.4%', '0.0%', '100.0%', '0.0']);
    expect(notes.map(({ grade }) => grade)).to.eql(['best', 'best']);
  });

  it('explains a best throw by other throws, never by ending the game', async () => {
    expect((await review(solo('3', '3'))).notes[0].why).to.equal(
      'Fewer dice have the same chance of winning here, but take more rounds.',
    );
    for (const record of fc.sample(randomGames('twenty-three'), { seed: 4, numRuns: 60 }))
      for (const { step, why = '' } of (await review(record)).notes)
        if (record.moves[step] !== 'end') expect(why).not.to.contain('ending the game');
  });

  it('gives reasons that suit anyone’s move', async () => {
    for (const game of ['twenty-three', 'throw-six'])
      for (const record of fc.sample(randomGames(game), { seed: 4, numRuns: 25 }))
        for (const { why = '' } of (await review(record)).notes) expect(why).not.to.match(/\byour?\b/i);
  });

  it('shows the better play for a slow one and for giving up', async () => {
    const { notes } = await review(solo('1', 'end'));
    expect(notes.map(({ grade }) => grade)).to.eql(['good', 'blunder']);
    expect(notes.map(({ better }) => better)).to.eql(['Better: throw 3 dice.', 'Better: throw 3 dice.']);
    expect(notes[0].why).to.contain('the same chance of winning here, and get there in fewer rounds');
    expect(notes[1].why).to.match(
      /^At \d, throwing 3 dice keeps the whole chance .*\. That is 28\.\d% to win, against 0\.0%\.$/,
    );
  });
});
