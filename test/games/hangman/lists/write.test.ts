import { expect } from 'chai';
import fc from 'fast-check';
import { readWordList } from '../../../../src/games/hangman/lists/read.js';
import { readText } from '../../../../src/games/hangman/lists/read-text.js';
import { writeWordList } from '../../../../src/games/hangman/lists/write.js';
import { listText } from './arbitraries.js';

describe('writeWordList', () => {
  it('writes plain lines where it can', async () => {
    expect(await writeWordList([])).to.equal('');
    expect(await writeWordList([{ word: 'otter', clue: 'Swims,\ndives' }, { word: 'low-level' }])).to.equal(
      'otter - Swims, dives\nlow-level',
    );
  });

  it('writes a table for categories, and for words that would be misread', async () => {
    expect(await writeWordList([{ word: 'otter', clue: 'Swims', category: 'Animals' }, { word: 'fox' }])).to.equal(
      'Word | Clue | Category\notter | Swims | Animals\nfox',
    );
    expect(await writeWordList([{ word: 'Ready, steady, go' }, { word: 'Week 4' }])).to.equal(
      'Word | Clue\n"Ready, steady, go"\n"Week 4"',
    );
  });

  it('writes any list so that it reads back the same', () =>
    fc.assert(
      fc.asyncProperty(listText, async (text) => {
        const { entries } = await readWordList(text.replace(/^\s*%PDF/, ''));
        const read = await readText(await writeWordList(entries));
        expect([read.entries, read.reasons.size]).to.eql([entries, 0]);
      }),
      { seed: 4, numRuns: 1500 },
    ));
});
