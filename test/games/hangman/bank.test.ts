import { expect } from 'chai';
import { BANK_HEADER, chooseWord, readBank } from '../../../src/games/hangman/logic/bank.js';
import { DIFFICULTIES } from '../../../src/games/hangman/logic/rules.js';
import { CATEGORIES } from '../../../src/games/hangman/words/categories.js';
import { packWords, unpackWords } from '../../../src/games/hangman/words/front-coding.js';
import { loadBank, loadDictionary } from '../../../src/games/hangman/words/load.js';
import { remembered } from '../../../src/games/hangman/words/remembered.js';

const entry = (word) => ({ word, category: 'animals', difficulty: 'easy', clue: 'A clue' });

describe('Reading the word bank', () => {
  it('reads rows with either line end and skips empty lines', () => {
    const text = `${BANK_HEADER}\r\notter\tanimals\teasy\tA clue\r\n\nmole\tanimals\teasy\tA clue\n`;
    expect(readBank(text)).to.deep.equal([entry('otter'), entry('mole')]);
  });

  for (const row of ['otter\tanimals\teasy', 'otter\tanimals\ttricky\tA clue', 'otter\tanimals\teasy\tA\tclue']) {
    it(`names the row of ${JSON.stringify(row)}`, () => {
      expect(() => readBank(`${BANK_HEADER}\n\n${row}`)).to.throw('Row 3');
    });
  }

  it('refuses a page that is not the bank', () => {
    expect(() => readBank('<!doctype html>')).to.throw('header');
  });

  it('has exactly the categories that the menus offer', async () => {
    const bank = await loadBank();
    expect(bank.length).to.be.at.least(2000);
    expect([...new Set(bank.map(({ category }) => category))].sort()).to.deep.equal(CATEGORIES);
  });
});

describe('Choosing a word', () => {
  it('brings no word back until its pool is used up, twice over, in every pool', async () => {
    const bank = await loadBank();
    for (const category of CATEGORIES) {
      for (const difficulty of [undefined, ...DIFFICULTIES]) {
        const pool = bank.filter(
          (row) => row.category === category && row.difficulty === (difficulty ?? row.difficulty),
        );
        const played = {};
        for (const round of [1, 2]) {
          const words = pool.map((_, game) => {
            const { word } = chooseWord(bank, { seed: `${round} ${game}`, category, difficulty, played });
            played[word] = round;
            return word;
          });
          expect(words.sort()).to.deep.equal(pool.map(({ word }) => word).sort());
        }
      }
    }
  });

  it('gives the same word for the same seed, and any word for some seed', () => {
    const bank = ['otter', 'mole', 'toad'].map(entry);
    const choices = () => Array.from({ length: 30 }, (_, at) => chooseWord(bank, { seed: `${at}`, played: {} }).word);
    expect(choices()).to.deep.equal(choices());
    expect(new Set(choices()).size).to.equal(3);
  });

  it('counts "constructor" like any other word', () => {
    const bank = ['constructor', 'otter'].map(entry);
    expect(chooseWord(bank, { seed: 'a', played: { otter: 1 } }).word).to.equal('constructor');
    expect(chooseWord(bank, { seed: 'a', played: { constructor: 1 } }).word).to.equal('otter');
  });

  it('says so when the pool is empty', () => {
    expect(() => chooseWord([entry('otter')], { seed: 'a', difficulty: 'hard', played: {} })).to.throw('no hard word');
  });
});

describe('The dictionary', () => {
  it('unpacks what was packed, one length at a time', () => {
    const words = ['an', 'ant', 'anteater', 'ants', 'at', 'cat', 'cats', 'cow', 'zoo'];
    for (let length = 0; length < 10; length++) {
      expect(unpackWords(packWords(words), length)).to.deep.equal(words.filter((word) => word.length === length));
    }
  });

  it('lists the bank first, then the other words of that length, each once', async () => {
    const familiar = (await loadBank()).map(({ word }) => word).filter((word) => word.length === 6);
    const words = await loadDictionary(6);
    expect(words.slice(0, familiar.length)).to.deep.equal(familiar);
    expect(words).to.include.members(['alpaca', 'colour', 'jumped']);
    expect(words.filter((word) => !/^[a-z]{6}$/.test(word))).to.deep.equal([]);
    expect(new Set(words).size).to.equal(words.length);
    expect(await loadDictionary(6)).to.equal(words);
  });

  it('is empty for a length that no word has', async () => {
    expect(await loadDictionary(60)).to.deep.equal([]);
  });

  it('remembers a load, but not a failed one', async () => {
    let calls = 0;
    const load = remembered(async () => (++calls === 1 ? Promise.reject(new Error('offline')) : calls));
    expect(await load().catch((error) => error.message)).to.equal('offline');
    expect(await Promise.all([load(), load()])).to.deep.equal([2, 2]);
  });
});
