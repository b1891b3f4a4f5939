import { expect } from 'chai';
import { playOut } from '../../../../src/core/play-out.js';
import { newRecord, replayed } from '../../../../src/core/rules.js';
import { drawsFor } from '../../../../src/core/draws.js';
import { PRESETS, recorded } from '../../../../src/games/throw-six/logic/house-rules.js';
import { throwSixRules as rules } from '../../../../src/games/throw-six/logic/rules.js';
import { reconcile } from '../../../../src/screens/games/by-link/reconcile.js';
import { packTurn, readTurns, seedAfter, seedBefore } from '../../../../src/screens/games/by-link/turn-link.js';
import { gameAt, linkTo, person, resigned } from './links.js';

const of = (stored, sent) => reconcile(rules, replayed(rules, stored), replayed(rules, sent));

describe('Two copies of a game by link', () => {
  it('come to the one that is further on, whichever is stored', () => {
    for (const [here, there] of [
      [2, 2],
      [2, 3],
      [8, 2],
      [0, 14],
      [6, 8],
    ])
      expect(of(gameAt(here), gameAt(there))).to.eql({ record: gameAt(Math.max(here, there)) });
  });

  it('pool their initials, and disagree where a seat has two', () => {
    const unnamed = gameAt(2, { seats: [person('ANN'), person()] });
    expect(of(unnamed, gameAt(3))).to.eql({ record: gameAt(3) });
    expect(of(gameAt(3), unnamed)).to.eql({ record: gameAt(3) });
    expect(of(gameAt(3), gameAt(3, { seats: [person('ANN'), person('CAT')] }))).to.eql({ differs: 'people' });
  });

  it('say where they part, or that their deals differ', () => {
    const other = gameAt(4, { moves: [...gameAt(4).moves, '666 stand'] });
    expect([of(gameAt(8), other), of(other, gameAt(8))]).to.eql([{ partsAt: 4 }, { partsAt: 4 }]);
    expect(of(gameAt(2), gameAt(2, { options: { rules: 'classic', target: 2000 } }))).to.eql({ differs: 'deal' });
  });

  it('never gain the coach', () => {
    const coached = gameAt(3, { options: { ...gameAt(0).options, coached: true } });
    expect(of(gameAt(2), coached)).to.eql({ record: gameAt(3) });
  });

  it('end the same way on both sides when a resignation crosses a turn', () => {
    const quit = resigned(gameAt(2), 0);
    for (const outcome of [of(gameAt(3), quit), of(quit, gameAt(3)), of(quit, resigned(gameAt(3), 0))])
      expect(outcome).to.eql({ record: resigned(gameAt(3), 0) });
    expect(of(quit, resigned(gameAt(3), 1))).to.eql({ partsAt: 2 });
  });
});

describe('A turn’s link', () => {
  const faultIn = async (...items) =>
    (await readTurns((await linkTo(...items)).slice(5)).catch((error) => error)).message;

  it('stays under 2,000 characters to 10,000, under every preset and with loaded dice, for players who choose at random', async () => {
    const set = [
      [6, 1, 6, 1, 6, 1],
      [5, 3, 2, 3, 5, 3],
      [0, 1, 1, 1, 1, 1, 1],
      [1, 5, 5, 5, 5, 1],
      [1, 4, 1, 4, 1, 4],
      [3, 2, 3, 2, 3, 4],
    ];
    const all = [
      ...Object.values(PRESETS).map((each) => ({ rules: recorded(each) })),
      { rules: 'tavern', loaded: [set, set.toReversed()] },
    ];
    for (const [at, options] of all.entries()) {
      const draw = drawsFor('choices', at);
      const start = newRecord(rules, 'k3j4h5g6f7d8s', { ...options, target: 10_000 }, gameAt(0).seats);
      const record = playOut(rules, start, (state) => rules.legalMoves(state).at(draw(rules.legalMoves(state).length)));
      const packed = await packTurn(record, 1);
      expect(`https://someone.github.io/parlour/turn#${packed}`.length).to.be.below(2000);
      expect((await readTurns(packed)).turns).to.have.nested.deep.property('[0].record', record);
    }
  });

  it('is refused, with its cause, unless it is a game of two people', async () => {
    expect(await faultIn(gameAt(2), 2)).to.contain('seat must be one of 0, 1');
    expect(await faultIn(gameAt(2, { seats: [person('ANN'), { kind: 'computer', level: 'easy' }] }), 0)).to.contain(
      'two people',
    );
    expect(await faultIn(gameAt(0, { seats: [person(), person(), person()] }), 0)).to.contain('seats must be');
    expect(await faultIn(gameAt(2, { moves: ['1 stand'] }), 1)).to.contain('not legal');
    expect(await faultIn(gameAt(0, { seed: 'ladder/the-top/x' }), 1)).to.contain('something else');
    expect(await faultIn(gameAt(2, { version: 99 }), 1)).to.contain('newer version');
    expect(await faultIn(gameAt(2), 1, gameAt(3))).to.contain('seed must be');
  });

  it('counts rematches in its seed, which never grows too long', () => {
    expect([seedAfter('abc'), seedAfter('abc+9'), seedBefore('abc+1'), seedBefore('abc+10')]).to.eql([
      'abc+1',
      'abc+10',
      'abc',
      'abc+9',
    ]);
    expect(seedAfter('x'.repeat(200)).length).to.be.at.most(200);
  });
});
