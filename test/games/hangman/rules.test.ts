import { expect } from 'chai';
import { whyUnplayable } from '../../../src/games/hangman/text/word-faults.js';
import { keysFor, spell } from '../../../src/games/hangman/logic/alphabet.js';
import { missedAfter, nextInList } from '../../../src/games/hangman/logic/list-run.js';
import { hangmanRules, viewOf } from '../../../src/games/hangman/logic/rules.js';
import { replay } from '../../../src/games/logic.js';

const record = (options, moves) => ({
  game: 'hangman',
  version: 1,
  seed: 's',
  options,
  seats: [{ kind: 'person' }],
  moves: [...moves],
});
const after = (word, guesses, more = {}) => replay(record({ word, ...more }, guesses));
const shown = (state) =>
  viewOf(state)
    .pattern.map((key) => key ?? '_')
    .join('');

describe('Hangman', () => {
  it('reveals a letter everywhere', () => {
    expect(shown(after('MICROSOFT', 'O'))).to.equal('____O_O__');
  });

  it('is lost on the sixth miss, but never in relaxed play', () => {
    expect([after('otter', 'ABCDF').over, after('otter', 'ABCDFG').outcomes]).to.eql([false, ['lost']]);
    expect(after('otter', 'ABCDFGHIJKOTER', { relaxed: true })).to.deep.include({ misses: 10, outcomes: ['won'] });
  });

  it('does not offer a letter or the clue twice', () => {
    expect(hangmanRules.legalMoves(after('otter', ['A', 'clue'], { clue: 'Swims' })))
      .to.have.length(26)
      .and.not.include('A')
      .and.not.include('clue');
  });

  it('shows spaces, hyphens, apostrophes and digits from the start', () => {
    expect(shown(after("it's low-level 9", ''))).to.equal("__'_ ___-_____ 9");
  });

  it('can be won with the keys on offer, whatever the accents or alphabet', () => {
    const keys = {
      'LOW-LEVEL': 'LOWEV',
      ISO9000: 'ISO',
      CAFÉ: 'CAFE',
      'cafe\u0301': 'CAFE',
      STRAßE: 'STRAE',
      PIÑATA: 'PINAT',
      ЁЖИК: 'ЁЖИК',
      ΟΔΟΣ: 'ΟΔΣ',
      οδός: 'ΟΔΣ',
      Łódź: 'LODZ',
      œuf: 'OUF',
      İzmir: 'IZMR',
      їжак: 'ЇЖАК',
      שלום: 'שלומ',
    };
    for (const [word, guesses] of Object.entries(keys))
      expect(after(word, guesses), word).to.deep.include({ word, misses: 0, outcomes: ['won'] });
  });

  it('gives the whole alphabet, the same for any word in it', () => {
    expect([spell('ёжик'), spell('οδός'), spell('straße')].map(({ alphabet }) => alphabet.length)).to.eql([33, 24, 26]);
    expect(spell('дом').alphabet).to.eql(spell('ёжик').alphabet);
  });

  it('turns a typed letter into its key', () => {
    const { alphabet } = spell('otter');
    expect(['e', 'É', 'ß', 'ж'].map((letter) => keysFor(letter, { alphabet }))).to.eql([['E'], ['E'], ['S'], []]);
  });

  it('says why a word cannot be played', () => {
    const faults = {
      1234: 'no letters',
      漢字: 'no set of keys',
      catкот: 'different alphabets',
      ['a'.repeat(61)]: 'longer than 60',
      'a\u0000': 'unreadable',
    };
    for (const [word, reason] of Object.entries(faults)) expect(whyUnplayable(word, 'It')).to.include(reason);
  });
});

describe('Playing a list through', () => {
  const entries = ['ab', 'ac', 'ad', 'ae'].map((word) => ({ word }));

  it('deals each word once, gathers those missed, then starts afresh', () => {
    const games = [];
    for (const won of [true, false, true, false, true]) {
      const options = nextInList(entries, `seed ${games.length}`, games.at(-1));
      games.push(record(options, won ? options.word.toUpperCase() : ['quit']));
    }
    const words = games.map(({ options }) => options.word);
    expect(words.slice(0, 4)).to.have.members(['ab', 'ac', 'ad', 'ae']);
    expect(missedAfter(games[3])).to.eql([words[1], words[3]]);
    expect(games[4].options.run).to.deep.include({ position: 0, missed: [] });
  });
});
