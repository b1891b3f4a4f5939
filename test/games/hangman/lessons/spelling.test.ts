import { expect } from 'chai';
import { stateOf } from '../../../../src/core/rules.js';
import { packHandIn } from '../../../../src/games/hangman/lessons/hand-in.js';
import { readHeap } from '../../../../src/games/hangman/lessons/heap.js';
import { roundsOf } from '../../../../src/games/hangman/lessons/marks.js';
import { keyOf, missedIn, withSpelling } from '../../../../src/games/hangman/lessons/run.js';
import { compareSpelling, isSpeltRight, signsFor } from '../../../../src/games/hangman/lessons/spelling.js';
import { ended, recordsOf, withSteps } from '../../../../src/games/hangman/lessons/steps.js';
import { hangmanRules } from '../../../../src/games/hangman/logic/rules.js';
import { backupOf, imported, openStore } from '../../../storage/stores.js';
import { entriesOf, played, runOf, withNextWord } from './runs.js';

function keysOf(words, accents = true) {
  const run = runOf(entriesOf(...words), { lesson: { accents, order: 'listed' } });
  return { ...stateOf(hangmanRules, recordsOf(run)[0]), accents };
}

describe('A spelling', () => {
  for (const [word, right, wrong] of [
    ['February', 'FEBRUARY', 'Febuary'],
    ['don’t', "don't", 'dont'],
    ['ice cream', ' ice  cream', 'icecream'],
    ['well-known', 'well–known', 'well known'],
    ['¿Qué tal?', 'qué tal', 'que tal'],
    ['élève', 'e\u0301le\u0300ve', 'élévé'],
    ['cœur', 'coeur', 'ceur'],
    ['Straße', 'straße', 'strasse'],
    ['ışık', 'IŞIK', 'işik'],
    ['λόγος', 'λόγοσ', 'λογος'],
    ['किताब', 'किताब', 'कताब'],
    ['きって', 'きって', 'きつて'],
    ['바다', 'ㅂㅏㄷㅏ', '바더'],
  ])
    it(`of ${word} is right as ${right}, and wrong as ${wrong}`, () =>
      expect([right, wrong].map((written) => isSpeltRight(written, word, keysOf([word])))).to.eql([true, false]));

  it('needs no accents where the lesson says so, but still needs its vowel signs', () => {
    expect(isSpeltRight('eleve', 'élève', keysOf(['élève'], false))).to.equal(true);
    expect(isSpeltRight('कताब', 'किताब', keysOf(['किताब'], false))).to.equal(false);
  });

  it('has only its wrong letters marked, and not all that follow them', () => {
    const shown = compareSpelling('neccesary', 'necessary', keysOf(['necessary']));
    expect(shown.map((letters) => letters.map(({ text, isRight }) => (isRight ? text : `[${text}]`)).join(''))).to.eql([
      'nec[c]esary',
      'neces[s]ary',
    ]);
  });

  it('has a key for whatever its list needs', () => {
    const signsOf = (...words) => signsFor(words, keysOf(words));
    expect(signsOf('otter', 'fox')).to.eql([]);
    expect(signsOf('otter', 'don’t', 'ice cream!')).to.eql([' ', "'"]);
    expect(signsOf('किताब')).to.eql(['ा', 'ि']);
    expect(signsOf('שלום')).to.eql(['ם']);
    expect(signsOf('きって')).to.eql(['っ']);
  });
});

describe('A run that is guessed and then spelt', () => {
  const entries = entriesOf('otter', 'don’t', 'fox', 'owl', 'elk');
  const guessed = entries.reduce(
    (run, { word }) => withNextWord(played(run, `guess ${word}`)),
    runOf(entries, { lesson: { task: 'both', order: 'listed' } }),
  );
  const spell = (run, written) => withNextWord(withSpelling(run, recordsOf(run).length - 1, written));
  const run = ended(spell(spell(spell(withSteps(guessed, ['coach']), 'otter'), 'dont'), ''), 1000);

  it('keeps what was written, through a hand-in and a backup', async () => {
    const spellings = [
      { found: true, misses: 0, clue: true, written: 'otter' },
      { found: false, misses: 0, clue: false, written: 'dont' },
      { found: false, misses: 0, clue: false, written: '' },
      { found: false, misses: 0, clue: false, unfinished: true },
      null,
    ];
    expect(roundsOf(run).spellings).to.eql(spellings);
    expect(missedIn(run)).to.eql(entries.slice(1, 3));
    const { added } = await readHeap(
      `/results#${await packHandIn(run, 'Min', 'id')}`,
      new Map([[keyOf(entries), { entries }]]),
      [],
    );
    expect(added[0]).to.deep.include(roundsOf(run));
    const store = openStore();
    await store.update('runs', run.id, () => run);
    await store.update('handIns', added[0].id, () => added[0]);
    const other = await imported(await backupOf(store));
    expect([await other.saved('runs'), await other.saved('handIns')]).to.eql([[run], added]);
  });

  it('gives one try at each word, and is only guessed by teams', () => {
    const tried = withSpelling(guessed, 5, 'oter');
    expect(withSpelling(tried, 5, 'otter')).to.equal(tried);
    expect(roundsOf(runOf(entries, { teams: ['A', 'B'], lesson: { task: 'spell' } }))).to.have.keys('marks');
  });
});
