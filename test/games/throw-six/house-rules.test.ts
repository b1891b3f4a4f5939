import { expect } from 'chai';
import fc from 'fast-check';
import { replayed } from '../../../src/core/rules.js';
import { scoreKeep } from '../../../src/games/throw-six/engine.js';
import { checkRules, idOf, PRESETS, recorded, rulesWithId } from '../../../src/games/throw-six/logic/house-rules.js';
import { bustChance } from '../../../src/games/throw-six/logic/solving/odds.js';
import { facesAt, tap } from '../../../src/games/throw-six/logic/picking.js';
import { throwSixScoring } from '../../../src/games/throw-six/logic/results.js';
import { throwSixRules } from '../../../src/games/throw-six/logic/rules.js';
import { keepsOf } from '../../../src/games/throw-six/logic/scoring.js';
import { afterTurn, startingStandings, winnerOf } from '../../../src/games/throw-six/logic/standings.js';
import { describeRules } from '../../../src/games/throw-six/text/rule-names.js';
import { situation } from '../../../src/games/throw-six/text/house-words.js';
import { computerMove } from './players.js';
import { anyHouseRules, anySeed, computer, person, playOut, stateAt } from './positions.js';
import { HOUSE } from './reference.js';
import { allSelections, allThrows, faces } from './throws.js';

const rulesWith = (fields) => checkRules('rules', fields);
const movesAt = (position) => throwSixRules.legalMoves(stateAt(position));

/** Tries every way to cut sorted dice into listed pieces. */
function naiveScorer(rules) {
  const pieces = [
    ['1', 100],
    ['5', 50],
    ['123456', rules.straight],
  ];
  if (rules.shortStraights) pieces.push(['12345', 500], ['23456', 750]);
  for (const a of '123456') {
    const triple = a === '1' ? rules.threeOnes : a * 100;
    const more = {
      double: [2 * triple, 4 * triple, 8 * triple],
      add: [2 * triple, 3 * triple, 4 * triple],
      fixed: [1000, 2000, 3000],
      none: [],
    };
    [triple, ...more[rules.moreOfAKind]].forEach((points, at) => pieces.push([a.repeat(3 + at), points]));
    for (const b of '123456'.replace(a, '')) {
      pieces.push([a.repeat(4) + b + b, rules.fourAndPair], [a.repeat(3) + b.repeat(3), rules.twoTriplets]);
      for (const c of '123456') if (a < b && b < c) pieces.push([a + a + b + b + c + c, rules.threePairs]);
    }
  }
  const known = { '': 0 };
  const score = (dice) =>
    (known[dice] ??= Math.max(
      ...pieces.map(([piece, points]) => {
        const rest = [...piece].reduce((left, face) => left.replace(face, ''), dice);
        return points > 0 && rest.length === dice.length - piece.length ? points + score(rest) : -Infinity;
      }),
    ));
  return (dice) => {
    const isNothing =
      dice.length === 6 &&
      pieces.every(
        ([piece, points]) =>
          !points || [...piece].reduce((left, face) => left.replace(face, ''), dice).length > 6 - piece.length,
      );
    return Math.max(0, isNothing ? rules.nothing : score(dice)) || undefined;
  };
}

describe('House rules', () => {
  for (const [name, { scores, busts }] of Object.entries(HOUSE)) {
    it(`give the reference scores and busts under ${name}`, () => {
      for (const [dice, points] of Object.entries(scores))
        expect(scoreKeep(faces(dice), name), dice).to.equal(points ?? undefined);
      expect(busts.map((_, at) => Math.round(bustChance(PRESETS[name], at + 1) * 6 ** (at + 1)))).to.eql(busts);
    });
  }

  it('score as a naive scorer does, and bust as often as the odds say', () => {
    const [selections, throws] = [allSelections(), [3, 4, 5, 6].map(allThrows)];
    const check = (rules) => {
      const naive = naiveScorer(rules);
      expect(
        selections.map((dice) => keepsOf(rules, dice).find((keep) => keep.faces.length === dice.length)?.points),
      ).to.eql(selections.map((dice) => naive(dice.join(''))));
      for (const all of throws)
        expect(all.filter((dice) => keepsOf(rules, dice).length === 0).length / all.length).to.equal(
          bustChance(rules, all[0].length),
        );
    };
    fc.assert(fc.property(anyHouseRules, check), { seed: 1, numRuns: 12 });
  });

  it('let taps reach every legal selection, and no other', () => {
    const check = (rules, dice) => {
      const reached = new Map([['', []]]);
      for (const picked of reached.values())
        for (const place of dice.keys())
          reached.set(tap(rules, dice, picked, place).toSorted().join(''), tap(rules, dice, picked, place));
      const selections = new Set([...reached.values()].map((picked) => facesAt(dice, picked).sort().join('')));
      expect([...selections]).to.have.members(['', ...keepsOf(rules, dice).map((keep) => keep.faces.join(''))]);
    };
    const patterns = [
      '112233',
      '115544',
      '222211',
      '111155',
      '555111',
      '222333',
      '223346',
      '123456',
      '123455',
      '111111',
    ].map(faces);
    fc.assert(fc.property(anyHouseRules, fc.constantFrom(...patterns), check), { seed: 2, numRuns: 300 });
  });

  it('are not remembered past a change to the object that gave them', () => {
    const rules = { threeOnes: 300 };
    const before = scoreKeep([1, 1, 1], rules);
    rules.threeOnes = 2000;
    expect([before, scoreKeep([1, 1, 1], rules), ...[[1], [1, 1, 1]].map(scoreKeep)]).to.eql([300, 2000, 100, 1000]);
  });

  it('are refused by the name of what is wrong', () => {
    for (const [given, message] of [
      [{ openning: 500 }, 'rules has no field "openning"'],
      [{ opening: 525 }, 'rules.opening must be a multiple of 50 from 0 to 3000'],
      [{ straight: 1e9 }, 'rules.straight must be a multiple of 50 from 0 to 5000'],
      [{ lastRound: 'yes' }, 'rules.lastRound must be one of true, false'],
      ['toString', 'rules must be one of classic, tavern, farkle, zilch, ten-thousand'],
      [[], 'rules must be an object'],
    ])
      expect(() => scoreKeep([1], given)).to.throw(RangeError, message);
  });

  it('forbid standing short of the opening or the minimum, even with the target in hand', () => {
    expect(movesAt({ rules: rulesWith({ opening: 1500 }), target: 1000, inHand: 1000, dice: '12' })).to.eql([
      '1 throw',
    ]);
    expect(movesAt({ rules: rulesWith({ opening: 500 }), score: 500, dice: '12' })).to.eql(['1 stand', '1 throw']);
    expect(movesAt({ rules: rulesWith({ minimum: 300 }), score: 500, inHand: 200, dice: '152' })).to.have.members([
      '15 stand',
      '15 throw',
      '1 stand',
      '1 throw',
      '5 throw',
    ]);
  });

  it('say what follows when all six have scored', () => {
    const after = (fields) => movesAt({ rules: rulesWith(fields), inHand: 400, dice: '1' });
    expect([{}, { allSix: 'choose' }, { allSix: 'throw' }, { minimum: 550 }].map(after)).to.eql([
      ['1 stand'],
      ['1 stand', '1 throw'],
      ['1 throw'],
      ['1 throw'],
    ]);
  });

  const fold = (rules, seats, turns) =>
    turns.reduce(
      (standings, points, at) => afterTurn(rules, standings, at % seats, points),
      startingStandings(1000, seats),
    );

  it('take the penalty on each third bust, below zero too, and leave a player opened', () => {
    const turns = [300, 0, ...Array(10).fill(0)];
    expect(fold(PRESETS.zilch, 2, turns)).to.deep.include({
      scores: [-200, -1000],
      bustRuns: [2, 0],
      opened: [true, false],
    });
  });

  it('give each other player one last turn, and a tie to whoever was there first', () => {
    const winner = (...turns) => winnerOf(PRESETS.farkle, fold(PRESETS.farkle, 3, turns), [0, 1, 2]);
    expect([
      winner(0, 1000),
      winner(0, 1000, 1000),
      winner(0, 1000, 1000, 1000),
      winner(0, 1000, 1100, 1100),
      winner(0, 1000, 1100, 1150),
    ]).to.eql([undefined, undefined, 1, 2, 0]);
  });

  it('are put into words', () => {
    expect(situation(PRESETS.farkle, startingStandings(1000, 2), 0, 350)).to.equal('150 more to get on the board.');
    expect(situation(PRESETS.zilch, fold(PRESETS.zilch, 2, [0, 0, 0, 1200]), 0, 300)).to.equal(
      'Last round: it takes 1,250 to beat 1,200. Two busts in a row: a third costs 500.',
    );
    expect(describeRules({ ...PRESETS.farkle, threePairs: 750, lastRound: false })).to.equal(
      'Farkle, but for three pairs (750) and last round (off)',
    );
  });

  it('are held whole by a record of version 2, unless they are those of version 1', async () => {
    const recordOf = async (rules) =>
      (await playOut('a', { rules: recorded(rules), target: 1000 }, [person, person], null, 0)).record;
    expect(await recordOf(rulesWith({ allSix: 'choose' }))).to.deep.include({
      version: 1,
      options: { rules: 'tavern', target: 1000 },
    });
    const record = await recordOf(PRESETS.farkle);
    expect(record).to.deep.include({ version: 2, options: { rules: PRESETS.farkle, target: 1000 } });
    expect(() => replayed(throwSixRules, { ...record, version: 1 })).to.throw(RangeError, 'version');
    expect(() => throwSixRules.start({ rules: PRESETS.zilch, target: 1000 }, [person, computer('perfect')])).to.throw(
      'seats[1].level',
    );
  });

  it('always end a game, whose record round-trips onto a scoreboard of its own', () => {
    const check = async (rules, seed, levels) => {
      const { record, states } = await playOut(seed, { rules, target: 2000 }, levels.map(computer), computerMove, 5000);
      const end = states.at(-1);
      expect(end.scores[end.outcomes.indexOf('won')]).to.equal(Math.max(2000, ...end.scores));
      expect(replayed(throwSixRules, JSON.parse(JSON.stringify(record))).states.at(-1)).to.eql(end);
      const { entry } = throwSixScoring.score(states, end.outcomes.indexOf('won'), record);
      expect(entry.board.split('/')[0]).to.equal(idOf(rules));
      expect(rulesWithId(idOf(rules))).to.eql(rules);
    };
    const levels = fc.array(fc.constantFrom('easy', 'steady'), { minLength: 2, maxLength: 4 });
    return fc.assert(fc.asyncProperty(anyHouseRules, anySeed, levels, check), { seed: 3, numRuns: 25 });
  });
});
