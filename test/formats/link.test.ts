import { expect } from 'chai';
import fc from 'fast-check';
import { findLink, LinkError, MAX_LINK_BYTES, packLink, unpackLink } from '../../src/formats/link.js';
import { refusalOf } from './refusal.js';

const VALUE = { game: 'hangman', options: { word: 'piñata' }, moves: ['A', 'E', 'clue'] };
const problemOf = async (text) => (await refusalOf(unpackLink(text))).problem;

/** Follows docs/word-lists.md rather than the source, and can make what packLink will not. */
async function forge(json, version = '1') {
  const base36 = (number, width) => number.toString(36).padStart(width, '0').slice(-width);
  const hash = (text) => [...text].reduce((sum, c) => Math.imul(sum ^ c.charCodeAt(0), 16777619), 2166136261) >>> 0;
  const deflated = new Blob([json]).stream().pipeThrough(new CompressionStream('deflate-raw'));
  const base64 = btoa(String.fromCharCode(...new Uint8Array(await new Response(deflated).arrayBuffer())));
  const body = base64.replaceAll('=', '').replaceAll('Z', 'Z0').replaceAll('+', 'Z1').replaceAll('/', 'Z2');
  const head = version + base36(body.length, 5);
  return head + base36(hash(head), 2) + base36(hash(body), 7) + body;
}

describe('links', () => {
  let link;
  before(async () => (link = await packLink(VALUE)));

  it('carry any JSON value in letters and digits, in runs that chat apps will link', () =>
    fc.assert(
      fc.asyncProperty(fc.jsonValue({ stringUnit: 'binary' }), async (value) => {
        const packed = await packLink(value);
        expect(packed).to.match(/^([\dA-Za-z]{120}-)*[\dA-Za-z]{1,120}$/);
        expect(JSON.stringify(await unpackLink(packed))).to.equal(JSON.stringify(value));
      }),
      { seed: 1 },
    ));

  it('are found in a whole message, wrapped, or inside a mail scanner’s address', async () => {
    const url = `https://example.org/parlour/challenge#${link}`;
    const messages = [
      url,
      `We're #1!\n${url}.\nSent from my phone`,
      url.replace(/.{30}(?=.{10}$)/, '$&\n'),
      `https://safe.example/?url=${encodeURIComponent(url)}&data=1`,
    ];
    for (const message of messages) expect(await findLink(message)).to.eql({ packed: link, value: VALUE });
    expect(await findLink('otter - a #1 swimmer')).to.equal(undefined);
  });

  it('carry a value of many chunks', async () => {
    const value = Array.from({ length: 20_000 }, (_, at) => Math.imul(at, 2654435761));
    expect(await unpackLink(await packLink(value))).to.eql(value);
  });

  it('have the documented format', async () => {
    expect(link).to.equal(await forge(JSON.stringify(VALUE)));
  });

  it('are read after what mail and chat apps do to them', async () => {
    const wrapped = link.replace(/.{20}/g, '$&\r\n> ');
    for (const text of [
      ...['.', ').', '!!', '”', '%', '%E2%80', '&utm_source=chat', ' see you at 5'].map((junk) => link + junk),
      `#${link}`,
      wrapped,
      encodeURIComponent(wrapped),
      encodeURIComponent(encodeURIComponent(wrapped)),
      link.replace(/./g, (letter) => `%${letter.charCodeAt(0).toString(16)}`),
    ]) {
      expect(await unpackLink(text), text).to.eql(VALUE);
    }
  });

  it('are called cut short wherever they are cut', async () => {
    for (let end = 0; end < link.length; end++) expect(await problemOf(`${link.slice(0, end)}…`)).to.equal('short');
  });

  it('are called damaged whichever character changes', async () => {
    for (let at = 0; at < link.length; at++) {
      const changed = link.slice(0, at) + (link[at] === '7' ? '8' : '7') + link.slice(at + 1);
      expect(await problemOf(changed), changed).to.equal('damaged');
    }
    expect(await problemOf(await forge('{"no JSON'))).to.equal('damaged');
  });

  it('say when a newer version made them', async () => {
    expect((await refusalOf(unpackLink(await forge('1', '2')))).message).to.include('newer version');
  });

  it('hold no more than the limit', async () => {
    const fitting = 'a'.repeat(MAX_LINK_BYTES - 2);
    expect(await unpackLink(await packLink(fitting))).to.have.length(fitting.length);
    expect((await refusalOf(packLink(`${fitting}a`))).problem).to.equal('large');
    expect(await problemOf(await forge(`"${fitting}a"`))).to.equal('large');
  });

  it('hold nothing that is nested over 16 deep, though text may have any brackets', async () => {
    const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
    expect(JSON.stringify(await unpackLink(await forge(nested(16))))).to.equal(nested(16));
    for (const depth of [17, 4_000_000]) expect(await problemOf(await forge(nested(depth)))).to.equal('deep');
    const texts = ['\\', `"${'['.repeat(40)}`, Array(40).fill([])];
    expect(await unpackLink(await packLink(texts))).to.eql(texts);
  });

  it('give the original value or a refusal however they are mangled', () => {
    const edit = fc.tuple(fc.nat(link.length), fc.nat(3), fc.string({ maxLength: 3 }));
    return fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) =>
        unpackLink(edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), link)).then(
          (value) => void expect(value).to.eql(VALUE),
          (error) => void expect(error).to.be.instanceOf(LinkError),
        ),
      ),
      { seed: 2, numRuns: 1000 },
    );
  });
});
