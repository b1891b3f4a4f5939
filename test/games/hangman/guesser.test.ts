import { expect } from 'chai';
import { LATIN } from '../../../src/games/hangman/logic/alphabet.js';
import { adviseHangman } from '../../../src/games/hangman/logic/guesser.js';
import { hangmanRules, viewOf } from '../../../src/games/hangman/logic/rules.js';
import { loadDictionary } from '../../../src/games/hangman/words/load.js';

const WORDS = ['ball', 'bell', 'bill', 'belt', 'bulb', 'tall', 'bells', 'be'];

function viewAfter(word, guesses) {
  const start = hangmanRules.start({ word, relaxed: true }, [{ kind: 'person' }]);
  return viewOf([...guesses].reduce((state, letter) => hangmanRules.play(state, letter, ''), start));
}

describe('The Hangman coach', () => {
  it('counts a word once for a letter, and ranks every unguessed letter', () => {
    const { fitting, letters } = adviseHangman(viewAfter('bell', 'Z'), WORDS);
    expect(fitting).to.equal(6);
    expect(letters.slice(0, 4)).to.deep.equal([
      { letter: 'L', chance: 1 },
      { letter: 'B', chance: 5 / 6 },
      { letter: 'A', chance: 2 / 6 },
      { letter: 'E', chance: 2 / 6 },
    ]);
    expect(letters.map(({ letter }) => letter).sort()).to.deep.equal(LATIN.slice(0, 25));
  });

  it('drops words with a missed letter, or with a found letter in a hidden place', () => {
    expect(adviseHangman(viewAfter('bell', 'A'), WORDS).fitting).to.equal(4);
    expect(adviseHangman(viewAfter('bell', 'B'), WORDS).fitting).to.equal(4);
  });

  it('agrees with playing the same guesses against every word', async () => {
    const dictionary = await loadDictionary(4);
    for (const [word, guesses] of [
      ['bell', 'EAS'],
      ['jazz', 'ZT'],
    ]) {
      const view = viewAfter(word, guesses);
      const shown = (other) => [...other.toUpperCase()].map((letter) => (guesses.includes(letter) ? letter : null));
      const alike = dictionary.filter((other) => shown(other).join() === view.pattern.join());
      const { fitting, letters } = adviseHangman(view, dictionary);
      expect(fitting).to.equal(alike.length).and.be.above(0);
      for (const { letter, chance } of letters) {
        expect(chance).to.equal(alike.filter((other) => other.toUpperCase().includes(letter)).length / fitting);
      }
    }
  });

  it('takes an accented letter as its key', () => {
    expect(adviseHangman(viewAfter('café', 'E'), ['cafe', 'bell']).fitting).to.equal(1);
  });

  for (const word of ['to b', 'b.ll', 'b(ll', 'bel1', 'ёжик', 'seventeen']) {
    it(`finds that nothing fits ${word}`, () => {
      expect(adviseHangman(viewAfter(word, ''), WORDS)).to.deep.equal({ fitting: 0, letters: [] });
    });
  }
});
