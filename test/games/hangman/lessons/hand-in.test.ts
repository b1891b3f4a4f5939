import { expect } from 'chai';
import { gridOf } from '../../../../src/games/hangman/classes/grid.js';
import { weeksOf } from '../../../../src/games/hangman/classes/weeks.js';
import { packHandIn } from '../../../../src/games/hangman/lessons/hand-in.js';
import { readHeap } from '../../../../src/games/hangman/lessons/heap.js';
import { keyOf } from '../../../../src/games/hangman/lessons/run.js';
import { ended, withSteps } from '../../../../src/games/hangman/lessons/steps.js';
import { loadBank } from '../../../../src/games/hangman/words/load.js';
import { gridAsCsv } from '../../../../src/screens/classroom/results/grid-view.js';
import { refusalOf } from '../../../formats/refusal.js';
import { setTimeZone } from '../../../screens/tab.js';
import { entriesOf, finished, played, runOf, withNextWord } from './runs.js';

const ENTRIES = entriesOf('otter', 'heron', 'fox');
const listsOf = (entries) => new Map([[keyOf(entries), { entries }]]);
const linkOf = async (run, pupil) => `https://example.org/parlour/results#${await packHandIn(run, pupil)}`;
const attempt = (pupil, seed, misses = {}, at) =>
  linkOf(
    finished(runOf(ENTRIES, {}, seed), (word) => misses[word] ?? 0, at),
    pupil,
  );

describe('A heap of hand-ins', () => {
  it('takes each once, and names those that are damaged or for another list', async () => {
    const [ann, bob] = [await attempt('Ann', 'a'), await attempt('Bob', 'b')];
    const heap = [
      `[10:02] Ann's mum: here you go ${ann}. Thanks!`,
      `Bob: Week 4\n${bob.slice(0, -20)}`,
      `again <${ann}>`,
      await linkOf(finished(runOf(entriesOf('cat'))), 'Cy'),
      await linkOf({ ...played(runOf(ENTRIES), 'A', 'A'), endedAt: 1 }, 'Di'),
      `https://mail.example/?url=${encodeURIComponent(await attempt('Ед', 'e'))}&x=1`,
    ].join('\r\n');
    const { added, repeats, faults } = await readHeap(heap, listsOf(ENTRIES), []);
    expect([added, repeats].map((some) => some.map(({ name }) => name))).to.eql([['Ann', 'Ед'], ['Ann']]);
    expect(faults).to.have.length(3);
    expect(faults[0]).to.include('Bob: Week 4');
    expect(faults[1]).to.match(/^Cy: .*another list/);
    expect(faults[2]).to.match(/^Di: .*damaged/);
    expect((await readHeap(ann, listsOf(ENTRIES), added)).added).to.eql([]);
  });

  it('is refused when it has none, or is too large', async () => {
    expect((await refusalOf(readHeap('Hello', new Map(), []))).message).to.include('no result');
    expect((await refusalOf(readHeap('/results#12345678 '.repeat(2001), new Map(), []))).message).to.include('2,000');
  });

  it('replays whole-word guesses, clues and other alphabets, and leaves words that were not reached', async () => {
    const entries = entriesOf('바다', '나비');
    const run = { ...played(runOf(entries, { lesson: { order: 'listed' } }), 'ㄱ', 'clue', 'guess 바다'), endedAt: 1 };
    const { added } = await readHeap(await linkOf(run, 'Min'), listsOf(entries.map(({ word }) => ({ word }))), []);
    expect(added[0].marks).to.eql([{ found: true, misses: 1, clue: true }, null]);
  });

  it('tells the word that was in play from those not reached, with a move in it or none', async () => {
    const second = withNextWord(played(runOf(ENTRIES, { lesson: { order: 'listed' } }), 'guess otter'));
    for (const [run, misses] of [
      [second, 0],
      [played(second, 'Z'), 1],
    ]) {
      const { added } = await readHeap(await linkOf(ended(run, 1), 'Min'), listsOf(ENTRIES), []);
      expect(added[0].marks.slice(1)).to.eql([{ found: false, misses, clue: false, unfinished: true }, null]);
    }
  });

  it('takes a corrected name, and keeps it when the earlier code is seen again', async () => {
    const first = withSteps(finished(runOf(ENTRIES)), ['pupil', 'Zo']);
    const [slip, mended] = [await linkOf(first, 'Zo'), await linkOf(withSteps(first, ['pupil', 'Zoë']), 'Zoë')];
    for (const heap of [`${slip} ${mended}`, `${mended} ${slip}`])
      expect((await readHeap(heap, listsOf(ENTRIES), [])).added.map(({ name }) => name)).to.eql(['Zoë']);
    const { added } = await readHeap(slip, listsOf(ENTRIES), []);
    expect((await readHeap(mended, listsOf(ENTRIES), added)).renamed.map(({ name }) => name)).to.eql(['Zoë']);
    const byTeacher = [{ ...added[0], name: 'Zoë M', given: 'Zo' }];
    expect(await readHeap(slip, listsOf(ENTRIES), byTeacher)).to.deep.include({ renamed: [], repeats: byTeacher });
  });

  it('takes a class of 35 on 40 words, and 20 words fit a small code', async () => {
    const entries = (await loadBank()).slice(0, 40).map(({ word }) => ({ word }));
    const missesOf = (pupil) => (word) => (pupil + word.length) % 7;
    const links = await Promise.all(
      Array.from({ length: 35 }, (_, at) =>
        linkOf(finished(runOf(entries, {}, `s${at}`), missesOf(at)), `Pupil ${at}`),
      ),
    );
    const { added } = await readHeap(links.join('\n'), listsOf(entries), []);
    expect(added.map(({ marks }) => marks.map(({ misses }) => misses))).to.eql(
      links.map((_, at) => entries.map(({ word }) => missesOf(at)(word))),
    );
    expect(
      (await linkOf(finished(runOf(entries.slice(0, 20)), missesOf(0)), 'Pupil with a long name')).length,
    ).to.be.below(450);
  });
});

describe('The grid of results', () => {
  it('has the hardest words first by first attempts, numbers second attempts, and is safe in a spreadsheet', async () => {
    const links = [
      attempt('ann', 'a2', { otter: 6 }, 20_000),
      attempt('=Bob', 'b', { fox: 6 }),
      attempt('Ann', 'a1', { fox: 6, heron: 1 }),
    ];
    const { added } = await readHeap((await Promise.all(links)).join(' '), listsOf(ENTRIES), []);
    const grid = gridOf(weeksOf([{ id: keyOf(ENTRIES), entries: ENTRIES }], added)[0], 'marks');
    expect(grid.words.map(({ entry, missedBy }) => `${entry.word} ${missedBy}`)).to.eql([
      'fox 2',
      'heron 0',
      'otter 0',
    ]);
    await setTimeZone('America/New_York');
    expect(gridAsCsv(grid).split('\r\n')).to.eql([
      '\uFEFFPupil,Attempt,Finished,Found,fox,heron,otter',
      `'=Bob,1,1969-12-31 19:00,2,Missed,"Found, no misses","Found, no misses"`,
      'Ann,1,1969-12-31 19:00,2,Missed,"Found, 1 miss","Found, no misses"',
      'Ann,2,1969-12-31 19:00,2,"Found, no misses","Found, no misses",Missed',
      '',
    ]);
  });
});
