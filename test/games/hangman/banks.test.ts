import { expect } from 'chai';
import { stateOf } from '../../../src/core/rules.js';
import { coach, review } from '../../../src/games/hangman/advice.js';
import { wordFromBank } from '../../../src/games/hangman/dealing.js';
import { keysOfBank } from '../../../src/games/hangman/languages/keys-of-bank.js';
import { keysFor } from '../../../src/games/hangman/logic/alphabet.js';
import { hangmanRules } from '../../../src/games/hangman/logic/rules.js';
import { BANK_TAGS, bankFor, loadBankFor, loadOtherBank } from '../../../src/games/hangman/words/banks.js';
import { dailyRecord } from '../../../src/games/hangman/words/daily.js';
import { wordsFor } from '../../../src/screens/games/ladder/deal.js';
import { TABLES } from '../../../src/screens/games/ladder/tables.js';

const PERSON = { kind: 'person' };
const start = (options) => hangmanRules.start(options, [PERSON]);

describe('The banks of other languages', () => {
  for (const tag of BANK_TAGS.slice(1))
    it(`${tag}: has one set of keys, which finds every word, and words for each table of the ladder`, async () => {
      const entries = await loadBankFor(tag);
      expect(new Set(entries.map(({ language, alphabet }) => `${language} ${alphabet}`)).size).to.equal(1);
      for (const entry of entries) {
        const keys = new Set(start(entry).tiles.map(({ keys }) => keys[0]));
        const end = [...keys].reduce((state, key) => hangmanRules.play(state, key), start(entry));
        expect(end.outcomes, entry.word).to.eql(['won']);
      }
      for (const table of TABLES.filter(({ game, opponent }) => game === 'hangman' && !opponent))
        expect(wordsFor(table, entries).length, table.id).to.be.above(15);
    });

  it('give Ñ a key, fold accents, and find every form of an Arabic letter', async () => {
    const keysIn = async (tag, letters) => {
      const state = start((await loadBankFor(tag))[0]);
      return [...letters].flatMap((letter) => keysFor(letter, state)).join('');
    };
    expect(await keysIn('es', 'ñnáü')).to.equal('ÑNAU');
    expect(await keysIn('pt', 'çãê')).to.equal('CAE');
    expect(await keysIn('de', 'äß')).to.equal('AS');
    expect(await keysIn('ar', 'ةىءأإآؤئ')).to.equal('تيءاااوي');
  });

  it('name their language even where Parlour has no alphabet for it', () => {
    expect(keysOfBank('tlh', ['targh']).language).to.equal('tlh');
  });

  it('are chosen by the first language that has one', () => {
    expect([bankFor('es-MX', 'fr'), bankFor('tr', 'fr'), bankFor('EN', 'fr'), bankFor('', 'tr')]).to.eql([
      'es',
      'fr',
      'en',
      'en',
    ]);
  });

  it('deal young children their own words, with the clue shown', async () => {
    const options = await wordFromBank({ seed: 'a', category: 'space', played: {} }, 'young', ['fr']);
    expect(options).to.include({ language: 'fr', difficulty: 'young', clueShown: true });
    expect(options).to.have.keys('word', 'category', 'difficulty', 'clue', 'language', 'alphabet', 'clueShown');
    expect((await loadOtherBank('fr')).young.map(({ word }) => word)).to.include(options.word);
  });

  it('have daily words that are frozen, and do not repeat for a year', async () => {
    const digests = {};
    for (const tag of ['ar', 'de', 'es', 'fr', 'pt']) {
      const { daily } = await loadOtherBank(tag);
      expect(new Set(daily).size).to.be.above(366);
      const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(`${daily.join('\n')}\n`));
      digests[tag] = new DataView(digest).getUint32(0).toString(16).padStart(8, '0');
      expect((await dailyRecord(daily.length + 1, 'seed', PERSON, tag)).options).to.include({
        word: daily[1],
        language: tag,
      });
    }
    expect(digests).to.eql({ ar: '0c2919d3', de: 'c0c1daa1', es: '4de7acc5', fr: '1cc8c780', pt: '1a98ac54' });
  });

  it('are never judged by English, even in a word that English has too', async () => {
    const options = (await loadBankFor('fr')).find(({ word }) => word === 'chat');
    const record = { game: 'hangman', version: 3, seed: 'a', options, seats: [PERSON], moves: ['Z', 'A'] };
    expect((await coach(stateOf(hangmanRules, record))).plays).to.eql([]);
    const { notes } = await review(record);
    expect(notes.map(({ grade, mark }) => [grade, mark])).to.eql([
      ['ungraded', undefined],
      ['hit', undefined],
    ]);
  });
});
