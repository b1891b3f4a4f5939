import { expect } from 'chai';
import fc from 'fast-check';
import { judgeFaces } from '../../../src/core/fairness.js';
import { resultsOf } from '../../../src/core/results.js';
import { newRecord, replayed, stateOf } from '../../../src/core/rules.js';
import { scoreKeep } from '../../../src/games/throw-six/engine.js';
import { PRESETS } from '../../../src/games/throw-six/logic/house-rules.js';
import { ORDINARY_SET, PLACES } from '../../../src/games/throw-six/logic/loaded.js';
import { groupsOf, isLegal, tap } from '../../../src/games/throw-six/logic/picking.js';
import { playsFrom } from '../../../src/games/throw-six/logic/plays.js';
import { throwSixScoring } from '../../../src/games/throw-six/logic/results.js';
import { throwSixRules } from '../../../src/games/throw-six/logic/rules.js';
import { looksFor } from '../../../src/games/throw-six/view/looks.js';
import { DICE, KEEP_SCORES, setOf } from './loaded-reference.js';
import { anySeed, anySet, computer, person, playOut } from './positions.js';
import { allSelections, faces } from './throws.js';

const SIX = setOf('ordinary weighted odd favourable devil pie');
const gameOf = (loaded, more = {}, seats = [person, person]) =>
  newRecord(throwSixRules, 'seed', { rules: 'tavern', target: 2000, loaded, ...more }, seats);

describe('A wild', () => {
  it('scores as the reference does', () => {
    expect(KEEP_SCORES.map(([dice]) => [dice, scoreKeep(faces(dice), 'tavern') ?? null])).to.eql(KEEP_SCORES);
  });

  it('fills any combination of three or more that holds an ordinary face, and is never a single', () => {
    const cases = [
      ['022334', 'farkle', 1500],
      ['000222', 'farkle', 3000],
      ['002233', 'farkle', 2500],
      ['022226', 'zilch', 1500],
      ['002233', 'classic', 500],
      ['000000', 'tavern', undefined],
      ['000000', 'zilch', 500],
      ['0111', { moreOfAKind: 'none' }, 1100],
      ['0001', { moreOfAKind: 'none' }, undefined],
      ['0001', { moreOfAKind: 'fixed' }, 1000],
      ['000022', { moreOfAKind: 'none', straight: 0, shortStraights: false }, 400],
      ['000002', { moreOfAKind: 'none', straight: 0, shortStraights: false }, undefined],
      ['012345', { straight: 0 }, 850],
    ];
    expect(cases.map(([dice, rules]) => [dice, rules, scoreKeep(faces(dice), rules)])).to.eql(cases);
  });
});

describe('Keeping loaded dice', () => {
  const moves = (dice, set) =>
    playsFrom(PRESETS.tavern, faces(dice), 0, 0, { set, places: PLACES })
      .filter(({ then }) => then === 'throw')
      .map(({ move, loaded }) => `${move} ${loaded.thrown.join('')}`);

  it('tells different dice with one face apart, and counts equal ones once', () => {
    const set = [DICE.weighted, [20, 2, 2, 2, 2, 2, 0], ...ORDINARY_SET.slice(2)];
    expect(moves('112346', set)).to.eql(['1a1b throw 2345', '1a throw 12345']);
    expect(moves('121346', set)).to.eql(['1a1c throw 1345', '1a throw 12345', '1c throw 01345']);
  });

  it('takes one tap for either of two 1s, and swaps a die of a straight for its twin', () => {
    const after = (dice, ...places) =>
      places.reduce((picked, place) => tap(PRESETS.tavern, faces(dice), picked, place, [...'abcdef']), []).toSorted();
    expect([after('121346', 0), after('121346', 2), after('121346', 2, 0)]).to.eql([[0], [2], [0, 2]]);
    expect([after('223456', 1), after('223456', 0, 1)]).to.eql([
      [1, 2, 3, 4, 5],
      [1, 2, 3, 4, 5],
    ]);
    // Either pair can have the wild.
    expect([after('220664', 0), after('220664', 3)]).to.eql([
      [0, 1, 2],
      [2, 3, 4],
    ]);
  });

  it('reaches every legal selection by taps, and with no wild no other', () => {
    const shorter = [[], ...allSelections()];
    const throws = shorter.flatMap((dice) => [0, 1, 2, 3].map((wilds) => [...dice, ...Array(wilds).fill(0)]));
    for (const rules of [PRESETS.tavern, PRESETS.farkle])
      for (const dice of throws.filter(({ length }) => length > 0 && length <= 6)) {
        const kinds = dice.map((_, at) => String(at));
        const scoring = new Set(groupsOf(rules, dice, kinds).flatMap(({ places }) => places));
        const reached = new Map([['', []]]);
        for (const picked of reached.values())
          for (const place of scoring) {
            const next = tap(rules, dice, picked, place, kinds);
            reached.set(next.toSorted().join(''), next);
          }
        const hand = { set: dice.map((_, at) => [1, 1, 1, 1, 1, at + 1]), places: [...dice.keys()] };
        const legal = playsFrom(rules, dice, 0, 0, hand).map(({ loaded }) => loaded.kept.toSorted().join(''));
        expect(
          legal.filter((kept) => !reached.has(kept)),
          dice.join(''),
        ).to.eql([]);
        if (!dice.includes(0))
          expect([...reached.values()].filter((picked) => picked.length && !isLegal(rules, dice, picked))).to.eql([]);
      }
  }).timeout(30_000);
});

describe('A game with loaded dice', () => {
  it('replays as it was first played', async () => {
    const { record, scores, throws } = await (await fetch('/test/fixtures/record-v5.json')).json();
    const { states } = replayed(throwSixRules, record);
    expect([states.at(-1).scores, states.slice(1).map(({ last }) => last.thrown.join(''))]).to.eql([scores, throws]);
  });

  it('needs version 5, and leaves an ordinary seat its throws and its moves', () => {
    const [loaded, plain] = [gameOf([ORDINARY_SET, SIX]), gameOf(undefined)];
    const [one, other] = [loaded, plain].map((record) => stateOf(throwSixRules, { ...record, moves: ['throw'] }));
    expect([loaded.version, plain.version]).to.eql([5, 1]);
    expect([one.last, throwSixRules.legalMoves(one)]).to.eql([other.last, throwSixRules.legalMoves(other)]);
    expect(() => stateOf(throwSixRules, { ...loaded, version: 4 })).to.throw('version must be at least 5');
  });

  it('refuses a bad die, and rules or seats that cannot take them, by name', () => {
    const withDie = (die) => gameOf([SIX, SIX.with(2, die)]);
    for (const [record, message] of [
      [withDie([1, 1, 1, 1, 1]), 'options.loaded[1][2] must be a list of 6 to 7'],
      [withDie([1, 1, 1, 100, 1, 1]), 'options.loaded[1][2][3] must be a whole number from 0 to 99'],
      [withDie([1, 1, 0.5, 1, 1, 1]), 'options.loaded[1][2][2] must be a whole number'],
      [withDie([1, 0, 0, 0, 9, 0]), 'options.loaded[1][2] must be a die that can show three faces'],
      [withDie([0, 1, 1, 1, 0, 1, 1]), 'options.loaded[1][2] must be a die that can show a 1 or a 5'],
      [gameOf([SIX, SIX.slice(1)]), 'options.loaded[1] must be a list of six dice'],
      [gameOf([SIX]), 'options.loaded must be a set of dice for each seat'],
      [gameOf([SIX, SIX], { rules: PRESETS.farkle }), 'options.rules.lastRound must be false with loaded dice'],
      [gameOf([SIX, SIX], { rules: { bustPenalty: 500 } }), 'options.rules.bustPenalty must be 0 with loaded dice'],
      [gameOf([SIX, SIX], { rules: { allSix: 'throw' } }), 'options.rules.allSix must be bank or choose'],
      [gameOf([SIX, SIX], {}, [person, person, person]), 'seats must be two with loaded dice'],
    ])
      expect(() => stateOf(throwSixRules, record)).to.throw(RangeError, message);
  });

  it('throws each die by its own weights', () => {
    const [start, counts] = [stateOf(throwSixRules, gameOf([SIX, SIX])), SIX.map(() => Array(7).fill(0))];
    for (let seed = 0; seed < 3000; seed++)
      throwSixRules.play(start, 'throw', `${seed}`).last.thrown.forEach((face, at) => counts[at][(face || 7) - 1]++);
    SIX.forEach((die, at) => {
      expect(judgeFaces(counts[at], die), `${die}`).to.be.oneOf(['ordinary', 'unusual']);
      expect(counts[at].map(Boolean)).to.eql(counts[at].map((_, face) => die[face] > 0));
    });
  });

  it('keeps each die through a turn: it is aside or thrown, and never both', () => {
    const check = async (seed, mine, theirs) => {
      const choose = (state, at) => throwSixRules.legalMoves(state).at(-1 - (at % 2)) ?? 'throw';
      const options = { rules: 'tavern', target: 2000, loaded: [mine, theirs] };
      for (const { last } of (await playOut(seed, options, [person, person], choose, 60)).states)
        if (last?.places && last.result !== 'banked')
          expect([...last.places.aside, ...last.places.thrown]).to.have.members(PLACES);
    };
    return fc.assert(fc.asyncProperty(anySeed, anySet, anySet, check), { seed: 1, numRuns: 20 });
  });

  it('has a scoreboard for each pair of sets, whatever the order of their dice', async () => {
    const boardOf = (loaded) =>
      throwSixScoring.boardOf(gameOf(loaded, {}, [person, computer('easy')]), levelOf(loaded));
    const levelOf = (loaded) =>
      resultsOf(throwSixScoring, replayed(throwSixRules, gameOf(loaded, {}, [person, computer('easy')])))[0].level;
    const boards = [undefined, [SIX, ORDINARY_SET], [ORDINARY_SET, SIX], [SIX, SIX]].map(boardOf);
    expect([boards[0], new Set(boards).size]).to.eql(['tavern/2000/easy', 4]);
    expect(boardOf([SIX.toReversed(), ORDINARY_SET])).to.equal(boards[1]);
  });

  it('gives each of twelve kinds a shape of its own', () => {
    const sets = [0, 6].map((from) => PLACES.map((place) => [from + place + 2, 1, 1, 1, 1, 1]));
    expect(new Set(sets.flat().map((die) => looksFor(sets)(die).faces[1])).size).to.equal(12);
  });
});
