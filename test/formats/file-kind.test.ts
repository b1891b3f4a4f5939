import { expect } from 'chai';
import { binaryKindOf } from '../../src/formats/file-kind.js';
import { raw } from './bytes.js';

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
    [undefined, 'PK\r\nBMX\r\nGIF'],
    [undefined, 'otter\0\nbadger\x1A'],
  ];
  for (const [kind, start] of FILES) {
    it(`takes ${JSON.stringify(start.slice(0, 12))} for ${kind ?? 'text'}`, () => {
      expect(binaryKindOf(raw(start))).to.equal(kind);
    });
  }
});
