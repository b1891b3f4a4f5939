import { expect } from 'chai';
import { decodeText, encodingOf } from '../../src/formats/text.js';
import { raw, UNICODE_ENCODINGS, utf8 } from './bytes.js';

const TEXTS = ['', 'a', 'café\r\npiñata', 'ЁЖИК', 'ΟΔΟΣ', 'שלום', 'ღია', '{"name":"猫 🦦"}', 'lost \uFFFD letter'];

const SHORT_LISTS = [
  ['windows-1251', 'кошка собака молоко школа окно яблоко дерево солнце'],
  ['windows-1251', 'кіт сова їжак школа вікно яблуко дерево сонце'],
  ['koi8-r', 'кошка собака молоко школа окно яблоко дерево солнце'],
  ['windows-1253', 'γάτα σκύλος γάλα σχολείο παράθυρο μήλο δέντρο ήλιος'],
  ['windows-1255', 'חתול כלב חלב ספר חלון תפוח עץ שמש'],
  ['windows-1256', 'قطة كلب حليب مدرسة نافذة تفاحة شجرة شمس'],
  ['windows-874', 'แมว สุนัข นม โรงเรียน หน้าต่าง ต้นไม้ ดวงอาทิตย์ น้ำ'],
  ['windows-1254', 'kapı kuş dağ çiçek balık elma okul deniz'],
  ['windows-1254', 'ev ışık güneş okul kedi şeker masa ağaç'],
  ['windows-1250', 'żaba książka słońce jabłko szkoła wąż łóżko świeca'],
  ['windows-1250', 'kočka pes mléko škola řeka jablko růže stůl'],
  ['windows-1257', 'ąžuolas šuo katė žuvis ūkis mėnuo'],
  ['macintosh', 'école élève fenêtre garçon forêt château hôpital été'],
  ['windows-1252', 'école élève fenêtre garçon forêt château hôpital cœur'],
  ['windows-1252', 'Tür Straße Bär Löwe Käse Schlüssel Apfel Hund'],
  ['windows-1252', 'maçã pão coração irmã avô cão gato você'],
  ['windows-1252', 'björn häst åtta sjö träd äpple hund katt'],
  ['windows-1252', 'città perché'],
  ['windows-1252', 'don’t it’s otter “fox”'],
  ['windows-1252', 'naïve fiancée piñata'],
  ['windows-1251', 'ёжик кот'],
];

const decode = async (bytes) => decodeText(bytes, await encodingOf(bytes));

describe('text from bytes', () => {
  for (const [name, encode] of Object.entries(UNICODE_ENCODINGS)) {
    it(`reads ${name}`, async () => {
      // Unmarked UTF-16 is known by its pattern, which takes a few lines to show.
      const texts = /E$/.test(name) ? ['café\r\npiñata', 'кошка;cat\r\nсобака;dog', TEXTS.join('\r\n')] : TEXTS;
      expect(await Promise.all(texts.map((text) => decode(encode(text))))).to.eql(texts);
    });
  }

  for (const [encoding, words] of SHORT_LISTS)
    it(`reads “${words.split(' ')[0]}…” in ${encoding}`, async () => {
      const letters = decodeText(Uint8Array.from(Array(256).keys()), encoding);
      const text = words.replaceAll(' ', '\r\n');
      expect(await decode(Uint8Array.from(text, (letter) => letters.indexOf(letter)))).to.equal(text);
    });

  it('reads Japanese and Korean in their own encodings', async () => {
    expect(
      await decode(
        Uint8Array.from([
          138, 119, 141, 90, 13, 10, 144, 230, 144, 182, 13, 10, 130, 203, 130, 177, 13, 10, 130, 162, 130, 202,
        ]),
      ),
    ).to.equal('学校\r\n先生\r\nねこ\r\nいぬ');
    expect(
      await decode(
        Uint8Array.from([
          185, 217, 180, 217, 13, 10, 179, 170, 186, 241, 13, 10, 199, 208, 177, 179, 13, 10, 187, 231, 176, 250, 13,
          10, 179, 170, 185, 171, 13, 10, 176, 237, 190, 231, 192, 204,
        ]),
      ),
    ).to.equal('바다\r\n나비\r\n학교\r\n사과\r\n나무\r\n고양이');
  });

  it('looks through the whole file', async () => {
    const start = 'otter\n'.repeat(50_000);
    for (const encode of [raw, utf8]) expect(await decode(encode(`${start}café`))).to.equal(`${start}café`);
  });

  it('finds no encoding for what is not text', async () => {
    expect(await encodingOf(new Uint8Array(100))).to.equal(undefined);
  });

  it('keeps to UTF-8 when a file is cut in the middle of a letter', async () => {
    expect(await decode(utf8('piñata café').slice(0, -1))).to.equal('piñata caf\uFFFD');
  });

  it('reads only the part of a buffer that it is given', async () => {
    expect(await decode(utf8('xxcaféxx').subarray(2, 7))).to.equal('café');
  });

  it('reads long UTF-8 wherever its letters fall', async () => {
    for (const text of ['も', 'ქ'].flatMap((letter) => ['', 'a', 'ab'].map((start) => start + letter.repeat(12_000))))
      expect(await decode(utf8(text))).to.equal(text);
  });
});
