import { expect } from 'chai';
import { roundsOf } from '../../../../src/games/hangman/lessons/marks.js';
import { missedIn, withWord } from '../../../../src/games/hangman/lessons/run.js';
import { ended, recordsOf, withRecord, withSteps } from '../../../../src/games/hangman/lessons/steps.js';
import { standingsOf } from '../../../../src/games/hangman/lessons/teams.js';
import { packList, unpackList } from '../../../../src/games/hangman/lists/link.js';
import { backupOf, fileOf, imported, importInto, openStore } from '../../../storage/stores.js';
import { entriesOf, finished, played, runOf, withNextWord } from './runs.js';

const ENTRIES = entriesOf('otter', 'heron', 'fox', 'badger', 'stoat');
const wordsIn = (run) => recordsOf(run).map(({ options }) => options.word);

describe('A run of a list', () => {
  it('deals each word once, shuffled or as listed', () => {
    const listed = ENTRIES.map(({ word }) => word);
    expect(wordsIn(finished(runOf(ENTRIES))))
      .to.have.members(listed)
      .and.not.eql(listed);
    expect(wordsIn(finished(runOf(ENTRIES, { lesson: { order: 'listed' } })))).to.eql(listed);
  });

  it('follows the lesson that a link carries', async () => {
    const lesson = {
      language: 'fr',
      accents: true,
      clue: 'shown',
      speak: true,
      picture: 'gentle',
      relaxed: true,
      order: 'listed',
      coach: false,
    };
    const sent = await unpackList(await packList({ name: 'Week 4', entries: ENTRIES, lesson }));
    expect(sent.lesson).to.eql(lesson);
    const { options } = recordsOf(runOf(sent.entries, sent))[0];
    expect(options).to.include({ word: 'otter', language: 'fr', clueShown: true, relaxed: true });
    expect(options.alphabet).to.include(' É ');
    expect(recordsOf(runOf(ENTRIES, { lesson: { clue: 'none' } }))[0].options).not.to.have.property('clue');
  });

  it('takes no step that it has moved on from', () => {
    const start = runOf(ENTRIES, { lesson: { order: 'listed' } });
    const [guessed, found] = [played(start, 'O'), played(start, 'guess otter')];
    const [second, over] = [withWord(found, 1), ended(guessed, 9)];
    expect(wordsIn(second)).to.eql(['otter', 'heron']);
    expect(withWord(second, 1), 'a second tap on Next word').to.equal(second);
    expect(withWord(guessed, 1), 'a word that is still in play').to.equal(guessed);
    expect(withRecord(guessed, recordsOf(played(start, 'Z'))[0]), 'a stale guess').to.equal(guessed);
    expect(withRecord(over, recordsOf(played(guessed, 'T'))[0]), 'a guess after the end').to.equal(over);
    expect(ended(over, 10)).to.equal(over);
  });

  it('knows how each word went, and which to practise', () => {
    const run = finished(runOf(ENTRIES), (word) => ({ fox: 6, heron: 2 })[word] ?? 0);
    expect(missedIn(run)).to.eql([ENTRIES[2]]);
    expect(roundsOf(run).marks[1]).to.eql({ found: true, misses: 2, clue: false });
  });
});

describe('Teams', () => {
  it('take a guess each across words, and score the letters that they uncover', () => {
    const teams = ['A', 'B', 'C'];
    const first = played(
      withSteps(runOf(ENTRIES, { teams, lesson: { order: 'listed' } }), ['correct', 1, 10]),
      'T',
      'clue',
      'Z',
      'guess other',
      'guess otter',
    );
    expect(standingsOf(first)).to.eql({ scores: [5, 10, 0], turn: 1 });
    expect(standingsOf(played(withNextWord(first), 'H', 'quit'))).to.eql({ scores: [5, 11, 0], turn: 2 });
  });
});

describe('A run in a backup', () => {
  const fileWith = (run) => fileOf([], { version: 4, rules: [], sheets: [], lessons: [], handIns: [], runs: [run] });
  const early = played(runOf(ENTRIES, { lesson: { order: 'listed' } }), 'O');
  const late = withNextWord(played(early, 'guess otter'));

  it('comes back whole', async () => {
    const store = openStore();
    const run = withSteps(finished(runOf(entriesOf('кіт', 'сова'))), ['pupil', 'Sam']);
    await store.update('runs', run.id, () => run);
    expect(await (await imported(await backupOf(store))).saved('runs')).to.eql([run]);
  });

  it('ends up at its furthest, in either order, and beside a copy that went another way', async () => {
    for (const runs of [
      [early, late],
      [late, early],
    ])
      expect(await (await imported(...runs.map(fileWith))).saved('runs')).to.eql([late]);
    expect(await (await imported(fileWith(late), fileWith(played(early, 'Z')))).saved('runs')).to.have.length(2);
  });

  it('is left out, with the cause, when a game in it is illegal', async () => {
    const { bad } = await importInto(openStore(), fileWith(withSteps(early, ['move', 'O'])));
    expect(bad.map(({ kind, reason }) => `${kind}: ${reason}`)).to.eql([
      'runs: moves[1] is "O", but it is not legal there.',
    ]);
  });
});
