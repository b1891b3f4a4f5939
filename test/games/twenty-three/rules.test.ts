import { expect } from 'chai';
import { resultsOf } from '../../../src/core/results.js';
import { replayed, statesOf } from '../../../src/core/rules.js';
import { twentyThreeScoring } from '../../../src/games/twenty-three/logic/results.js';
import { twentyThreeRules as rules } from '../../../src/games/twenty-three/logic/rules.js';

const person = { kind: 'person' };
const record = (...moves) => ({ game: 'twenty-three', version: 1, seed: 'a', options: {}, seats: [person], moves });
const resultOf = (game) => resultsOf(twentyThreeScoring, replayed(rules, game))[0];
const duel = (position) => ({ ...rules.start({}, [person, person]), ...position });

describe('Three to Twenty-Three', () => {
  it('replays a golden record to exactly 23', () => {
    expect(resultOf(record('3', '3'))).to.deep.include({
      outcome: 'won',
      figures: { score: 23, total: 23, rounds: 2, dice: 6 },
    });
  });

  it('scores 0 while playing and when over 23, and the total when ended by choice', () => {
    const scores = [record('3'), record('1', '3', '3'), record('3', 'end')].map(resultOf);
    expect(scores.map(({ outcome, figures }) => [outcome, figures.score])).to.eql([
      ['ended', 0],
      ['lost', 0],
      ['ended', 7],
    ]);
  });
});

describe('The Duel', () => {
  it('alternates, and lets one seat throw on when the other has stood', () => {
    const states = statesOf(rules, { ...record('1', 'stand', '1', '1'), seats: [person, person] });
    expect(states.map(({ turn, over }) => (over ? 'over' : turn))).to.eql([0, 1, 0, 0, 'over']);
    expect(states.at(-1).outcomes).to.eql(['won', 'lost']);
  });

  it('goes to the higher total, and is drawn on equal ones', () => {
    const end = (totals) => rules.play(duel({ totals, rounds: [2, 3] }), 'stand', 's').outcomes;
    expect([end([20, 19]), end([19, 20]), end([19, 19])]).to.eql([
      ['won', 'lost'],
      ['lost', 'won'],
      ['drawn', 'drawn'],
    ]);
  });

  it('ends at once on 23 or over', () => {
    const ends = Array.from({ length: 60 }, (_, seed) => rules.play(duel({ totals: [22, 5] }), '1', String(seed)));
    expect([...new Set(ends.map(({ totals, outcomes }) => `${totals[0] === 23} ${outcomes}`))]).to.have.members([
      'true won,lost',
      'false lost,won',
    ]);
  });
});
