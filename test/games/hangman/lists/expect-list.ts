import { expect } from 'chai';
import { readWordList } from '../../../../src/games/hangman/lists/read.js';

export const WORDS = ['otter', 'café', 'ice cream'];
export const CLUED = ['otter=Swims on its back', 'café=Sells coffee, tea and cake', 'ice cream=Cold and sweet'];

/** Makes a test of each `[name, input, entries as word=clue=category, skipped lines]`. */
export function itReads(cases) {
  for (const [name, input, expected, skippedLines = []] of cases) {
    it(`reads ${name}`, async () => {
      const { entries, skipped } = await readWordList(input);
      const wanted = expected.map((text) => {
        const [word, clue, category] = text.split('=');
        return { word, ...(clue && { clue }), ...(category && { category }) };
      });
      expect(JSON.stringify(entries)).to.equal(JSON.stringify(wanted));
      expect(skipped.map(({ line }) => line)).to.eql(skippedLines);
    });
  }
}

/** Each as `name: word=clue word`. */
export const listsOf = ({ lists }) =>
  lists.map(({ name, entries }) => `${name}: ${entries.map((entry) => Object.values(entry).join('=')).join(' ')}`);
