import { expect } from 'chai';
import { packLink } from '../../../../src/formats/link.js';
import { checkEntries } from '../../../../src/games/hangman/lists/entry.js';
import { packList, unpackList } from '../../../../src/games/hangman/lists/link.js';
import { refusalOf } from '../../../formats/refusal.js';

const LIST = {
  name: 'Week 4',
  entries: [
    { word: 'otter', clue: 'Swims on its back', category: 'Animals' },
    { word: 'café', clue: 'Sells coffee, tea and cake' },
    { word: 'ЁЖИК', category: 'Animals' },
    { word: 'ice cream' },
  ],
};

/** People keep links: every later version must read this one. */
const FROZEN =
  '10004d3g0q7o7biXcy9CYIxEAbgVY63vtIFnMHCIqQ4zwuEZ2MGXA2uXEHED53CBjPShpf3DE1DzdDDOZ0oUO4BAw3G0D43TLbdLolH3SRbSAcey5SZ02IHKCSPuZ1vs1on6UjJjMlNSPqVVIr92Lqvx3quFxhZ2QVYj3UwaYow7';

describe('a list in a link', () => {
  it('comes back the same, and does not show its words', async () => {
    const link = await packList(LIST);
    expect(link).not.to.match(/otter|cream/i);
    expect(await unpackList(link)).to.eql(LIST);
  });

  it('is read from a version 1 link', async () => {
    expect(await unpackList(FROZEN)).to.eql(LIST);
  });

  it('is not made from a list that could not be opened', async () => {
    expect((await refusalOf(packList({ ...LIST, name: '' }))).message).to.match(/^name must/);
  });

  it('is refused when the link holds something else', async () => {
    for (const value of [null, 'list', { game: 'hangman' }]) {
      expect((await refusalOf(unpackList(await packLink(value)))).problem).to.equal('other');
    }
  });

  it('is opened with 20,000 words, and called too long with one more', async () => {
    const linkOf = (length) => packLink(['list', 'Long', Array(length).fill(['otter'])]);
    expect((await unpackList(await linkOf(20_000))).entries).to.have.length(20_000);
    expect((await refusalOf(unpackList(await linkOf(20_001)))).message).to.equal(
      'This list has more than the 20,000 words that a list can hold. Ask for it in parts.',
    );
  });

  it('is refused when any part is invalid', async () => {
    const badRows = [undefined, [], ['otter'], [['123']], [['otter', 5]], [['otter', '', 'x'.repeat(81)]]];
    for (const parts of [['x'.repeat(81), [['otter']]], ...badRows.map((rows) => ['Week 4', rows])]) {
      expect((await refusalOf(unpackList(await packLink(['list', ...parts])))).problem).to.equal('damaged');
    }
  });
});

describe('checkEntries', () => {
  it('copies only what belongs to an entry', () => {
    expect(checkEntries('words', [{ word: 'otter', clue: undefined, relaxed: true }])).to.eql([{ word: 'otter' }]);
  });

  it('names the field at fault', () => {
    for (const [value, message] of [
      ['otter', 'words must be a list'],
      [Array(20_001).fill({ word: 'otter' }), 'words must be a list of 1 to 20000'],
      [[{ word: 'otter' }, null], 'words[1] must be an object'],
      [[{ word: 7 }], 'words[0].word must be text'],
      [[{ word: '7' }], 'words[0].word has no letters'],
      [[{ word: 'otter', clue: 'x'.repeat(301) }], 'words[0].clue must'],
      [[{ word: 'otter', category: '' }], 'words[0].category must'],
    ]) {
      expect(() => checkEntries('words', value)).to.throw(RangeError, message);
    }
  });
});
