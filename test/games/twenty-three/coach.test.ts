import { expect } from 'chai';
import fc from 'fast-check';
import { coachTwentyThree } from '../../../src/games/twenty-three/logic/coach.js';
import { twentyThreeRules } from '../../../src/games/twenty-three/logic/rules.js';
import { allDuels, duelAt, person, playOut, soloAt } from './positions.js';
import { CHANCES, DUELS } from './reference.js';

const byMove = (state, field) =>
  Object.fromEntries(coachTwentyThree(state).plays.map((play) => [play.move, play[field]]));

describe('coachTwentyThree', () => {
  it('weighs the three throws of a solo game', () => {
    const { value, plays } = coachTwentyThree(soloAt(18));
    expect(plays.map((play) => play.move)).to.eql(['1', '2', '3']);
    expect(value).to.be.closeTo(CHANCES[18][0], 5e-7);
    [1 / 6, 26 / 36, 206 / 216].forEach((bust, at) => expect(plays[at].bust).to.be.closeTo(bust, 1e-12));
  });

  it('calls a throw that cannot go over, and standing, exactly safe', () => {
    expect(byMove(duelAt([11, 11], [2, 2]), 'bust')).to.include({ stand: 0, 1: 0, 2: 0 });
  });

  for (const { totals, throwsLeft, worths } of DUELS) {
    it(`gives the reference worths of the Duel at ${totals.join(' to ')}, from either seat`, () => {
      for (const state of [
        duelAt(totals, throwsLeft),
        { ...duelAt(totals.toReversed(), throwsLeft.toReversed()), turn: 1 },
      ]) {
        const values = byMove(state, 'value');
        ['stand', 1, 2, 3].forEach((move, at) => expect(values[move], String(move)).to.be.closeTo(worths[at], 5e-7));
      }
    });
  }

  it('gives an opponent who has stood no more throws', () => {
    const stood = { ...duelAt([14, 19], [1, 1]), stood: [false, true] };
    expect(coachTwentyThree(stood)).to.eql(coachTwentyThree(duelAt([14, 19], [1, 0])));
  });

  it('lists exactly the legal moves in every Duel position, best first', () => {
    for (const state of allDuels()) {
      const { value, plays } = coachTwentyThree(state);
      expect(plays.map((play) => play.move)).to.have.members(twentyThreeRules.legalMoves(state));
      expect(value).to.equal(plays[0].value);
      plays.forEach((play, at) => expect(play.value).to.be.within(0, plays[at - 1]?.value ?? 1));
    }
  });

  it('gives the same advice at the same total whatever the seed', () => {
    fc.assert(
      fc.property(fc.string({ minLength: 1 }), (seed) => {
        const state = playOut(seed, [person], (_, at) => ['2', '1'][at]).states.at(-1);
        expect(coachTwentyThree(state)).to.eql(coachTwentyThree(soloAt(state.totals[0])));
      }),
      { seed: 1 },
    );
  });

  it('refuses a finished game', () => {
    expect(() => coachTwentyThree({ ...soloAt(23), over: true })).to.throw(RangeError, /^state\.over must be/);
  });
});
