import { expect } from 'chai';
import { gridOf } from '../../../../src/games/hangman/classes/grid.js';
import { hardWordsOf, progressOf } from '../../../../src/games/hangman/classes/progress.js';
import { weeksOf } from '../../../../src/games/hangman/classes/weeks.js';

let time = 0;
const given = (words, name = 'Spellings') => {
  return { id: words, name, listId: 'one', editedAt: ++time, entries: words.split(' ').map((word) => ({ word })) };
};

/** `written` has a word for each of the list's. */
function spelt({ id, entries }, name, written, more = {}) {
  const mark = (text, at) => ({ found: text === entries[at].word, misses: 0, clue: false, written: text });
  return { id: `${++time}`, name, lesson: id, endedAt: time, spellings: written.split(' ').map(mark), ...more };
}

describe('The weeks of a class', () => {
  it('keep a corrected list as one, and a list that is filled afresh as two', () => {
    const [slip, mended] = [given('otter recieve fox owl elk'), given('receive otter fox owl elk', 'Week 1')];
    const results = [spelt(slip, 'Ann', 'oter receive fox owl elk'), spelt(mended, 'Bo', 'recive otter fox owl elk')];
    const weeks = weeksOf([slip, mended, given('otters fix owls elks cat')], results);
    expect(weeks.map(({ handIns }) => handIns.length)).to.eql([2, 0]);
    const { words, rows } = gridOf(weeks[0], 'spellings');
    expect(words.map(({ entry, missedBy }) => `${entry.word} ${missedBy}`).join()).to.equal(
      'receive 2,otter 1,fox 0,owl 0,elk 0',
    );
    expect(rows.map(({ marks }) => marks[0].written)).to.eql(['receive', 'recive']);
  });

  it('keep the marks for a word that has been replaced', () => {
    const [before, after] = [given('otter fox owl'), given('otter badger owl')];
    const [week] = weeksOf([before, after], [spelt(before, 'Ann', 'otter fx owl')]);
    expect(gridOf(week, 'spellings').words[0]).to.deep.include({ entry: { word: 'fox' }, missedBy: 1 });
  });

  it('count two children with one name as two, and one child twice as one', () => {
    const list = given('otter');
    const results = ['p', 'q', 'p'].map((player) => spelt(list, 'Sam', 'oter', { player }));
    const { rows, words } = gridOf(weeksOf([list], results)[0], 'spellings');
    expect(rows.map(({ namesake, attempt }) => `${namesake}.${attempt}`)).to.eql(['1.1', '1.2', '2.1']);
    expect(words[0].missedBy).to.equal(2);
  });

  it('give each pupil’s first scores, and the words that they keep missing', () => {
    const [ann, bo, gone] = [
      { id: 'a', name: 'Ann' },
      { id: 'b', name: 'Bo' },
      { id: 'c', name: 'Cy', hasLeft: true },
    ];
    const lists = [given('otter fox owl', 'One'), given('otter elk owl cat', 'Two')];
    const tries = [
      [0, 'oter fx awl'],
      [0, 'otr fox awl'],
      [1, 'oter elc owl cat'],
    ];
    const weeks = weeksOf(
      lists,
      tries.map(([at, written]) => spelt(lists[at], 'Annie', written, { pupil: 'a' })),
    );
    const scores = progressOf([bo, gone, ann], weeks).map((row) => row.scores.map((score) => score?.found));
    expect(scores).to.eql([
      [0, 2],
      [undefined, undefined],
    ]);
    const hard = hardWordsOf(ann, weeks).map(({ entry, missed, tries, written }) => [
      entry.word,
      missed,
      tries,
      ...written,
    ]);
    expect(hard).to.eql([
      ['otter', 3, 3, 'oter', 'otr'],
      ['elk', 1, 1, 'elc'],
      ['owl', 2, 3, 'awl'],
    ]);
    expect(gridOf(weeks[0], 'spellings', [ann, bo, gone]).awaited).to.eql([bo]);
  });
});
