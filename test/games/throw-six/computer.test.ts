import { expect } from 'chai';
import fc from 'fast-check';
import { throwDice } from '../../../src/core/dice.js';
import { LEVELS } from '../../../src/core/record.js';
import { throwSixRules } from '../../../src/games/throw-six/logic/rules.js';
import { keepsOf } from '../../../src/games/throw-six/logic/scoring.js';
import { anyPosition, anyRules, anySeed, computer, person, playOut, stateAt } from './positions.js';
import { PRESETS } from '../../../src/games/throw-six/logic/house-rules.js';
import { winRate } from './matches.js';
import { computerMove } from './players.js';
import { RULE_SETS } from './reference.js';

const moveAt = (level, position) => computerMove(stateAt(position, [computer(level), person]));

describe('Throw Six computer', () => {
  // First, because a module is only fetched once.
  it('loads a table only for perfect, and only that of its rule set', async () => {
    performance.clearResourceTimings();
    const tables = () =>
      performance.getEntriesByType('resource').flatMap(({ name }) => /tables\/(\w+)/.exec(name)?.[1] ?? []);
    for (const rules of RULE_SETS) {
      await playOut('light', { rules, target: 2000 }, [computer('easy'), computer('steady')], computerMove);
    }
    await moveAt('perfect', { rules: 'tavern', dice: '155234' });
    expect(tables()).to.eql(['tavern']);
  });

  it('easy keeps every scoring die and throws on with three dice or more', async () => {
    expect(await moveAt('easy', { dice: '152366' })).to.equal('15 throw');
    expect(await moveAt('easy', { dice: '111234' })).to.equal('111 throw');
    expect(await moveAt('easy', { dice: '222146' })).to.equal('1222 stand');
    expect(await moveAt('easy', { dice: '123456' })).to.equal('123456 stand');
    expect(await moveAt('easy', { dice: '123456', rules: 'tavern' })).to.equal('123456 throw');
  });

  it('timid stands at the first chance that the rules give', async () => {
    expect(await moveAt('timid', { dice: '523466' })).to.equal('23456 stand');
    expect(await moveAt('timid', { dice: '522366' })).to.equal('5 stand');
    expect(await moveAt('timid', { dice: '522366', rules: PRESETS.farkle })).to.equal('5 throw');
  });

  it('stubborn wants 500 and reckless 1,500, even with one die left', async () => {
    const at = (level, ...inHands) => Promise.all(inHands.map((inHand) => moveAt(level, { inHand, dice: '52' })));
    expect(await at('stubborn', 400, 450)).to.eql(['5 throw', '5 stand']);
    expect(await at('reckless', 1400, 1450)).to.eql(['5 throw', '5 stand']);
  });

  it('chaser will not stand until it is ahead', async () => {
    const against = (opponentScore) => moveAt('chaser', { score: 1000, opponentScore, inHand: 450, dice: '52' });
    expect([await against(1500), await against(1450)]).to.eql(['5 throw', '5 stand']);
  });

  it('dreamy makes every kind of play, and the same one in the same position', async () => {
    const whims = () =>
      Promise.all([...Array(40).keys()].map((at) => moveAt('dreamy', { score: 50 * at, dice: '152366' })));
    const moves = await whims();
    expect(new Set(moves).size).to.equal(6);
    expect(await whims()).to.eql(moves);
  });

  it('steady ignores the scores, where perfect plays to them', async () => {
    const behind = { rules: 'tavern', score: 1000, opponentScore: 4700, inHand: 400, dice: '523' };
    const level = { ...behind, opponentScore: 1000 };
    expect([await moveAt('steady', level), await moveAt('steady', behind)]).to.eql(['5 stand', '5 stand']);
    expect([await moveAt('perfect', level), await moveAt('perfect', behind)]).to.eql(['5 stand', '5 throw']);
  });

  it('steady keeps fewer dice when that brings more points', async () => {
    expect(await moveAt('steady', { dice: '152366' })).to.equal('1 throw');
  });

  for (const level of LEVELS) {
    for (const rules of RULE_SETS) {
      it(`${level} never throws away a win in hand, ${rules}`, () =>
        fc.assert(
          fc.asyncProperty(anyPosition, fc.nat(), async (position, spare) => {
            const most = Math.min(position.target, position.inHand + keepsOf(PRESETS.classic, position.dice)[0].points);
            const score = position.target - most + ((spare * 50) % most);
            const state = stateAt({ ...position, rules, score }, [computer(level), person]);
            expect(throwSixRules.play(state, await computerMove(state), 'seed').outcomes).to.eql(['won', 'lost']);
          }),
          { seed: 5, numRuns: 200 },
        ));
    }
  }

  it('plays whole games legally, and a level never changes the dice', () =>
    fc.assert(
      fc.asyncProperty(anyRules, anySeed, async (rules, seed) => {
        for (const level of LEVELS) {
          const { states } = await playOut(
            seed,
            { rules, target: 3000 },
            [computer(level), computer('easy')],
            computerMove,
          );
          states.slice(1).forEach(({ last: { seat, thrown } }, at) => {
            const key = { seat, turn: states[at].turns[seat], throw: states[at].throws };
            expect(thrown).to.eql(throwDice(seed, key, 6).slice(0, thrown.length));
          });
        }
      }),
      { seed: 6, numRuns: 25 },
    ));

  it('wins the reference share of games as perfect against easy', async () => {
    const { mean, margin } = await winRate(40, 'classic', 'perfect', 'easy');
    expect(mean).to.be.closeTo(0.63, margin);
    expect(mean - margin).to.be.above(0.5);
  });

  it('does not move for a person', async () => {
    expect((await computerMove(stateAt({ dice: '1' })).catch((error) => error)).message).to.contain(
      'must be a computer',
    );
  });
});
