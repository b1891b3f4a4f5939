import { expect } from 'chai';
import { newRecord } from '../../src/core/rules.js';
import { cardOf } from '../../src/games/catalogue.js';
import { accuracyOf, commonestHabit, gradeOf, isMistake, lossOf, notesOf } from '../../src/games/grades.js';
import { coachTwentyThree } from '../../src/games/twenty-three/logic/coach.js';
import { twentyThreeRules } from '../../src/games/twenty-three/logic/rules.js';
import { playOut } from '../../src/core/play-out.js';
import { hangmanRecord } from '../embed/page.js';
import { NO_DATA } from './random-games.js';

const load = async (id) => (await cardOf(id).load()).game;
const review = async (record) => (await load(record.game)).review(record, 0, NO_DATA, {});
const ownNotes = async (record) => notesOf((await review(record)).notes, 0);
const soloGame = (seed, choose) =>
  playOut(twentyThreeRules, newRecord(twentyThreeRules, seed, {}, [{ kind: 'person' }]), choose);

describe('Accuracy', () => {
  it('is 100 for the best play, win or lose', async () => {
    const results = new Set();
    for (let seed = 0; seed < 20; seed++) {
      const { notes, figures } = await review(soloGame(`${seed}`, (state) => coachTwentyThree(state).plays[0].move));
      results.add(figures.find(({ label }) => label === 'Result').value);
      expect(accuracyOf(notes)).to.equal(100);
    }
    expect([...results]).to.have.members(['0.0%', '100.0%']);
  });

  it('gives one choice in one position one mark, whatever the dice then do', async () => {
    const [marks, results] = [new Set(), new Set()];
    for (let seed = 0; seed < 400; seed++) {
      let step = -1;
      const record = soloGame(`${seed}`, ({ totals, rounds }) => {
        if (totals[0] === 17) step = rounds[0];
        return totals[0] === 17 ? '2' : '1';
      });
      if (step < 0) continue;
      const { notes, chart } = await review(record);
      marks.add(notes[step].mark);
      results.add(chart.values[step + 1]);
    }
    expect(results).to.include(0).and.include(1);
    expect(marks.size).to.equal(1);
    expect([...marks][0]).to.be.below(10);
  });

  it('does not forgive a mistake because the game is lopsided', () => {
    const grades = [0.5, 0.9, 0.1].map((best) => gradeOf(lossOf('chance', best, best - 0.01)).grade);
    expect(grades).to.eql(['slip', 'mistake', 'mistake']);
  });

  it('is under 100 after any slow play, and missing with nothing to mark', async () => {
    expect(accuracyOf(await ownNotes(soloGame('a', () => '1')))).to.be.within(91, 99);
    expect(accuracyOf([...Array(300).fill({ mark: 100 }), { mark: 99 }])).to.equal(99);
    expect(accuracyOf([{ grade: 'ungraded' }])).to.equal(undefined);
  });
});

describe('A mistake in Throw Six', () => {
  // At 1,350 to 2,350, with 3, 5, 2, 4, 3, 3 on the table.
  const noteOn = async (move) => {
    const moves = `throw,13335 stand,throw,throw,5666 stand,throw,5 throw,1155 stand,throw,1 throw,5 throw,55 stand,throw,1111 stand,throw,${move}`;
    const seats = [{ kind: 'person' }, { kind: 'computer', level: 'steady' }];
    const options = { rules: 'classic', target: 5000 };
    const record = { game: 'throw-six', version: 1, seed: 'shown-16', options, seats, moves: moves.split(',') };
    return (await ownNotes(record)).at(-1);
  };

  it('is explained from the real figures, and named', async () => {
    const [stood, greedy] = [await noteOn('5 stand'), await noteOn('3335 throw')];
    expect(stood.habit()).to.equal('You stand too early with five dice');
    expect(stood.why).to.match(
      /^Throwing 5 dice busts 8% of the time, .* standing at 50\. That is 24\.2% to win, against \d/,
    );
    expect(greedy.habit()).to.match(/^You keep too many dice/);
    expect(greedy.why).to.match(
      /^Throwing 5 dice busts 8% of the time, while throwing 2 busts 44%, .* another 300 points\. That is /,
    );
    expect(commonestHabit([stood, greedy, stood])).to.eql({ habit: stood.habit(), times: 2 });
    expect(commonestHabit([stood, greedy])).to.equal(undefined);
  });
});

describe('Hangman’s review', () => {
  const play = (word, moves, more = {}) => review({ ...hangmanRecord(moves), version: 3, options: { word, ...more } });

  it('never calls a hit a mistake, or offers a better letter for one', async () => {
    for (const word of ['python', 'banana', 'fire']) {
      const { notes } = await play(word, [...new Set(word.toUpperCase())]);
      expect(
        notes.filter((note) => isMistake(note) || note.better),
        word,
      ).to.eql([]);
      expect(
        notes.map(({ why }) => why),
        word,
      ).not.to.include(undefined);
      expect(accuracyOf(notes), word).to.equal(100);
    }
  });

  it('grades a miss on a word that it knows', async () => {
    const { notes } = await play('banana', ['Q']);
    expect(notes[0]).to.include({ grade: 'blunder', better: 'Better: E.' });
  });

  it('marks nothing after a clue, outside its dictionary or in another language, and says why', async () => {
    for (const [commentary, why] of [
      [await play('python', ['clue', 'Q', 'P'], { clue: 'A snake' }), 'clues'],
      [await play('pikachu', ['Q', 'P']), 'dictionary'],
      [await play('pain', ['Q', 'P'], { language: 'fr' }), 'dictionary'],
    ]) {
      expect(commentary.notes.map(({ grade }) => grade)).to.eql(['ungraded', 'hit']);
      expect(accuracyOf(commentary.notes)).to.equal(undefined);
      expect(commentary.verdict).to.contain(why);
    }
  });
});
