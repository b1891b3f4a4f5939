import { expect } from 'chai';
import fc from 'fast-check';
import { adviseThrowSix } from '../../../src/games/throw-six/engine.js';
import { keepMove } from '../../../src/games/throw-six/logic/plays.js';
import { throwSixRules } from '../../../src/games/throw-six/logic/rules.js';
import { anyPosition, stateAt } from './positions.js';
import { BEST_PLAYS, RULE_SETS } from './reference.js';
import { faces } from './throws.js';

const opening = { rules: 'classic', target: 5000, score: 0, opponentScore: 0, inHand: 0, dice: faces('155234') };
const moveOf = (play) => keepMove(play.keep, play.then);
const advise = (changes) => adviseThrowSix({ ...opening, ...changes });

describe('adviseThrowSix', () => {
  for (const [rules, score, opponentScore, inHand, dice, best] of BEST_PLAYS) {
    it(`gives the reference plays for ${dice} with ${inHand} in hand at ${score} to ${opponentScore}, ${rules}`, async () => {
      const advice = await advise({ rules, score, opponentScore, inHand, dice: faces(dice) });
      Object.entries(best).forEach(([move, win], rank) => {
        // By rank and by move apart, because plays that tie may come in any order.
        expect(advice[rank].win, `rank ${rank}`).to.be.closeTo(win, 1e-5);
        expect(advice.find((play) => moveOf(play) === move).win, move).to.be.closeTo(win, 1e-5);
      });
      expect(best[moveOf(advice[0])]).to.equal(Object.values(best)[0]);
    });
  }

  it('lists exactly the legal plays, best first, with chances in 0..1', () =>
    fc.assert(
      fc.asyncProperty(anyPosition, async (position) => {
        const advice = await adviseThrowSix(position);
        expect(advice.map(moveOf)).to.have.members(throwSixRules.legalMoves(stateAt(position)));
        advice.forEach((play, at) => expect(play.win).to.be.within(0, advice[at - 1]?.win ?? 1));
      }),
      { seed: 1, numRuns: 300 },
    ));

  it('depends on the points still needed, not on the target or the order of the dice', async () => {
    const shifted = await advise({ target: 10_000, score: 6000, opponentScore: 7500, dice: faces('432551') });
    await advise({ score: 4000 });
    expect(await advise({ score: 1000, opponentScore: 2500 })).to.eql(shifted);
  });

  it('has no plays for a bust', async () => {
    expect(await advise({ dice: faces('223346') })).to.eql([]);
  });

  it('hands out lists that the caller may change', async () => {
    (await advise({}))[0].keep.length = 0;
    expect((await advise({}))[0].keep).to.eql(faces('123455'));
  });

  for (const rules of RULE_SETS) {
    it(`banks the largest win in hand, and rates every throw below it, ${rules}`, async () => {
      const advice = await advise({ rules, target: 10_000, score: 9950, dice: faces('111234') });
      expect(advice.slice(0, 3).map(moveOf)).to.eql(['111 stand', '11 stand', '1 stand']);
      expect(advice.map((play) => play.win === 1)).to.eql([true, true, true, false, false, false]);
    });

    it(`still tells plays apart when the game is all but won or lost, ${rules}`, async () => {
      for (const scores of [{ opponentScore: 9950 }, { score: 9000 }]) {
        const advice = await advise({ rules, target: 10_000, dice: faces('123445'), ...scores });
        expect(Math.min(advice[0].win, 1 - advice[0].win)).to.be.below(1e-4);
        expect(new Set(advice.map((play) => play.win)).size).to.equal(advice.length);
      }
    });
  }

  it('takes more in hand than the target', async () => {
    const [stand, throwOn] = await advise({ rules: 'tavern', inHand: 50_000, dice: [1] });
    expect(stand).to.eql({ keep: [1], then: 'stand', win: 1 });
    // Only a bust of six dice loses the win, and then the opponent opens a level game.
    expect(throwOn.win).to.be.closeTo(1 - (1440 / 6 ** 6) * 0.551229, 1e-6);
  });

  const impossible = [
    ['dice', { dice: faces('1111111') }],
    ['dice', { dice: [] }],
    ['dice', { dice: '155' }],
    ['dice[1]', { dice: [1, 0] }],
    ['dice[0]', { dice: [7] }],
    ['score', { score: 120 }],
    ['score', { score: 5000 }],
    ['opponentScore', { opponentScore: -50 }],
    ['opponentScore', { opponentScore: undefined }],
    ['inHand', { inHand: NaN }],
    ['target', { target: 10_500 }],
    ['rules', { rules: 'yahtzee' }],
    ['rules.bustPenalty', { rules: 'zilch' }],
    ['rules.opening', { rules: { opening: 125 } }],
    ['opponentScore', { rules: 'ten-thousand', opponentScore: 5000 }],
  ];
  for (const [field, changes] of impossible) {
    it(`names ${field} when it is ${JSON.stringify(Object.values(changes))}`, async () => {
      const error = await advise(changes).catch((thrown) => thrown);
      expect(error).to.be.instanceOf(RangeError);
      expect(error.message.split(' must be ')[0]).to.equal(field);
    });
  }

  it('refuses what is no position', async () => {
    expect((await adviseThrowSix(null).catch((error) => error)).message).to.match(/^position must be an object/);
  });
});
