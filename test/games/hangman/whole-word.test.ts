import { expect } from 'chai';
import { newRecord, withMove } from '../../../src/core/rules.js';
import { wordFromBank } from '../../../src/games/hangman/dealing.js';
import { dodgingMove } from '../../../src/games/hangman/logic/dodge.js';
import { hangmanRules } from '../../../src/games/hangman/logic/rules.js';
import { YOUNG_WORDS } from '../../../src/games/hangman/logic/young.js';
import { loadBank } from '../../../src/games/hangman/words/load.js';
import { replay } from '../../../src/games/logic.js';

const PERSON = { kind: 'person' };
const recordOf = (word, moves, seats = [PERSON]) =>
  moves.reduce((record, move) => withMove(hangmanRules, record, move), newRecord(hangmanRules, 's', { word }, seats));
const after = (...given) => replay(recordOf(...given));

describe('A guess at the whole word', () => {
  it('wins whatever its case, spaces and accents', () => {
    for (const [word, guess] of [
      ['ice cream', 'IceCream'],
      ['café', 'cafe'],
      ['Straße', 'STRASSE'],
      ['cœur', 'coeur'],
    ])
      expect(after(word, [`guess ${guess}`]), word).to.deep.include({ outcomes: ['won'], misses: 0 });
  });

  it('is still a miss in a record that holds it as one', () => {
    const options = { word: 'cœur', language: 'fr', alphabet: 'C E OŒ R U' };
    const record = withMove(hangmanRules, newRecord(hangmanRules, 's', options, [PERSON]), 'guess coeur');
    expect(replay(record)).to.deep.include({ over: false, misses: 1 });
  });

  it('costs one miss when it is wrong, and the sixth loses', () => {
    expect(after('otter', ['guess other'])).to.deep.include({ over: false, misses: 1, guesses: [] });
    expect(after('otter', [...'ABCDF', 'guess other']).outcomes).to.eql(['lost']);
  });

  it('is not taken twice, with no letters or after the end', () => {
    for (const moves of [['guess other', 'guess OTHER'], ['guess '], ['guess 12'], ['guess otter', 'guess fox']])
      expect(() => after('otter', moves), moves.join()).to.throw('moves[');
  });

  it('is not among the legal moves, and raises the record’s version', () => {
    expect(hangmanRules.legalMoves(after('otter', []))).to.eql([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'quit']);
    expect([['O'], ['guess fox', 'O']].map((moves) => recordOf('otter', moves).version)).to.eql([1, 3]);
  });

  it('is dodged while another word fits, and the computer never goes back to it', () => {
    const seats = [PERSON, { kind: 'computer', level: 'perfect' }];
    expect(dodgingMove(after('cat', ['guess cat'], seats), ['cat', 'dog'])).to.equal('word dog');
    const moves = ['guess cat', 'word dog', 'guess dog'];
    expect(dodgingMove(after('cat', moves, seats), ['cat', 'dog'])).to.equal('word dog');
    expect(after('cat', [...moves, 'word dog'], seats).outcomes).to.eql(['won', 'lost']);
    expect(() => after('cat', [...moves, 'word cat'], seats)).to.throw('not legal');
  });
});

describe('The level for young children', () => {
  it('has only short words of the bank', async () => {
    const words = new Set((await loadBank()).map(({ word }) => word));
    expect(YOUNG_WORDS.filter((word) => !words.has(word) || word.length > 5)).to.eql([]);
  });

  it('shows the clue from the start', async () => {
    const options = await wordFromBank({ seed: 'a', category: 'science', played: {} }, 'young');
    expect(YOUNG_WORDS).to.include(options.word);
    expect(replay(newRecord(hangmanRules, 'a', options, [PERSON])).clueShown).to.equal(true);
  });
});
