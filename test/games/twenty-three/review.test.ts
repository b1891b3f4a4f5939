import { expect } from 'chai';
import fc from 'fast-check';
import { sum } from '../../../src/core/numbers.js';
import { coachTwentyThree } from '../../../src/games/twenty-three/logic/coach.js';
import { computerMove } from '../../../src/games/twenty-three/logic/computer.js';
import { reviewTwentyThree } from '../../../src/games/twenty-three/logic/review.js';
import { twentyThreeRules } from '../../../src/games/twenty-three/logic/rules.js';
import { computer, person, playOut } from './positions.js';
import { CHANCES } from './reference.js';

const bestMove = (state) => coachTwentyThree(state).plays[0].move;

/** The review of a solo game that reaches `total` with three dice and then makes `move`. */
function reviewAt(total, move) {
  for (let tries = 0; ; tries++) {
    const { record, states } = playOut(`seed ${tries}`, [person], (_, at) => ['3', move][at]);
    if (states[1].totals[0] === total) return reviewTwentyThree(record, 0);
  }
}

describe('reviewTwentyThree', () => {
  it('splits any game exactly: solo or Duel, finished or not', () => {
    const picks = fc.array(fc.nat(3), { maxLength: 12 });
    fc.assert(
      fc.property(
        fc.string({ minLength: 1 }),
        fc.constantFrom(1, 2),
        picks,
        fc.nat(),
        fc.nat(),
        (seed, count, picked, first, side) => {
          const choose = (state, at) => twentyThreeRules.legalMoves(state)[picked[at]];
          const { record, states } = playOut(seed, Array(count).fill(person), choose, { first: first % count });
          const seat = side % count;
          const { start, luck, myErrors, theirErrors, result, steps, roundsWasted } = reviewTwentyThree(record, seat);
          expect(start + luck - myErrors + theirErrors).to.be.closeTo(result, 1e-9);
          expect(steps.map((step) => step.move)).to.eql(record.moves);
          for (const step of steps) expect(step.cost).to.be.at.least(0);
          if (count === 2) expect(roundsWasted).to.equal(undefined);
          else expect(roundsWasted).to.be.at.least(0);
          const { over, outcomes } = states.at(-1);
          if (over) expect(result).to.equal({ won: 1, drawn: 0.5, lost: 0, ended: 0 }[outcomes[seat]]);
        },
      ),
      { seed: 3, numRuns: 1000 },
    );
  });

  it('finds no fault at all with best play', () => {
    for (let game = 0; game < 50; game++) {
      const solo = playOut(`best ${game}`, [person], bestMove).record;
      expect(reviewTwentyThree(solo, 0)).to.include({ myErrors: 0, theirErrors: 0, roundsWasted: 0 });
      const duel = playOut(`best ${game}`, [computer('easy'), computer('perfect')], computerMove).record;
      expect(reviewTwentyThree(duel, 0).theirErrors).to.equal(0);
    }
  });

  it('charges too many dice as chance given away', () => {
    const review = reviewAt(14, '3');
    expect(review.start).to.be.closeTo(0.285756, 5e-7);
    expect(review.myErrors).to.be.closeTo(CHANCES[14][1] - CHANCES[14][2], 1e-6);
    expect(review.steps[1]).to.include({ best: '2', decision: true });
    expect(review.roundsWasted).to.equal(0);
  });

  it('charges ending early with all the chance that was left', () => {
    const review = reviewAt(17, 'end');
    expect(review.myErrors).to.be.closeTo(CHANCES[17][0], 1e-6);
    expect(review.steps[1]).to.include({ best: '1', luck: 0, value: 0 });
  });

  it('names the quicker move when too few dice cost only time', () => {
    const review = reviewAt(16, '1');
    expect(review.steps[1]).to.include({ best: '2', cost: 0 });
    // One die cannot end the game from 16, and two dice are the same as one and then another.
    expect(review.roundsWasted).to.be.closeTo(1, 1e-12);
  });

  it('counts as wasted what slow play really adds to a game, on average', () => {
    const gaps = Array.from({ length: 2000 }, (_, game) => {
      const slow = playOut(`pace ${game}`, [person], () => '1').record;
      const quick = playOut(`pace ${game}`, [person], bestMove).record;
      return slow.moves.length - quick.moves.length - reviewTwentyThree(slow, 0).roundsWasted;
    });
    const standardError = Math.sqrt(sum(gaps.map((gap) => gap ** 2))) / gaps.length;
    expect(sum(gaps) / gaps.length).to.be.closeTo(0, 3 * standardError);
  });

  it('refuses a seat that is not in the game', () => {
    expect(() => reviewTwentyThree(playOut('seed', [person], bestMove).record, 1)).to.throw(
      RangeError,
      /^seat must be/,
    );
  });
});
