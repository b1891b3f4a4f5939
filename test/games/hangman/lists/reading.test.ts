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

  it('says when it has taken a doubtful line for a header, or left out front matter', async () => {
    expect(await readWordList('Animal,Clue\nfox,Sly')).to.deep.include({
      skipped: [],
      notices: ['Line 1 is read as a header.'],
    });
    expect((await readWordList('word\nfox')).notices).to.eql(['“word” is read as a word, not a header.']);
    expect((await readWordList('---\ntags: a, b\n---\nfox')).notices).to.eql([
      'Lines 1 to 3 are about the file, and are left out.',
    ]);
  });

  it('takes each clue from the next line', async () => {
    const [pairs, wanted] = [
      ['RAM\nLost at power off, sadly.', 'CPU:\nthe chip - it runs programs'],
      ['RAM=Lost at power off, sadly.', 'CPU=the chip - it runs programs'],
    ];
    for (const text of [
      pairs.join('\n'),
      pairs.join('\n\n'),
      pairs.join('\n').replaceAll('\n', '\n\n'),
      `Our computers\n\n${pairs.join('\n\n')}`,
      `Week 1\n${pairs.join('\n# Week 2\n')}`,
    ])
      expect(await read(text, { clueBelow: true }), text).to.eql(wanted);
    expect(await read(`Bits\n${pairs.join('\n')}`, { clueBelow: true, header: true })).to.eql(wanted);
    expect(await read('chat\ncat\nchien\ndog', { clueBelow: true, columns: ['clue', 'word'] })).to.eql([
      'cat=chat',
      'dog=chien',
    ]);
  });

  it('ends a word at its first comma', async () => {
    const endsAtComma = true;
    expect(await read('rosa, rosae, f. - rose\nlaetus, -a, -um - happy, glad', { endsAtComma })).to.eql([
      'rosa=rose',
      'laetus=happy, glad',
    ]);
    expect(await read('die Wolke, -n\tcloud\nder Baum, ¨-e\ttree', { endsAtComma })).to.eql([
      'die Wolke=cloud',
      'der Baum=tree',
    ]);
    expect(await read('rosa, rosae, f.\nmurus, muri, m.', { endsAtComma })).to.eql([
      'rosa=rosae, f.',
      'murus=muri, m.',
    ]);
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
      clueBelow: 1,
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
      'rēgīna\nvīlla\nfābula': 'la',
      'whānau\nkōrero': 'mi',
      'māja\nčūska': 'lv',
      'آنکھ\nماں\nکتاب': 'ur',
      'Turkish,English\ntaxi,taxi\nkapı,door': 'tr',
      'English,Italian\ncat,gatto': 'en',
      'Italian,English\ngatto,cat': 'it',
    }))
      expect((await readWordList(text)).language, text).to.equal(language);
  });
});
