import { expect } from 'chai';
import { newRecord } from '../../../src/core/rules.js';
import { withoutWord } from '../../../src/games/hangman/text/clue.js';
import { ALPHABETS } from '../../../src/games/hangman/languages/alphabets.js';
import { keysOfList, proposeLanguage } from '../../../src/games/hangman/languages/language.js';
import { capitalOf, keysFor } from '../../../src/games/hangman/logic/alphabet.js';
import { hangmanRules, viewOf } from '../../../src/games/hangman/logic/rules.js';
import { replay } from '../../../src/games/logic.js';

/** The game of a list's first word. */
const recordOf = (words, lesson = {}) =>
  newRecord(hangmanRules, 's', { word: words[0], ...keysOfList(words, lesson)(words[0]) }, [{ kind: 'person' }]);
const after = (words, moves, lesson) => replay({ ...recordOf(words, lesson), moves: [...moves] });
const shown = (state) =>
  viewOf(state)
    .pattern.map((key) => key ?? '_')
    .join('');
const keysOf = (words, lesson) => after(words, '', lesson).alphabet.join('');

describe('The keys of a list', () => {
  it('are its language’s whole alphabet, the same for every word', () => {
    expect(keysOf(['сова', 'кіт']))
      .to.equal('АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ')
      .and.equal(keysOf(['кіт', 'сова']));
    expect(keysOf(['gato', 'niño'])).to.equal('ABCDEFGHIJKLMNÑOPQRSTUVWXYZ');
    expect(keysOf(['dişi', 'dışı'])).to.equal('ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ');
    expect(keysOf(['kot'], { language: 'pl' })).to.include('Ą');
    expect(keysOf(['сәлам'], { language: 'tt' })).to.have.length(39);
  });

  it('gain a letter that one of its words needs, and follow a word into another script', () => {
    expect(keysOf(['kapı', 'taxi'])).to.include('X');
    expect(keysOf(['ЁЖИК', 'otter', 'fox'])).to.have.length(33);
  });

  it('leave a plain English record at version 1, and raise any other', () => {
    expect(recordOf(['café', 'otter', 'fox'])).to.deep.include({ version: 1, options: { word: 'café' } });
    expect(recordOf(['niño']).version).to.equal(3);
    expect(() => replay({ ...recordOf(['niño']), version: 2 })).to.throw('version');
  });

  it('must cover the word of a record', () => {
    for (const alphabet of [undefined, 'A B', 'ね  こ'])
      expect(() => replay({ ...recordOf(['ねこ']), options: { word: 'ねこ', alphabet } })).to.throw('options.alphabet');
  });

  it('find every letter of every language, each by one key', () => {
    for (const [language, letters] of Object.entries(ALPHABETS))
      for (const accents of [false, true]) {
        const state = after([letters[0]], '', { language, accents });
        expect(new Set(state.alphabet).size, language).to.equal(state.alphabet.length);
        for (const letter of letters.replaceAll(' ', ''))
          expect(keysFor(letter, state), language + letter).to.have.length(1);
      }
  });
});

describe('The language of a list', () => {
  it('is the device’s among those that have all its letters, and else the commoner', () => {
    const swedish = ['björn', 'häst', 'hund'];
    expect([[], ['sv'], ['pl', 'fi', 'sv']].map((spoken) => proposeLanguage(swedish, undefined, spoken))).to.eql([
      'de',
      'sv',
      'fi',
    ]);
    expect(proposeLanguage(['Straße', 'Bär'], undefined, ['sv'])).to.equal('de');
    expect(proposeLanguage(swedish, 'de', ['sv'])).to.equal('de');
    expect(proposeLanguage(['کتاب', 'پانی'], undefined, ['ur'])).to.equal('ur');
    expect(proposeLanguage(['fish', 'chips'], undefined, ['tr'])).to.equal('en');
  });

  it('has all its keys in Kyrgyz, Urdu and Latin', () => {
    expect([...keysOf(['көл'], { language: 'ky' })])
      .to.have.length(36)
      .and.include.members([...'ВФЦЩЬ']);
    expect([...keysOf(['کتاب'], { language: 'ur' })]).to.include.members([...'ںآ']);
    expect(keysOf(['rēgīna', 'vīlla', 'lūna'])).to.equal('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
  });
});

describe('A word in another language', () => {
  it('keeps the Turkish i and ı apart', () => {
    const state = after(['dişi', 'dışı'], 'Iİ');
    expect([shown(state), state.misses]).to.eql(['_İ_İ', 1]);
    expect(state.tiles.map(({ text }) => capitalOf(text, state.alphabet)).join('')).to.equal('DİŞİ');
  });

  it('is guessed by jamo in Korean', () => {
    expect(shown(after(['바다'], 'ㅏ'))).to.equal('_ㅏ_ㅏ');
    expect(after(['닭'], 'ㄷㅏㄹㄱ').outcomes).to.eql(['won']);
  });

  it('is guessed by letter in Devanagari, Persian, Arabic and kana', () => {
    for (const [word, keys] of Object.entries({
      पानी: 'पन',
      پدر: 'پدر',
      ٱسْم: 'اسم',
      がっこう: 'かつこう',
      コーヒー: 'コヒ',
    }))
      expect(after([word], keys), word).to.deep.include({ outcomes: ['won'], misses: 0 });
  });

  it('has keys for accents only where they count', () => {
    expect(shown(after(['élève'], 'E'))).to.equal('E_E_E');
    expect(shown(after(['élève'], 'E', { accents: true }))).to.equal('____E');
    expect(shown(after(['élève'], 'É', { accents: true }))).to.equal('É____');
    expect(keysOf(['fox', 'café'], { accents: true, language: 'en' })).to.include('DEÉF');
  });
});

describe('A clue that holds its word', () => {
  it('hides it', () => {
    for (const [word, clue, hidden] of [
      ['because', 'Because I ran, because.', '____ I ran, ____.'],
      ['friend', 'My friends', 'My ____s'],
      ['at', 'The cat is at home', 'The cat is ____ home'],
      ['C++ (old)', 'Not c++ (old)', 'Not ____'],
      ["don't", 'I don’t', 'I ____'],
      ['ilik', 'İlik açtı', '____ açtı'],
      ['ねこ', 'くろねこです', 'くろ____です'],
    ])
      expect(withoutWord(clue, word)).to.equal(hidden);
  });
});
