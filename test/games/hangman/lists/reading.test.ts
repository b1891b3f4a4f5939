import { expect } from 'chai';
import fc from 'fast-check';
import { readWordList } from '../../../../src/games/hangman/lists/read.js';
import { raw } from '../../../formats/bytes.js';
import { refusalOf } from '../../../formats/refusal.js';
import { listText } from './arbitraries.js';

const read = async (input, reading) =>
  (await readWordList(input, reading)).entries.map((entry) => Object.values(entry).join('='));

describe('the reading of a list', () => {
  it('is returned, with a notice for each column that is not used', async () => {
    const { reading, notices } = await readWordList('No.;Word;Example sentence;Week\n1;because;I ran.;4\n2;fox;;4;new');
    expect(reading).to.eql({ separator: ';', header: true, columns: ['ignore', 'word', 'clue', 'ignore', 'ignore'] });
    expect(notices).to.eql(['Column “No.” is not used.', 'Column “Week” is not used.', 'Column 5 is not used.']);
  });

  it('takes any separator', async () => {
    for (const separator of ['///', '.*', ' ', '"'])
      expect(await read(`cat${separator}a,b\ndog${separator}c`, { separator })).to.eql(['cat=a,b', 'dog=c']);
    expect(await read('ready, steady\nup - down', { separator: 'none' })).to.eql(['ready, steady', 'up - down']);
  });

  it('takes a header, or none', async () => {
    expect(await read('Tier,Was\nHund,dog', { header: true })).to.eql(['Hund=dog']);
    expect(await read('word,clue\nfox,sly', { header: false })).to.eql(['word=clue', 'fox=sly']);
    expect(await read('Word\nfox', { header: false })).to.eql(['Word', 'fox']);
  });

  it('takes what each column is', async () => {
    const text = 'sing,sang,sung\nfly,flew,flown';
    expect(await read(text, { columns: ['clue', 'ignore', 'word'] })).to.eql(['sung=sing', 'flown=fly']);
    expect(await read(text, { columns: ['word', 'clue', 'clue'] })).to.eql(['sing=sang; sung', 'fly=flew; flown']);
    expect(await read('cat - chat\ndog - chien', { columns: ['clue', 'word'] })).to.eql(['chat=cat', 'chien=dog']);
    expect(await read('cat, dog', { columns: ['word', 'clue'] })).to.eql(['cat=dog']);
    expect(await read('cat - dog', { columns: ['word', 'word'] })).to.eql(['cat', 'dog']);
  });

  it('takes an encoding, and says when it has guessed one', async () => {
    const file = raw('kap\xFD\nku\xFE');
    expect(await read(file, { encoding: 'windows-1254' })).to.eql(['kapı', 'kuş']);
    expect((await readWordList(file)).notices.join()).to.include('encoding');
  });

  it('gives the same list when it is handed back', () =>
    fc.assert(
      fc.asyncProperty(listText, async (typed) => {
        const text = typed.replaceAll('%PDF', '');
        const { entries, reading } = await readWordList(text);
        expect(await readWordList(text, reading)).to.deep.include({ entries, reading });
      }),
      { seed: 5, numRuns: 1000 },
    ));

  it('is refused by name when it is no reading', async () => {
    for (const [field, value] of Object.entries({
      separator: '',
      header: 'yes',
      columns: ['verb'],
      encoding: 'klingon',
    }))
      expect((await refusalOf(readWordList(raw('fox'), { [field]: value }))).message).to.include(field);
  });

  it('proposes a language from all the words, or from the header', async () => {
    for (const [text, language] of Object.entries({
      'otter\ncafé\nice cream': 'en',
      'gato\nniño\nperro': 'es',
      'été\nécole\nchat': 'fr',
      'сова\nдом': 'ru',
      'сова\nкіт': 'uk',
      'сәлам\nҗил': 'tt',
      'dişi\ndışı': 'tr',
      'کتاب\nپدر': 'fa',
      'English,Italian\ncat,gatto': 'en',
      'Italian,English\ngatto,cat': 'it',
    }))
      expect((await readWordList(text)).language, text).to.equal(language);
  });
});
