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
  it('sets each guess beside the best one, and passes over the clue and quitting', () => {
    expect(review('cat', ['O', 'clue', 'C', 'quit'])).to.deep.equal([
      { moves: 1, letter: 'O', hit: false, fitting: 4, chance: 0.5, best: { letter: 'T', chance: 0.75 } },
      { moves: 3, letter: 'C', hit: true, fitting: 2, chance: 0.5, best: { letter: 'A', chance: 1 } },
    ]);
  });

  it('names the guess itself when another letter was only as good', () => {
    expect(review('cat', ['O', 'T'])[1].best).to.deep.equal({ letter: 'T', chance: 1 });
  });

  it('weighs a guess the same whatever the hidden word is', () => {
    expect(review('dog', ['A'])).to.deep.equal([{ ...review('cat', ['A'])[0], hit: false }]);
  });

  it('has no best guess once no word fits', () => {
    expect(review('zip', ['Z', 'I'])[1]).to.deep.equal({ moves: 2, letter: 'I', hit: true, fitting: 0, chance: 0 });
  });

  it("counts a dodger's answers as moves, and leaves out an unanswered guess", () => {
    const steps = review('cat', ['A', 'word hot', 'T', 'word hot', 'H'], DODGED);
    expect(steps.map(({ moves, letter, hit, fitting }) => [moves, letter, hit, fitting])).to.deep.equal([
      [2, 'A', false, 4],
      [4, 'T', true, 2],
    ]);
  });

  it('refuses an illegal record', () => {
    expect(() => review('cat', ['A', 'A'])).to.throw('moves[1]');
  });
});
