import { expect } from 'chai';
import fc from 'fast-check';
import { throwDice } from '../../../src/core/dice.js';
import { coachTwentyThree } from '../../../src/games/twenty-three/logic/coach.js';
import { computerMove } from '../../../src/games/twenty-three/logic/computer.js';
import { DUEL_LEVELS } from '../../../src/games/twenty-three/logic/rules.js';
import { allDuels, computer, duelAt, person, playOut } from './positions.js';
import { DUELS } from './reference.js';

const moveAt = (level, totals, throwsLeft) => computerMove(duelAt(totals, throwsLeft, [computer(level), person]));

describe('Duel computer', () => {
  it('easy throws as many dice as cannot go over', () => {
    expect([5, 6, 11, 12, 17].map((total) => moveAt('easy', [total, 10], [2, 2]))).to.eql(['3', '2', '2', '1', '1']);
  });

  it('easy stands once no die is safe, unless it is behind', () => {
    expect([17, 18, 19].map((theirs) => moveAt('easy', [18, theirs], [1, 1]))).to.eql(['stand', 'stand', '1']);
  });

  it('timid stands on 15 even when behind, and reckless throws three dice at any total', () => {
    expect([14, 15].map((total) => moveAt('timid', [total, 20], [1, 1]))).to.eql(['1', 'stand']);
    expect([0, 14, 22].map((total) => moveAt('reckless', [total, 15], [1, 1]))).to.eql(['3', '3', '3']);
  });

  it('perfect makes the best reference move', () => {
    expect(DUELS.map(({ totals, throwsLeft }) => moveAt('perfect', totals, throwsLeft))).to.eql([
      '3',
      '2',
      '1',
      '2',
      '1',
    ]);
  });

  it('perfect plays a lost game out', () => {
    expect(moveAt('perfect', [2, 22], [1, 0])).to.equal('3');
  });

  for (const level of DUEL_LEVELS) {
    it(`${level} stands wherever that is sure to win`, () => {
      const isWon = (state) => coachTwentyThree(state).plays.find((play) => play.move === 'stand').value === 1;
      const won = allDuels([computer(level), person]).filter(isWon);
      expect([...new Set(won.map(computerMove))]).to.eql(['stand']);
    });
  }

  it('plays whole games legally, and a level never changes the dice', () => {
    fc.assert(
      fc.property(fc.string({ minLength: 1 }), fc.constantFrom(...DUEL_LEVELS), (seed, level) => {
        const { states } = playOut(seed, [computer(level), computer('perfect')], computerMove);
        states.slice(1).forEach(({ last: { seat, dice } }, at) => {
          expect(dice).to.eql(
            throwDice(seed, { seat, turn: states[at].rounds[seat], throw: 0 }, 3).slice(0, dice.length),
          );
        });
      }),
      { seed: 2 },
    );
  });

  it('does not move for a person', () => {
    expect(() => computerMove(duelAt([0, 0], [3, 3]))).to.throw(RangeError, 'must be a computer');
  });
});
