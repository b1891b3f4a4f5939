import { expect } from 'chai';
import { gridOf } from '../../../../src/games/hangman/classes/grid.js';
import { hardWordsOf, progressOf, shareOf } from '../../../../src/games/hangman/classes/progress.js';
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
      'receive 1,otter 1,fox 0,owl 0,elk 0',
    );
    expect(rows.map(({ marks }) => marks[0].written)).to.eql(['receive', 'recive']);
  });

  it('take either spelling of a word that has been corrected since', () => {
    const [slip, mended] = [given('freind fox'), given('friend fox')];
    const pupils = ['friend', 'freind', 'frend'].map((name) => ({ id: name, name }));
    const results = pupils.map(({ id }) => spelt(slip, id, `${id} fox`, { pupil: id }));
    const weeks = weeksOf([slip, mended], results);
    const { rows } = gridOf(weeks[0], 'spellings', pupils);
    expect(rows.map(({ name, found, marks }) => [name, found, !!marks[0].isOutdated])).to.eql([
      ['freind', 2, true],
      ['frend', 1, false],
      ['friend', 2, false],
    ]);
    expect(pupils.map((pupil) => hardWordsOf(pupil, weeks).length)).to.eql([0, 0, 1]);
  });

  it('stay one when several words are respelt at once, but not when half are', () => {
    const count = (words) => weeksOf([given('becuase freind cat hat said was'), given(words)], []).length;
    expect(['because friend cat hat said was', 'because friend bat hat said was'].map(count)).to.eql([1, 2]);
  });

  it('follow one correction after another, but not from week to week', () => {
    const lists = ['oter herron fox', 'otter herron fox', 'otter heron fox'].map((words) => given(words));
    const [week, ...others] = weeksOf(lists, [spelt(lists[0], 'Ann', 'otter heron fox')]);
    expect([others, gridOf(week, 'spellings').rows[0].found]).to.eql([[], 3]);
    const weekly = lists.map((list, at) => ({ ...list, editedAt: at * 7 * 86_400_000 }));
    expect(weeksOf(weekly, [])).to.have.length(2);
  });

  it('count neither a word that was not tried, nor the guessing of one that was spelt', () => {
    const [list, ann] = [given('otter fox owl'), { id: 'a', name: 'Ann' }];
    const marks = list.entries.map(() => ({ found: true, misses: 0, clue: false }));
    const [unspelt, cutShort] = [0, 2].map((tried) => {
      const handIn = spelt(list, 'Ann', 'oter fox owl', { pupil: 'a', marks });
      return { ...handIn, spellings: handIn.spellings.map((mark, at) => (at < tried ? mark : null)) };
    });
    const weeks = weeksOf([list], [unspelt, cutShort]);
    const [{ scores }] = progressOf([ann], weeks);
    expect(scores[0]).to.include({ found: 1, tried: 2, outOf: 3 });
    expect(shareOf(scores)).to.equal(1 / 2);
    expect(gridOf(weeks[0], 'spellings', [ann]).words.map(({ missedBy }) => missedBy)).to.eql([1, 0, 0]);
    expect(hardWordsOf(ann, weeks)).to.have.length(1);
    expect(hardWordsOf(ann, weeks)[0]).to.include({ missed: 1, tries: 1 });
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
