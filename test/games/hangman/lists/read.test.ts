import { expect } from 'chai';
import fc from 'fast-check';
import { keysOfList } from '../../../../src/games/hangman/languages/language.js';
import { MAX_LIST_BYTES } from '../../../../src/games/hangman/lists/entry.js';
import { readWordList } from '../../../../src/games/hangman/lists/read.js';
import { hangmanRules, isHit } from '../../../../src/games/hangman/logic/rules.js';
import { raw, utf8 } from '../../../formats/bytes.js';
import { refusalOf } from '../../../formats/refusal.js';
import { listText } from './arbitraries.js';

function expectWinnable(entry) {
  let state = hangmanRules.start({ ...entry, ...keysOfList([entry.word], {})(entry.word) }, [{ kind: 'person' }]);
  for (const key of state.alphabet) if (!state.over && isHit(state, key)) state = hangmanRules.play(state, key);
  expect(state.outcomes, entry.word).to.eql(['won']);
}

const messageFor = async (input) => (await refusalOf(readWordList(input))).message;
const manyWords = (length) => Array.from({ length }, (_, at) => `w${at}`);

describe('readWordList', () => {
  it('keeps awkward words as typed, and each can be won', async () => {
    const words = ['LOW-LEVEL', 'ISO9000', 'CAFÉ', 'STRAßE', 'PIÑATA', 'ЁЖИК', 'ΟΔΟΣ'];
    const { entries } = await readWordList(utf8(words.join('\n')));
    expect(entries).to.eql(words.map((word) => ({ word })));
    entries.forEach(expectWinnable);
  });

  it('accepts only what can be won, whatever the text', async () => {
    let accepted = 0;
    const property = fc.asyncProperty(listText, async (text) => {
      const { entries, skipped } = await readWordList(`\n${text.replaceAll('%PDF', '')}`);
      entries.forEach(expectWinnable);
      accepted += entries.length;
      for (const { line } of skipped) expect(line).to.be.within(2, text.split(/[\n-\r\x85\u2028\u2029]/).length + 1);
    });
    await fc.assert(property, { seed: 3, numRuns: 1500 });
    expect(accepted).to.be.above(1000);
  });

  it('says why each line is skipped', async () => {
    const lines = [
      'word,clue,category',
      `${'a'.repeat(60)},${'b'.repeat(300)},${'c'.repeat(80)}`,
      'a'.repeat(61),
      '',
      `dog,,${'c'.repeat(81)}`,
      '',
      'low-level',
      'Low-Level',
      '12345',
      '猫',
      'ЁЖИK',
      'hen,Cl\0ucks',
      ',Lost',
      'cow,Moos,Fa\0rm',
    ];
    const { entries, skipped } = await readWordList(lines.join('\r\n'));
    expect(entries).to.have.length(2);
    expect(skipped.map(({ line, reason }) => `${line} ${reason}`)).to.eql([
      `3 “${'a'.repeat(30)}…” is longer than 60 characters.`,
      '5 The category for “dog” is longer than 80 characters.',
      '8 “Low-Level” is already on line 7.',
      '9 “12345” has no letters to guess.',
      '10 “猫” has the letter 猫, for which there is no set of keys.',
      '11 “ЁЖИK” mixes letters of different alphabets.',
      '12 The clue for “hen” has an unreadable character.',
      '13 There is no word on this line.',
      '14 The category for “cow” has an unreadable character.',
    ]);
  });

  it('cuts a clue that is too long, says so, and keeps its word', async () => {
    const { entries, skipped, notices } = await readWordList(`cat\t${'b'.repeat(298)}🦦c\nfox\t${'d'.repeat(300)}`);
    expect(entries).to.eql([
      { word: 'cat', clue: `${'b'.repeat(298)}…` },
      { word: 'fox', clue: 'd'.repeat(300) },
    ]);
    expect([skipped, notices]).to.eql([[], ['The clue for “cat” is cut to 300 characters.']]);
  });

  it('does not take words for the start of another kind of file', async () => {
    expect((await readWordList(raw('PK\r\nBMX\r\nGIF'))).entries).to.have.length(3);
  });

  it('names a file that is no list, and says what to do', async () => {
    for (const [start, name] of [
      ['PK\x03\x04xl/workbook.xml', 'damaged'],
      ['\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1', '.xls or .doc file, or has a password. Save it as .xlsx or .docx'],
      [
        `PK\x03\x04${'\0'.repeat(26)}mimetypeapplication/vnd.oasis.opendocument.spreadsheet`,
        '.ods or .odt). Save it as .xlsx',
      ],
      ['\xFF\xD8\xFF\xE0', 'image'],
      ['II*\0', 'image'],
      ['\x1F\x8B\x08\0', 'archive'],
      ['Rar!\x1A\x07', 'archive'],
      ['\0\0\0\x18ftypheic', 'image'],
      [`%PDF-1.4${' '.repeat(MAX_LIST_BYTES)}`, 'PDF'],
      ['{\\rtf1 otter}', 'RTF'],
      ['\x89PNG\r\n', 'image'],
      ['<!DOCTYPE html><p>otter', 'web page'],
      ['{ "games": [] }', 'JSON'],
      ['["otter", "fox', 'JSON'],
      [`["otter",${'['.repeat(9e5)}${']'.repeat(9e5)}]`, 'over 64 deep'],
      [String.fromCharCode(...Array.from({ length: 999 }, (_, at) => (at * 37) % 251)), 'not text'],
      ['\0'.repeat(100), 'not text'],
    ]) {
      expect(await messageFor(raw(start)))
        .to.include(name)
        .and.include('paste');
    }
  });

  it('takes 20,000 entries and no more', async () => {
    expect((await readWordList(['word,clue', ...manyWords(20_000)].join('\n'))).entries).to.have.length(20_000);
    expect(await messageFor(manyWords(20_001).join('\n'))).to.include('20,000');
    expect(await messageFor(manyWords(100_000).join(', '))).to.include('20,000');
  });

  it('takes 2 MB and no more, counted in bytes', async () => {
    const full = 'otter'.padEnd(MAX_LIST_BYTES);
    expect((await readWordList(full)).entries).to.eql([{ word: 'otter' }]);
    expect(await messageFor(utf8(`${full} `))).to.include('2 MB');
    expect(await messageFor(full.replace('e', 'é'))).to.include('2 MB');
  });
});
