import { expect } from 'chai';
import { newRecord } from '../../../src/core/rules.js';
import { reviewHangman } from '../../../src/games/hangman/logic/review.js';
import { hangmanRules } from '../../../src/games/hangman/logic/rules.js';

const WORDS = ['cat', 'hat', 'hot', 'dog'];
const ALONE = [{ kind: 'person' }];
const DODGED = [...ALONE, { kind: 'computer', level: 'perfect' }];

const review = (word, moves, seats = ALONE) =>
  reviewHangman({ ...newRecord(hangmanRules, 's', { word, clue: 'A clue' }, seats), moves }, WORDS);

describe('The Hangman review', () => {
  it('sets each guess beside the best one, until the clue is shown, and passes over quitting', () => {
    expect(review('cat', ['O', 'clue', 'C', 'quit'])).to.deep.equal([
      { step: 0, letter: 'O', hit: false, odds: { fitting: 4, chance: 0.5, best: { letter: 'T', chance: 0.75 } } },
      { step: 2, letter: 'C', hit: true, odds: 'clue' },
    ]);
  });

  it('names the guess itself when another letter was only as good', () => {
    expect(review('cat', ['O', 'T'])[1].odds.best).to.deep.equal({ letter: 'T', chance: 1 });
  });

  it('weighs a guess the same whatever the hidden word is', () => {
    expect(review('dog', ['A'])).to.deep.equal([{ ...review('cat', ['A'])[0], hit: false }]);
  });

  it('weighs no guess at a word that it does not know, even while other words fit', () => {
    expect(review('zip', ['A', 'I']).map(({ hit, odds }) => [hit, odds])).to.deep.equal([
      [false, 'unknown-word'],
      [true, 'unknown-word'],
    ]);
  });

  it("counts a dodger's answers as moves, and takes an unanswered guess against the word in hand", () => {
    const steps = review('cat', ['A', 'word hot', 'T', 'word hot', 'H'], DODGED);
    expect(steps.map(({ step, letter, hit, odds }) => [step, letter, hit, odds.fitting])).to.deep.equal([
      [0, 'A', false, 4],
      [2, 'T', true, 2],
      [4, 'H', true, 1],
    ]);
  });

  it('refuses an illegal record', () => {
    expect(() => review('cat', ['A', 'A'])).to.throw('moves[1]');
  });
});
