import { expect } from 'chai';
import fc from 'fast-check';
import { solveNow, widestGap } from '../../../scripts/lib/solve-now.js';
import { sum } from '../../../src/core/numbers.js';
import { adviseThrowSix } from '../../../src/games/throw-six/engine.js';
import { pointsPerTurn } from '../../../src/games/throw-six/logic/solving/per-turn.js';
import { checkRules, PRESETS } from '../../../src/games/throw-six/logic/house-rules.js';
import { keepMove, playsFrom } from '../../../src/games/throw-six/logic/plays.js';
import { throwSixRules } from '../../../src/games/throw-six/logic/rules.js';
import { solveInSlices } from '../../../src/games/throw-six/solver/solvers.js';
import { winTablesFor } from '../../../src/games/throw-six/solver/win-tables.js';
import { coachThrowSix, computerMove, reviewThrowSix } from './players.js';
import { anyHouseRules, anySeed, computer, matchOf, person, playOut, stateAt } from './positions.js';
import { HOUSE } from './reference.js';
import { allSelections, faces } from './throws.js';

const factorial = (n) => (n > 1 ? n * factorial(n - 1) : 1);
const HANDFULS = Map.groupBy(
  allSelections().map((dice) => ({
    dice,
    chance:
      [1, 2, 3, 4, 5, 6].reduce(
        (ways, face) => ways / factorial(dice.filter((die) => die === face).length),
        factorial(dice.length),
      ) /
      6 ** dice.length,
  })),
  ({ dice }) => dice.length,
);

/** A turn by the game's own legal plays, with none of the solver's shortcuts. Past `most` in hand nothing more counts. */
function plainTurn(rules, least, standing, most) {
  const known = new Map();
  const throwing = (inHand, count, depth) => {
    const key = `${inHand} ${count} ${depth}`;
    if (!known.has(key)) {
      const worthOf = ({ keep, then, dice }) =>
        then === 'stand'
          ? standing(inHand + keep.points)
          : depth > 5
            ? 0
            : throwing(Math.min(most, inHand + keep.points), dice, inHand === most ? depth + 1 : 0);
      let total = 0;
      for (const { dice, chance } of HANDFULS.get(count)) {
        const plays = playsFrom(rules, dice, inHand, least);
        total += chance * (plays.length > 0 ? Math.max(...plays.map(worthOf)) : standing(0));
      }
      known.set(key, total);
    }
    return known.get(key);
  };
  return throwing(0, 6, 0);
}

/** A seat's chance of winning a game for two. */
async function chanceIn(state, seat) {
  if (state.over) return Number(state.outcomes[seat] === 'won');
  const { value } = await coachThrowSix(state);
  return state.turn === seat ? value : 1 - value;
}

/** A seat's chance before a move's dice fall: the average of its chances after each way that they can. */
async function chanceBeforeDice(rules, state, move, seat) {
  const after = (isBust) => {
    for (let seed = 0; seed < 100_000; seed++) {
      const next = throwSixRules.play(state, move, String(seed));
      if ((next.last.result === 'bust') === isBust) return next;
    }
  };
  const thrown = after(false);
  let [total, bust] = [0, 0];
  for (const { dice, chance } of HANDFULS.get(thrown.dice.length)) {
    if (playsFrom(rules, dice, 0, 0).length === 0) bust += chance;
    else total += chance * (await chanceIn({ ...thrown, dice }, seat));
  }
  return bust > 0 ? total + bust * (await chanceIn(after(true), seat)) : total;
}

describe('The solver, under house rules', () => {
  for (const [rules, { advice = [], firstPlayerWins, perTurn }] of Object.entries(HOUSE)) {
    it(`gives the reference points a turn under ${rules}`, () => {
      expect(pointsPerTurn({ ...PRESETS[rules], bustPenalty: 0 })).to.be.closeTo(perTurn, 1e-5);
    });

    if (!firstPlayerWins) continue;
    it(`gives the reference chances and plays under ${rules}`, async () => {
      expect(solveNow(PRESETS[rules], 2000).chances.at(-1)).to.be.closeTo(firstPlayerWins[2000], 2e-5);
      for (const [score, opponentScore, inHand, dice, plays] of advice) {
        const given = await adviseThrowSix({ rules, target: 2000, score, opponentScore, inHand, dice: faces(dice) });
        expect(given.map(({ keep, then }) => keepMove(keep, then))).to.have.members(Object.keys(plays));
        for (const { keep, then, win } of given) expect(win).to.be.closeTo(plays[keepMove(keep, then)], 2e-5);
      }
    });
  }

  it('gives the published figures for Zilch’s penalty, and for Busche and Neller’s rules to 10,000', function () {
    this.timeout(60_000);
    expect(pointsPerTurn(PRESETS.zilch)).to.be.closeTo(620.855, 5e-4);
    const rules = checkRules('rules', { moreOfAKind: 'none', straight: 0, shortStraights: false, allSix: 'choose' });
    expect(solveNow(rules, 10_000).chances.at(-1)).to.be.closeTo(0.536953, 1e-5);
  });

  const solvable = anyHouseRules.map((rules) => ({ ...rules, bustPenalty: 0 }));

  it('meets the optimality equation as written out plainly, under any rules', () => {
    const check = (rules, score, other) => {
      const table = solveNow(rules, 1000);
      const chance = (mine, theirs) => table.chances[(19 - mine / 50) * 20 + 19 - theirs / 50];
      const leastOf = (points) => Math.max(rules.minimum, points ? 0 : rules.opening);
      const chases = other ? table.chases.opened : table.chases.unopened;
      const standing = (points) =>
        1 - (score + points < 1000 ? chance(other, score + points) : (chases[(score + points - other) / 50 + 1] ?? 0));
      expect(chance(score, other)).to.be.closeTo(
        plainTurn(rules, leastOf(score), standing, rules.lastRound ? 12_000 : 1500),
        3e-5,
      );
      if (rules.lastRound)
        expect(chases[24]).to.be.closeTo(
          plainTurn(rules, leastOf(other), (points) => Number(points >= 1200), 1500),
          1e-6,
        );
    };
    const anyScore = fc.constantFrom(0, 0, 400, 950);
    fc.assert(fc.property(solvable, anyScore, anyScore, check), { seed: 1, numRuns: 8 });
  }).timeout(60_000);

  it('loses next to nothing by its shortcuts', () => {
    const check = (rules) =>
      void expect(widestGap(solveNow(rules, 1500).chances, solveNow(rules, 1500, 0).chances)).to.be.below(3e-5);
    fc.assert(fc.property(solvable, check), { seed: 2, numRuns: 4 });
  }).timeout(60_000);

  it('advises legally and reviews exactly, under any rules and for any seats', () => {
    const check = async (rules, seed, count, picks) => {
      const made = [];
      const choose = async (state, at) => {
        const { plays, measure } = await coachThrowSix(state);
        expect(plays.map(({ move }) => move)).to.have.members(throwSixRules.legalMoves(state));
        const { move, value } = plays[picks[at % picks.length] % plays.length];
        // In points, a last turn is worth those that it takes to pass the leader.
        const scale = measure === 'passing' ? Math.max(...state.scores) + 50 - state.scores[state.turn] : 1;
        made.push({ seat: state.turn, value: scale * value, cost: scale * (plays[0].value - value) });
        return move;
      };
      const { record, states } = await playOut(seed, { rules, target: 1000 }, Array(count).fill(person), choose, 200);
      const { measure, start, luck, myErrors, theirErrors, result, steps } = await reviewThrowSix(record, 1);
      expect(measure).to.equal(count === 2 && !rules.bustPenalty ? 'chance' : 'points');
      expect(start + luck - myErrors + theirErrors).to.be.closeTo(result, 1e-8);

      // Luck is whatever is left, so that sum would hide a wrong term. Each is found a second way.
      const errorsOf = (who) => sum(made.filter(({ seat }) => seat === who).map(({ cost }) => cost));
      const end = states.at(-1);
      expect(myErrors).to.be.closeTo(errorsOf(1), 1e-8);
      expect(theirErrors).to.be.closeTo(measure === 'chance' ? errorsOf(0) : 0, 1e-8);
      if (measure === 'chance') {
        expect(start).to.be.closeTo(1 - solveNow(rules, 1000, 0).chances.at(-1), 3e-5);
        expect(result).to.equal(await chanceIn(end, 1));
        const throws = [...steps.keys()].filter((at) => steps[at].move.endsWith('throw'));
        for (const at of [...throws.slice(0, 3), throws.at(-1)]) {
          const average = await chanceBeforeDice(rules, states[at], steps[at].move, 1);
          expect(steps[at].luck).to.be.closeTo((await chanceIn(states[at + 1], 1)) - average, 3e-5);
        }
      } else {
        if (end.over) expect(result).to.equal(end.scores[1]);
        for (const [at, step] of steps.entries()) {
          const next = states[at + 1];
          if (step.seat !== 1) expect(step.luck).to.be.closeTo(0, 1e-8);
          else if (next.throws > 0 && !next.finish)
            expect(step.luck).to.be.closeTo((await coachThrowSix(next)).value - made[at].value, 1e-6);
        }
      }
    };
    const picks = fc.array(fc.nat(2), { minLength: 5 });
    return fc.assert(fc.asyncProperty(anyHouseRules, anySeed, fc.constantFrom(2, 2, 3), picks, check), {
      seed: 3,
      numRuns: 25,
    });
  }).timeout(60_000);

  it('has every level play to pass the leader in a last turn', async () => {
    for (const [level, rules] of [
      ['easy', PRESETS.zilch],
      ['steady', PRESETS.zilch],
      ['perfect', PRESETS.farkle],
    ]) {
      const moveWith = (inHand) =>
        computerMove({
          ...stateAt({ rules, score: 3000, opponentScore: 5000, inHand, dice: '12' }, [computer(level), person]),
          finish: { leader: 1, done: [1] },
        });
      expect([await moveWith(1900), await moveWith(1950)], level).to.eql(['1 throw', '1 stand']);
    }
  });
});

describe('Waiting for a table', () => {
  const counting = () => {
    const solver = (...given) => (solver.signals.push(given[1].signal), solveInSlices(...given));
    return Object.assign(solver, { signals: [] });
  };

  it('solves once for all who wait, and goes on when one leaves', async () => {
    const [rules, solver, leaving, shares] = [
      checkRules('rules', { opening: 50 }),
      counting(),
      new AbortController(),
      [],
    ];
    void winTablesFor({ signal: leaving.signal }, solver)(matchOf(rules, 1000));
    const staying = winTablesFor({ onProgress: (done) => shares.push(done) }, solver)(matchOf({ ...rules }, 1000));
    leaving.abort();
    expect(await staying).to.equal(await winTablesFor({}, solver)(matchOf(rules, 1000)));
    expect([solver.signals.length, shares.at(-1)]).to.eql([1, 1]);
  });

  it('stops when the last one leaves, and starts afresh for the next', async () => {
    const [rules, solver, leaving] = [checkRules('rules', { opening: 100 }), counting(), new AbortController()];
    const left = winTablesFor({ signal: leaving.signal }, solver)(matchOf(rules, 1000)).catch((error) => error.name);
    leaving.abort();
    const next = winTablesFor({}, solver)(matchOf(rules, 1000));
    expect([await left, (await next).size, ...solver.signals.map(({ aborted }) => aborted)]).to.eql([
      'AbortError',
      20,
      true,
      false,
    ]);
  });
});
