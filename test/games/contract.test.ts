import { expect } from 'chai';
import fc from 'fast-check';
import { resultsOf } from '../../src/core/results.js';
import { replayed, statesOf } from '../../src/core/rules.js';
import { CATALOGUE, cardOf } from '../../src/games/catalogue.js';
import { GAME_IDS } from '../../src/games/ids.js';
import { ALL_LOGIC, replay } from '../../src/games/logic.js';
import { NO_DATA, randomGames, SAMPLES } from './random-games.js';

function frozen(value) {
  if (value instanceof Object) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

it('lists the same games in the catalogue and the logic', () => {
  expect(CATALOGUE.map(({ id }) => id)).to.eql(GAME_IDS);
  expect(ALL_LOGIC.map(({ rules }) => rules.game)).to.eql(GAME_IDS);
});

for (const { rules, scoring } of ALL_LOGIC) {
  const holds = (check, numRuns = 60, deals = undefined) =>
    fc.assert(
      fc.asyncProperty(randomGames(rules.game, deals), async (record) => void (await check(record))),
      { seed: 23, numRuns, endOnFailure: true },
    );

  describe(`The contract, kept by ${rules.game}`, () => {
    it('ends every game, with an outcome for each seat and no move left', () =>
      holds((record) => {
        const state = replay(record);
        expect(state.over).to.equal(true);
        expect(state.outcomes).to.have.length(record.seats.length);
        expect(state.outcomes.filter((outcome) => outcome === 'won').length).to.be.at.most(1);
        expect(rules.legalMoves(state)).to.eql([]);
        expect(() => replay({ ...record, moves: [...record.moves, record.moves[0]] })).to.throw(/already over/);
      }));

    it('gives the same game for the same seed, after a trip through JSON, and from any prefix', () =>
      holds((record) => {
        const states = statesOf(rules, record);
        expect(statesOf(rules, JSON.parse(JSON.stringify(record)))).to.eql(states);
        const half = record.moves.length >> 1;
        expect(replay({ ...record, moves: record.moves.slice(0, half) })).to.eql(states[half]);
      }));

    it('takes every legal move without changing the state it was given', () =>
      holds((record) => {
        for (const state of statesOf(rules, frozen(record)).map(frozen)) {
          for (const move of rules.legalMoves(state))
            expect(rules.play(state, move, record.seed), move).to.be.an('object');
        }
      }, 25));

    it('refuses what is not a move, and says where', () =>
      holds((record) => {
        for (const move of ['4', '44 stand', 'AB', 'word 123', 'constructor']) {
          expect(() => replay({ ...record, moves: [move] })).to.throw(RangeError, `moves[0] is "${move}"`);
        }
      }, 10));

    it('keeps the seed out of every state', () =>
      holds((record) => {
        const start = replay({ ...record, seed: 'a secret', moves: [] });
        expect(JSON.stringify([start, rules.play(start, record.moves[0], 'a secret')])).not.to.include('a secret');
      }, 10));

    it('advises only legal moves', () =>
      holds(
        async (record) => {
          for (const state of statesOf(rules, record).slice(0, -1).slice(0, 12)) {
            const advised = await SAMPLES[rules.game].advisedMoves(state);
            if (!advised) continue;
            expect(advised).not.to.be.empty;
            expect(rules.legalMoves(state)).to.include.members(advised);
          }
        },
        20,
        SAMPLES[rules.game].advisedDeals,
      ));

    it('gives each person a result that the screens can show', () =>
      holds(async (record) => {
        const { labels } = (await cardOf(rules.game).load()).game;
        const results = resultsOf(scoring, replayed(rules, record));
        expect(results).to.have.length(record.seats.filter(({ kind }) => kind === 'person').length);
        const words = [
          results.map(labels.summary),
          labels.statistics(results),
          results.map(({ level, entry }) => [labels.level(level), entry ? labels.scoreboard(entry.board, []) : '']),
          results.map((result) => scoring.standing(result).join()),
          labels.bests(results),
          labels.bests([]),
        ];
        for (const { level } of results) expect(level, 'an id').to.match(/^[\w-]+$/);
        expect(JSON.stringify(words)).not.to.match(/NaN|undefined|Infinity/);
      }));

    it('has a review in words, with a note only on moves that were made', () =>
      holds(async (record) => {
        const commentary = await (await cardOf(rules.game).load()).game.review(record, 0, NO_DATA, {});
        expect(JSON.stringify(commentary)).not.to.match(/NaN|undefined|Infinity|null/);
        for (const { step } of commentary.notes) expect(step).to.be.within(0, record.moves.length - 1);
      }, 10));
  });
}

describe('A bad record', () => {
  const good = {
    game: 'throw-six',
    version: 1,
    seed: 's',
    options: { rules: 'classic', target: 5000 },
    seats: [{ kind: 'person' }, { kind: 'person' }],
    moves: [],
  };
  const faults = [
    [{ game: 'chess' }, 'game must be one of'],
    [{ version: 99 }, 'newer Parlour'],
    [{ version: 0 }, 'version must be'],
    [{ seed: '' }, 'seed must be'],
    [{ options: null }, 'options must be an object'],
    [{ options: { rules: 'classic', target: 5050 } }, 'options.target must be a multiple of 500'],
    [{ options: { ...good.options, first: 2 } }, 'options.first'],
    [{ seats: [{ kind: 'person' }] }, 'seats must be a list of 2 to 6'],
    [{ seats: [{ kind: 'person', initials: '<b>' }, { kind: 'person' }] }, 'seats[0].initials'],
    [{ seats: [...good.seats, { kind: 'computer', level: 'perfect' }] }, 'seats[2].level'],
    [{ moves: [7] }, 'moves[0] must be text'],
    [{ game: 'hangman', seats: [{ kind: 'person' }], options: { word: '漢字' } }, 'no set of keys'],
  ];

  it('is refused with the field at fault', () => {
    expect(replay(good).over).to.equal(false);
    for (const [change, message] of faults) expect(() => replay({ ...good, ...change })).to.throw(RangeError, message);
    for (const value of [null, undefined, 'text', []]) expect(() => replay(value)).to.throw('record must be an object');
  });
});
