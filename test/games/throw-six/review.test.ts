import { expect } from 'chai';
import fc from 'fast-check';
import { throwSixRules } from '../../../src/games/throw-six/logic/rules.js';
import { anyRules, anySeed, anyTarget, computer, person, playOut } from './positions.js';
import { coachThrowSix, computerMove, reviewThrowSix } from './players.js';
import { RULE_SETS } from './reference.js';

const classic = { rules: 'classic', target: 5000 };

/** Games of arbitrary legal moves, some of them unfinished, each with a seat to review. */
const anyGame = (seatCounts) =>
  fc
    .tuple(
      anySeed,
      anyRules,
      anyTarget,
      seatCounts,
      fc.array(fc.nat(), { minLength: 7 }),
      fc.nat(),
      fc.oneof(fc.nat(40), fc.constant(400)),
    )
    .map(([seed, rules, target, count, picks, seat, limit]) => async () => {
      const choose = (state, at) => {
        const moves = throwSixRules.legalMoves(state);
        return moves[picks[at % picks.length] % moves.length];
      };
      const game = await playOut(
        seed,
        { rules, target, first: picks[0] % count },
        Array(count).fill(person),
        choose,
        limit,
      );
      return { ...game, seat: seat % count, review: await reviewThrowSix(game.record, seat % count) };
    });

function expectToAddUp({ start, luck, myErrors, theirErrors, result, steps }, record) {
  expect(start + luck - myErrors + theirErrors).to.be.closeTo(result, 1e-9);
  expect(steps.map((step) => step.move)).to.eql(record.moves);
  expect(steps.at(-1)?.value ?? start).to.equal(result);
  for (const step of steps) {
    expect(step.cost).to.be.at.least(0);
    expect(step.best === step.move).to.equal(step.cost === 0);
    if (step.move.endsWith('stand')) expect(step.luck).to.equal(0);
  }
}

describe('reviewThrowSix', () => {
  it('splits any game for two exactly, and the two sides mirror each other', () =>
    fc.assert(
      fc.asyncProperty(anyGame(fc.constant(2)), async (play) => {
        const { record, states, seat, review } = await play();
        expectToAddUp(review, record);
        expect(review).to.include({ measure: 'chance', seat });
        if (states.at(-1).over) expect(review.result).to.equal(states.at(-1).outcomes[seat] === 'won' ? 1 : 0);
        const other = await reviewThrowSix(record, 1 - seat);
        expect(other.luck).to.be.closeTo(-review.luck, 1e-9);
        expect(other.result).to.be.closeTo(1 - review.result, 1e-9);
        expect(other.myErrors).to.equal(review.theirErrors);
      }),
      { seed: 7, numRuns: 50 },
    ));

  it("splits a seat's score exactly in any larger game", () =>
    fc.assert(
      fc.asyncProperty(anyGame(fc.integer({ min: 3, max: 6 })), async (play) => {
        const { record, states, seat, review } = await play();
        expectToAddUp(review, record);
        expect(review).to.include({ measure: 'points', theirErrors: 0 });
        const end = states.at(-1);
        const thisTurn = end.turn === seat && end.throws > 0 ? (await coachThrowSix(end)).value : 0;
        expect(review.result).to.equal(end.scores[seat] + thisTurn);
        const turns = review.steps.filter((step) => step.seat === seat && step.move === 'throw').length;
        expect(review.start).to.be.closeTo(turns * { classic: 509.05, tavern: 564.4376 }[end.rules], 0.01);
        for (const step of review.steps) if (step.seat !== seat) expect(step.luck).to.equal(0);
      }),
      { seed: 8, numRuns: 50 },
    ));

  for (const rules of RULE_SETS) {
    it(`finds no fault at all with perfect, or with steady where it plays for points, ${rules}`, async () => {
      const easy = computer('easy');
      for (const seats of [
        [computer('perfect'), easy],
        [computer('steady'), easy, easy],
      ]) {
        const { record } = await playOut('faultless', { rules, target: 10_000 }, seats, computerMove);
        expect((await reviewThrowSix(record, 0)).myErrors).to.equal(0);
        expect((await reviewThrowSix(record, 1)).myErrors).to.be.above(0);
      }
    });
  }

  it('grades a known mistake by the reference chances', async () => {
    let game;
    for (let tries = 0; game?.states[1].dice.toSorted().join('') !== '123455'; tries++) {
      game = await playOut(`straight ${tries}`, classic, [person, person], () => 'throw', 1);
    }
    const { start, steps, result } = await reviewThrowSix({ ...game.record, moves: ['throw', '12345 stand'] }, 0);
    expect(start).to.be.closeTo(0.560994, 1e-5);
    expect(steps[0]).to.include({ seat: 0, best: 'throw', decision: false, cost: 0 });
    expect(steps[0].luck).to.be.closeTo(0.572211 - 0.560994, 2e-5);
    expect(steps[1]).to.include({ seat: 0, best: '123455 stand', decision: true, luck: 0 });
    expect(steps[1].cost).to.be.closeTo(0.572211 - 0.559881, 2e-5);
    expect(result).to.be.closeTo(0.559881, 1e-5);
  });

  it('refuses a seat that is not in the game, and an illegal record', async () => {
    const { record } = await playOut('seed', classic, [person, person], () => 'throw', 1);
    const messageOf = (promise) => promise.catch((error) => error.message);
    expect(await messageOf(reviewThrowSix(record, 2))).to.match(/^seat must be/);
    expect(await messageOf(reviewThrowSix({ ...record, moves: ['1 stand'] }, 0))).to.match(/^moves\[0\]/);
  });
});
