import { expect } from 'chai';
import fc from 'fast-check';
import { solveNow, widestGap } from '../../../scripts/lib/solve-now.js';
import { shuffled } from '../../../src/core/dice.js';
import { sum } from '../../../src/core/numbers.js';
import { CATALOGUE } from '../../../src/games/throw-six/bag/bag.js';
import { adviseThrowSix, bestSix } from '../../../src/games/throw-six/engine.js';
import { computerMove as moveWith } from '../../../src/games/throw-six/logic/advising/computer.js';
import { PRESETS } from '../../../src/games/throw-six/logic/house-rules.js';
import {
  chanceOf,
  facesOf,
  idOfSet,
  isLoaded,
  kindOf,
  ORDINARY,
  ORDINARY_SET,
  PLACES,
} from '../../../src/games/throw-six/logic/loaded.js';
import { playsFrom } from '../../../src/games/throw-six/logic/plays.js';
import { throwSixRules } from '../../../src/games/throw-six/logic/rules.js';
import { stakesUpTo } from '../../../src/games/throw-six/logic/solving/long-run.js';
import { bustChance } from '../../../src/games/throw-six/logic/solving/odds.js';
import { throwsOf } from '../../../src/games/throw-six/logic/solving/throws.js';
import { solveTurn } from '../../../src/games/throw-six/logic/solving/turn.js';
import { winTablesFor } from '../../../src/games/throw-six/solver/win-tables.js';
import { DICE, GAMES, setOf, TURNS } from './loaded-reference.js';
import { coachThrowSix, computerMove, reviewThrowSix } from './players.js';
import { anyRulesForLoaded, anySet, computer, matchOf, person, playOut } from './positions.js';

const { tavern } = PRESETS;

function pointsOf(set, target = 4000) {
  const throws = throwsOf(tavern, set);
  return solveTurn(throws, stakesUpTo(target, 0)).throwing(0, throws.all);
}

/** A turn by the game's own legal plays, and every way that each die can fall. */
function plainTurn(rules, set, least, standing, most) {
  const [falls, known] = [new Map(), new Map()];
  const fallsOf = (places) => {
    // Equal dice that swap faces are one fall.
    const all = new Map();
    const add = (dice, chance) => {
      const die = set[places[dice.length]];
      if (die) return facesOf(die).forEach((face) => add([...dice, face], chance * chanceOf(die, face)));
      const key = dice
        .map((face, at) => face + kindOf(set[places[at]]))
        .sort()
        .join();
      all.set(key, { dice, chance: chance + (all.get(key)?.chance ?? 0) });
    };
    add([], 1);
    const playsWith = (dice, isEnough) => playsFrom(rules, dice, 0, isEnough ? 0 : Infinity, { set, places });
    return [...all.values()].map(({ dice, chance }) => ({
      chance,
      short: playsWith(dice),
      enough: playsWith(dice, true),
    }));
  };
  const throwing = (inHand, { thrown, dice }) => {
    const id = idOfSet(dice);
    if (inHand >= most) return standing(inHand);
    if (!falls.has(id)) falls.set(id, fallsOf(thrown));
    const worthOf = ({ keep, then, loaded }) =>
      then === 'stand' ? standing(inHand + keep.points) : throwing(inHand + keep.points, loaded);
    const best = ({ short, enough }) => {
      const isEnough = ({ keep }) => inHand + keep.points >= least;
      const plays = [...enough.filter(isEnough), ...short.filter((play) => !isEnough(play))];
      return plays.length > 0 ? Math.max(...plays.map(worthOf)) : standing(0);
    };
    const key = `${inHand} ${id}`;
    if (!known.has(key)) known.set(key, sum(falls.get(id).map((fall) => fall.chance * best(fall))));
    return known.get(key);
  };
  return throwing(0, { thrown: PLACES, dice: set });
}

describe('The solver, with loaded dice', () => {
  it('gives the reference chances of a bust and points a turn', () => {
    for (const [names, bust, points] of TURNS) {
      expect(bustChance(tavern, setOf(names)), names).to.be.closeTo(bust, 1e-8);
      expect(pointsOf(setOf(names)), names).to.be.closeTo(points, 1e-5);
    }
  });

  for (const { mine, theirs, target, winIfIStart, winIfTheyStart, advice } of GAMES)
    it(`gives the reference chances and plays for ${mine} against ${theirs}`, async () => {
      const sets = [setOf(mine), setOf(theirs)];
      const [own, other] = await Promise.all(
        [sets, sets.toReversed()].map((pair) => winTablesFor()(matchOf(tavern, target, pair))),
      );
      expect(own.chances.at(-1)).to.be.closeTo(winIfIStart, 3e-5);
      expect(1 - other.chances.at(-1)).to.be.closeTo(winIfTheyStart, 3e-5);
      expect(own.theirChances).to.equal(other.chances);
      for (const { thrown, plays, ...position } of advice) {
        const loaded = { mine: sets[0], theirs: sets[1], thrown };
        const given = await adviseThrowSix({ rules: 'tavern', target, ...position, loaded });
        const wins = new Map(plays.map((play) => play.split(/ (?=0\.)/)));
        expect(given.map(({ places, then }) => `places ${places.join('')} ${then}`)).to.have.members([...wins.keys()]);
        for (const { places, then, win } of given)
          expect(win).to.be.closeTo(Number(wins.get(`places ${places.join('')} ${then}`)), 3e-5);
      }
    }).timeout(30_000);

  it('meets the optimality equation as written out plainly, for any dice and rules', () => {
    const check = (rules, mine, theirs, score, other) => {
      const { chances, theirChances } = solveNow(rules, 1000, 1, [mine, theirs]);
      const cell = (own, others) => (19 - own / 50) * 20 + 19 - others / 50;
      const standing = (points) => (score + points < 1000 ? 1 - theirChances[cell(other, score + points)] : 1);
      const least = Math.max(rules.minimum, score ? 0 : rules.opening);
      const plain = plainTurn(rules, mine, least, standing, Math.max(least, 1000 - score));
      expect(chances[cell(score, other)]).to.be.closeTo(plain, 5e-5);
    };
    const anyScore = fc.constantFrom(0, 200, 600);
    fc.assert(fc.property(anyRulesForLoaded, anySet, anySet, anyScore, anyScore, check), { seed: 1, numRuns: 5 });
  }).timeout(60_000);

  it('loses less than it promises by its shortcuts', () => {
    const check = (rules, ...sets) => {
      const [quick, plain] = [1, 0].map((haste) => solveNow(rules, 1500, haste, sets));
      for (const side of ['chances', 'theirChances']) expect(widestGap(quick[side], plain[side])).to.be.below(7e-5);
    };
    // Under a minimum, a level was once kept as it had been solved while it was short.
    const set = setOf('weighted weighted odd odd ordinary ordinary');
    const examples = [[{ ...tavern, minimum: 300 }, set, setOf('pie pie pie pie pie pie')]];
    fc.assert(fc.property(anyRulesForLoaded, anySet, anySet, check), { seed: 2, numRuns: 5, examples });
  }).timeout(60_000);

  it('has room for the largest tree', () => {
    const rules = {
      ...PRESETS.classic,
      straight: 4950,
      threePairs: 4900,
      fourAndPair: 4850,
      twoTriplets: 4750,
      minimum: 300,
    };
    const throws = throwsOf(
      rules,
      PLACES.map((place) => [place + 1, 2, 3, 4, 5, 6, 1]),
    );
    expect(solveTurn(throws, stakesUpTo(50, 0)).throwing(0, throws.all)).to.be.within(49, 50);
  }).timeout(30_000);

  const position = { rules: 'tavern', target: 2000, score: 0, opponentScore: 0, inHand: 0, dice: [1, 1, 5] };

  it('advises for a set of ordinary dice as it does with none given', async () => {
    const [given, plain] = await Promise.all(
      [{ loaded: { mine: ORDINARY_SET, thrown: [4, 2, 0] } }, {}].map((more) =>
        adviseThrowSix({ ...position, ...more }),
      ),
    );
    expect(given.map(({ keep, then, win }) => ({ keep, then, win }))).to.eql(plain);
    expect(given[0].places).to.eql([0, 2, 4]);
  });

  it('refuses by name what cannot be', async () => {
    const loaded = { mine: setOf('pie pie pie pie pie odd'), thrown: [0, 1, 5] };
    for (const [change, message] of [
      [{ rules: 'farkle' }, 'rules.lastRound must be false with loaded dice'],
      [{ dice: [1, 0, 5] }, 'dice[1] must be one of 1, 2, 3, 4,'],
      [{ dice: [0, 2, 2], loaded: undefined }, 'dice[0] must be a whole number from 1'],
      [{ loaded: { ...loaded, thrown: [0, 0, 5] } }, 'loaded.thrown must be a different place for each'],
      [{ loaded: { ...loaded, thrown: [0, 5] } }, 'loaded.thrown must be a different place for each'],
      [{ loaded: { ...loaded, theirs: [ORDINARY] } }, 'loaded.theirs must be a list of six dice'],
    ])
      expect(await adviseThrowSix({ ...position, loaded, ...change }).catch(String)).to.contain(message);
  });

  it('has perfect make no mistake from either seat, and reviews the game exactly', async () => {
    const [{ mine, theirs, winIfIStart }, seats] = [GAMES[1], [computer('perfect'), computer('perfect')]];
    const options = { rules: 'tavern', target: 2000, loaded: [setOf(mine), setOf(theirs)] };
    const luck = [];
    for (let game = 0; game < 60; game++) {
      const review = await reviewThrowSix((await playOut(`${game}`, options, seats, computerMove)).record, 0);
      expect([review.myErrors, review.theirErrors]).to.eql([0, 0]);
      expect(review.start).to.be.closeTo(winIfIStart, 3e-5);
      expect(review.start + review.luck).to.be.closeTo(review.result, 1e-9);
      luck.push(review.luck);
    }
    // Three standard errors.
    expect(sum(luck) / luck.length).to.be.closeTo(0, 0.18);
  }).timeout(30_000);

  it('plays for points while there is no table, as steady does', async () => {
    const options = { rules: 'tavern', target: 2000, loaded: [setOf(GAMES[0].mine), ORDINARY_SET] };
    const play = (level) =>
      playOut('a', options, [computer(level), computer('easy')], (state) => moveWith(state, async () => undefined));
    expect((await play('perfect')).record.moves).to.eql((await play('steady')).record.moves);
    expect((await coachThrowSix(throwSixRules.start(options, [person, person]))).measure).to.equal('chance');
  });
});

describe('Best six', () => {
  function* everySet(dice, size, from = 0) {
    if (size === 0) return yield [];
    yield Array(size).fill(ORDINARY);
    for (let at = from; at < dice.length; at++)
      if (at === from || dice[at] !== dice[at - 1])
        for (const rest of everySet(dice, size - 1, at + 1)) yield [dice[at], ...rest];
  }
  const mostPoints = (owned, target) => Math.max(...[...everySet(owned, 6)].map((set) => pointsOf(set, target)));

  it('is ordinary dice for an empty bag, or one of worse dice', async () => {
    for (const owned of [[], [[1, 5, 5, 5, 1, 5]]]) {
      const { dice, pointsPerTurn, gain, isExact } = await bestSix({ rules: 'tavern', target: 4000, owned });
      expect([dice, gain, isExact]).to.eql([ORDINARY_SET, 0, true]);
      expect(pointsPerTurn).to.be.closeTo(564.053367, 1e-5);
    }
  });

  it('is the best of every set in a small bag, and takes no more of a die than is owned', async () => {
    const owned = setOf('weighted weighted odd odd odd devil pie');
    const { dice, pointsPerTurn, gain, bust, isExact } = await bestSix({ rules: 'tavern', target: 4000, owned });
    expect([pointsPerTurn, isExact]).to.eql([mostPoints(owned, 4000), true]);
    expect([pointsOf(dice), dice.filter((die) => kindOf(die) === kindOf(DICE.weighted)).length]).to.eql([
      pointsPerTurn,
      2,
    ]);
    expect(gain).to.be.closeTo(pointsPerTurn - 564.053367, 1e-5);
    expect(bust).to.be.within(bustChance(tavern, dice), 0.5);
  });

  it('comes within 1% of every set in a larger one, and says that it searched', async () => {
    const published = CATALOGUE[0].dice.map(({ weights }) => weights).filter(isLoaded);
    const kinds = [...new Map(published.map((die) => [kindOf(die), die])).values()];
    for (const seed of ['a', 'b']) {
      const owned = shuffled(kinds, seed)
        .slice(0, 5)
        .flatMap((die) => [die, die, die]);
      const { pointsPerTurn, isExact } = await bestSix({ rules: 'tavern', target: 2000, owned });
      expect([isExact, pointsPerTurn / mostPoints(owned, 2000) > 0.99]).to.eql([false, true]);
    }
  }).timeout(60_000);

  it('refuses a bad die, or rules that cannot take it', async () => {
    const ask = (change) => bestSix({ rules: 'tavern', target: 4000, owned: [DICE.odd], ...change }).catch(String);
    expect(await ask({ owned: [DICE.odd, [0, 1, 1, 1, 0, 1]] })).to.contain('owned[1] must be a die that can show a 1');
    expect(await ask({ rules: 'zilch' })).to.contain('rules.lastRound must be false');
  });
});
