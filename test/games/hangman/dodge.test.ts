import { expect } from 'chai';
import fc from 'fast-check';
import { newRecord, stateOf } from '../../../src/core/rules.js';
import { LATIN } from '../../../src/games/hangman/logic/alphabet.js';
import { dodgingMove } from '../../../src/games/hangman/logic/dodge.js';
import { hangmanRules, viewOf } from '../../../src/games/hangman/logic/rules.js';
import { loadBank, loadDictionary } from '../../../src/games/hangman/words/load.js';

const SEATS = [{ kind: 'person' }, { kind: 'computer', level: 'perfect' }];

const recordOf = (word, moves, relaxed = false) => ({
  ...newRecord(hangmanRules, 's', { word, relaxed }, SEATS),
  moves,
});
const answerTo = (word, moves, dictionary) => dodgingMove(stateOf(hangmanRules, recordOf(word, moves)), dictionary);

describe('The dodging computer', () => {
  it('keeps the largest family, even when that gives a hit', () => {
    expect(answerTo('cat', ['A'], ['cat', 'dog', 'fog'])).to.equal('word dog');
    expect(answerTo('dog', ['A'], ['dog', 'cat', 'hat', 'ant'])).to.equal('word cat');
  });

  it('prefers a miss among equal families, and then the fewest letters shown', () => {
    expect(answerTo('cat', ['A'], ['cat', 'ant', 'dog'])).to.equal('word dog');
    expect(answerTo('eel', ['E'], ['eel', 'elm'])).to.equal('word elm');
  });

  it('ignores words that earlier answers ruled out', () => {
    expect(answerTo('cat', ['O', 'word cat', 'T'], ['dog', 'fog', 'log', 'cat', 'cab'])).to.equal('word cab');
  });

  it('keeps its word when that is in the family, or when no word fits', () => {
    expect(answerTo('Fog', ['A'], ['dog', 'fog'])).to.equal('word Fog');
    expect(answerTo('ёжик', ['Ж'], ['bell'])).to.equal('word ёжик');
    expect(answerTo('a b', ['A'], ['dog'])).to.equal('word a b');
  });

  it('refuses to answer when there is no guess', () => {
    expect(() => answerTo('cat', [], ['cat'])).to.throw('no guess');
  });

  it('never contradicts what it has shown, and its games replay without the dictionary', async () => {
    const bank = await loadBank();
    let changed = 0;
    const guessOrder = fc.shuffledSubarray([...LATIN], { minLength: 26 });
    const property = fc.asyncProperty(fc.nat(bank.length - 1), guessOrder, fc.boolean(), async (at, order, relaxed) => {
      const { word } = bank[at];
      const dictionary = await loadDictionary(word.length);
      const record = recordOf(word, [], relaxed);
      const shown = [];
      let state = stateOf(hangmanRules, record);
      while (!state.over) {
        const move = state.pending ? dodgingMove(state, dictionary) : order[state.guesses.length];
        record.moves.push(move);
        state = hangmanRules.play(state, move, record.seed);
        if (!state.pending) shown.push({ ...viewOf(state), misses: state.misses });
      }

      const last = [...state.word.toUpperCase()];
      for (const { pattern, guesses, misses } of shown) {
        expect(pattern).to.deep.equal(last.map((letter) => (guesses.includes(letter) ? letter : null)));
        expect(misses).to.equal(guesses.filter((letter) => !last.includes(letter)).length);
      }
      expect(dictionary).to.include(state.word);
      expect(stateOf(hangmanRules, JSON.parse(JSON.stringify(record)))).to.deep.equal(state);
      if (state.word !== word) changed++;
    });
    await fc.assert(property, { seed: 23, numRuns: 150 });
    expect(changed).to.be.above(100);
  });
});
