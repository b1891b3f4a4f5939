import { expect } from 'chai';
import { decodeText, encodingOf } from '../../src/formats/text.js';
import { raw, UNICODE_ENCODINGS, utf8 } from './bytes.js';

const TEXTS = ['', 'a', 'café\r\npiñata', 'ЁЖИК', 'ΟΔΟΣ', 'שלום', 'ღია', '{"name":"猫 🦦"}', 'lost \uFFFD letter'];

const decode = async (bytes) => decodeText(bytes, await encodingOf(bytes));

describe('text from bytes', () => {
  for (const [name, encode] of Object.entries(UNICODE_ENCODINGS)) {
    it(`reads ${name}`, async () => {
      expect(await Promise.all(TEXTS.map((text) => decode(encode(text))))).to.eql(TEXTS);
    });
  }

  it('reads Windows-1252, even where two of its bytes would pass for UTF-8', async () => {
    expect(await decode(raw('caf\xE9 \x96 \x80 c\x9Cur \x93it\x92s\x94'))).to.equal('café – € cœur “it’s”');
    expect(await decode(raw('\x84Fu\xDF\x93'))).to.equal('„Fuß“');
    expect((await decode(raw(`${'x'.repeat(100_000)}\xE9`))).at(-1)).to.equal('é');
  });

  it('keeps to UTF-8 when a file is cut in the middle of a letter', async () => {
    expect(await decode(utf8('piñata café').slice(0, -1))).to.equal('piñata caf\uFFFD');
  });

  it('reads only the part of a buffer that it is given', async () => {
    expect(await decode(utf8('xxcaféxx').subarray(2, 7))).to.equal('café');
  });

  it('reads a few Western words as Western, and Cyrillic as Cyrillic', async () => {
    for (const text of ['café', 'città;city\nperché;why\n', 'naïve\nfiancée\npiñata', 'þú\nég\nblóð'])
      expect(await decode(raw(text))).to.equal(text);
    expect(await decode(raw('\xB8\xE6\xE8\xEA\n\xEA\xEE\xF2'))).to.equal('ёжик\nкот');
  });

  it('reads long UTF-8 wherever its letters fall', async () => {
    for (const text of ['も', 'ქ'].flatMap((letter) => ['', 'a', 'ab'].map((start) => start + letter.repeat(12_000))))
      expect(await decode(utf8(text))).to.equal(text);
  });
});
