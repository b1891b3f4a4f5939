import { expect } from 'chai';
import { resultsOf } from '../../src/core/results.js';
import { replayed, withMove } from '../../src/core/rules.js';
import { game as throwSix } from '../../src/games/throw-six/index.js';
import { game as twentyThree } from '../../src/games/twenty-three/index.js';
import { SIX_DICE } from '../e2e/support/positions.js';

const PEOPLE = ['ANN', 'BOB'].map((initials) => ({ kind: 'person', initials }));
const GAMES = [
  [throwSix, { game: 'throw-six', version: 1, ...SIX_DICE, seats: PEOPLE }],
  [twentyThree, { game: 'twenty-three', version: 1, seed: 'a', options: {}, seats: PEOPLE, moves: ['3', '3'] }],
];

for (const [game, record] of GAMES) {
  const { rules, scoring } = game;

  describe(`Resigning ${record.game}`, () => {
    it('ends it for either seat, in a record of version 7, and is never offered as a move', () => {
      for (const seat of [0, 1]) {
        const played = replayed(rules, withMove(rules, record, `resign ${seat}`));
        expect(played.record.version).to.equal(7);
        const results = resultsOf(scoring, played);
        expect(results.map(({ outcome }) => outcome)).to.eql(seat === 0 ? ['lost', 'won'] : ['won', 'lost']);
        expect(results[0].marks).to.eql(['resignation']);
        expect(scoring.lastThrow(played.states.at(-1)), 'no throw is counted twice').to.equal(undefined);
        expect(rules.legalMoves(played.states.at(-2)).join()).not.to.contain('resign');
      }
    });

    it('is refused in an older version, against the computer, for no seat, and after the end', () => {
      const refused = (change) => expect(() => replayed(rules, { ...record, version: 7, ...change }));
      const moves = (...more) => ({ moves: [...record.moves, ...more] });
      refused({ ...moves('resign 0'), version: 6 }).to.throw('at least 7');
      refused({ ...moves('resign 0'), seats: [PEOPLE[0], { kind: 'computer', level: 'easy' }] }).to.throw('not legal');
      refused(moves('resign 2')).to.throw('not legal');
      refused(moves('resign 0', 'resign 1')).to.throw('already over');
    });

    it('is reviewed as far as it was played', async () => {
      const review = (each) => game.review(each, 0, { cached: (_, make) => make() }, {});
      expect(await review(withMove(rules, record, 'resign 0'))).to.eql(await review(record));
    });
  });
}

describe('A win by resignation at Throw Six', () => {
  it('takes no place on a scoreboard, and is no personal best', async () => {
    const { record } = await (await fetch('/test/fixtures/record-v7.json')).json();
    const [result] = resultsOf(throwSix.scoring, replayed(throwSix.rules, record));
    expect(result).to.include({ outcome: 'won' }).and.not.to.have.property('entry');
    expect(result.figures).to.include({ score: 1350, turns: 3 });
    expect(throwSix.labels.bests([result]).map(({ value }) => value)).to.eql(['–', '–']);
  });
});
