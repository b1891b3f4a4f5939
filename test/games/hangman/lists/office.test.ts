import { expect } from 'chai';
import { unzipSync, zipSync } from 'fflate';
import { readWordList } from '../../../../src/games/hangman/lists/read.js';
import { utf8 } from '../../../formats/bytes.js';
import { refusalOf } from '../../../formats/refusal.js';
import { listsOf } from './expect-list.js';

const fixture = async (name) => new Uint8Array(await (await fetch(`/test/fixtures/word-lists/${name}`)).arrayBuffer());
const changed = async (name, parts) => zipSync({ ...unzipSync(await fixture(name)), ...parts });
const messageFor = async (bytes) => (await refusalOf(readWordList(await bytes))).message;

const withCells = (cells) =>
  changed('weeks.xlsx', {
    'xl/worksheets/sheet1.xml': utf8(
      `<worksheet><sheetData>${Object.entries(cells)
        .map(([at, text]) => `<row r="${/\d+/.exec(at)}"><c r="${at}" t="inlineStr"><is><t>${text}</t></is></c></row>`)
        .join('')}</sheetData></worksheet>`,
    ),
  });

describe('a workbook', () => {
  it('offers each sheet that has words, with the values of formulas and truth values as words', async () => {
    const list = await readWordList(await fixture('sheets.xlsx'));
    expect(listsOf(list)).to.eql([
      'Birds: heron=Wades in rivers robin=Has a red chest false=Not true',
      'Trees: willow birch heron ready, steady, go',
    ]);
    expect(list.skipped).to.eql([{ line: 3, reason: '“heron” is already on line 2.', sheet: 'Trees' }]);
  });

  it('leaves out a sheet that is hidden, or is a chart', async () => {
    const parts = unzipSync(await fixture('sheets.xlsx'));
    for (const [part, from, to] of [
      ['xl/workbook.xml', 'name="Birds"', 'name="Birds > 1" state="hidden"'],
      ['xl/workbook.xml', 'name="Birds"', 'name="Birds" state="veryHidden"'],
      ['xl/_rels/workbook.xml.rels', /relationships\/worksheet"(?= Target="[^"]*sheet1)/, 'relationships/chartsheet"'],
    ]) {
      const xml = new TextDecoder().decode(parts[part]).replace(/ state="visible"/g, '');
      const { entries } = await readWordList(await changed('sheets.xlsx', { [part]: utf8(xml.replace(from, to)) }));
      expect(entries.map(({ word }) => word)).to.eql(['willow', 'birch', 'heron', 'ready, steady, go']);
    }
  });

  it('has weeks in merged cells', async () => {
    expect(listsOf(await readWordList(await fixture('weeks.xlsx')))).to.eql([
      'Week 1: knee=Leg joint knot=Tied rope',
      'Week 2: comb=For hair lamb=Young sheep',
    ]);
  });

  it('counts its lines as rows, and may be empty', async () => {
    const { entries, skipped } = await readWordList(await withCells({ A2: 'otter', A5: '123', A6: '"Hi" there' }));
    expect([entries, skipped.map(({ line }) => line)]).to.eql([[{ word: 'otter' }, { word: '"Hi" there' }], [5]]);
    expect((await readWordList(await withCells({}))).entries).to.eql([]);
  });

  it('is refused when a stray cell makes it vast', async () => {
    expect(await messageFor(withCells({ A1: 'otter', XFD1048576: 'x' }))).to.match(/too large.*2 million cells/);
  });
});

describe('a Word document', () => {
  it('has a list under each heading, whatever the formatting within a word', async () => {
    const list = await readWordList(await fixture('headings.docx'));
    expect(listsOf(list)).to.eql(['Week 1: knee knot', 'Week 2: silent b: comb lamb']);
  });

  it('has a table with merged cells among its paragraphs', async () => {
    expect(listsOf(await readWordList(await fixture('table.docx')))).to.eql([
      'Week 1: knee=Leg joint knot=Tied with rope',
      'Week 2: comb=For hair lamb="Baa" it says',
    ]);
  });

  it('has a week of words in each cell', async () => {
    expect(listsOf(await readWordList(await fixture('cells.docx')))).to.eql([
      'Week 1: knee knot wrap',
      'Week 2: comb lamb',
    ]);
  });

  it('may have pictures that are larger than any list', async () => {
    const bytes = await changed('cells.docx', { 'word/media/image1.png': [new Uint8Array(13e6), { level: 0 }] });
    expect((await readWordList(bytes)).entries).to.have.length(5);
  });
});

describe('an archive', () => {
  it('is refused when it unpacks past the limit, even if it understates its size', async () => {
    const bomb = await changed('table.docx', { 'word/document.xml': new Uint8Array(13e6).fill(32) });
    expect(await messageFor(bomb)).to.include('12 MB');
    const view = new DataView(bomb.buffer);
    for (let at = 0; at < bomb.length - 4; at++) if (view.getUint32(at, true) === 13e6) view.setUint32(at, 100, true);
    expect(await messageFor(bomb)).to.include('damaged');
  });

  it('is refused when it is cut short, or is neither kind', async () => {
    expect(await messageFor((await fixture('sheets.xlsx')).slice(0, 3000))).to.include('cut short');
    expect(await messageFor(zipSync({ 'words.txt': utf8('otter') }))).to.include('not an Excel workbook');
  });
});
