import { expect } from 'chai';
import { binaryKindOf, decodeText } from '../../src/formats/text.js';
import { raw, UNICODE_ENCODINGS, utf8 } from './bytes.js';

const TEXTS = ['', 'a', 'café\r\npiñata', 'ЁЖИК', 'ΟΔΟΣ', 'שלום', 'ღია', '{"name":"猫 🦦"}', 'lost \uFFFD letter'];

describe('decodeText', () => {
  for (const [name, encode] of Object.entries(UNICODE_ENCODINGS)) {
    it(`reads ${name}, and takes it for text`, () => {
      expect(TEXTS.map((text) => decodeText(encode(text)))).to.eql(TEXTS);
      expect(TEXTS.filter((text) => binaryKindOf(encode(text)))).to.eql([]);
    });
  }

  it('reads Windows-1252, even where two of its bytes would pass for UTF-8', () => {
    expect(decodeText(raw('caf\xE9 \x96 \x80 c\x9Cur \x93it\x92s\x94'))).to.equal('café – € cœur “it’s”');
    expect(decodeText(raw('\x84Fu\xDF\x93'))).to.equal('„Fuß“');
    expect(decodeText(raw(`${'x'.repeat(10_000)}\xE9`)).at(-1)).to.equal('é');
  });

  it('keeps to UTF-8 when a file is cut in the middle of a letter', () => {
    expect(decodeText(utf8('piñata café').slice(0, -1))).to.equal('piñata caf\uFFFD');
  });

  it('reads only the part of a buffer that it is given', () => {
    expect(decodeText(utf8('xxcaféxx').subarray(2, 7))).to.equal('café');
  });
});

describe('binaryKindOf', () => {
  const FILES = [
    ['workbook', 'PK\x03\x04\x14\0[Content_Types].xml\0PK\x03\x04xl/workbook.xml'],
    ['workbook', 'PK\x03\x04\x14\0mimetypeapplication/vnd.oasis.opendocument.spreadsheet'],
    ['document', 'PK\x03\x04\x14\0[Content_Types].xml\0PK\x03\x04word/document.xml'],
    ['office', '\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1'],
    ['archive', 'PK\x03\x04\x14\0words.txt'],
    ['archive', '\x1F\x8B\x08\0'],
    ['pdf', '%PDF-1.7\n'],
    ['rtf', '{\\rtf1\\ansi otter}'],
    ['image', '\x89PNG\r\n\x1A\n'],
    ['image', '\xFF\xD8\xFF\xE0'],
    ['image', '\0\0\0\x18ftypheic'],
    ['unknown', '\0'.repeat(100)],
    ['unknown', String.fromCharCode(...Array.from({ length: 999 }, (_, at) => (at * 37) % 251))],
    [undefined, 'PK\r\nBMX\r\nGIF'],
    [undefined, 'otter\0\nbadger\x1A'],
  ];
  for (const [kind, start] of FILES) {
    it(`takes ${JSON.stringify(start.slice(0, 12))} for ${kind ?? 'text'}`, () => {
      expect(binaryKindOf(raw(start))).to.equal(kind);
    });
  }
});

describe('A long UTF-8 file', () => {
  it('is text wherever its letters fall', () => {
    for (const letter of 'もქ')
      for (const start of ['', 'a', 'ab'])
        expect(binaryKindOf(new TextEncoder().encode(start + letter.repeat(3000)))).to.equal(undefined);
  });
});
