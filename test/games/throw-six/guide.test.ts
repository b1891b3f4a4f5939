import { expect } from 'chai';
import { adviseThrowSix } from '../../../src/games/throw-six/logic/advice.js';
import { turnForPoints } from '../../../src/games/throw-six/logic/for-points.js';
import { loadTable } from '../../../src/games/throw-six/logic/load-table.js';
import { keepMove } from '../../../src/games/throw-six/logic/rules.js';
import { solveTurnToWin } from '../../../src/games/throw-six/logic/table.js';
import { faces } from './throws.js';

/** The fewest points in hand at which standing beats throwing one to six dice. */
function standsFrom(turn) {
  return [1, 2, 3, 4, 5, 6].map((dice) => {
    let steps = 1;
    while (turn.throwing(steps, dice) > turn.standing(steps)) steps++;
    return steps * 50;
  });
}

async function standsAt(rules, score, opponentScore) {
  return standsFrom(solveTurnToWin(rules, await loadTable(rules), (5000 - score) / 50, (5000 - opponentScore) / 50));
}

describe('The Throw Six guide in docs/strategy.md', () => {
  it('says when to stand for points', () => {
    expect(standsFrom(turnForPoints('classic')).slice(0, 5)).to.eql([50, 150, 350, 950, 3150]);
    expect(standsFrom(turnForPoints('tavern'))).to.eql([300, 250, 450, 1050, 3400, 12_950]);
  });

  it('says how the scores change that', async () => {
    expect((await standsAt('classic', 0, 0)).slice(0, 5)).to.eql([50, 150, 350, 900, 1900]);
    expect(await standsAt('tavern', 0, 0)).to.eql([300, 250, 450, 1000, 2250, 3500]);
    expect((await standsAt('classic', 3000, 1000)).slice(2, 4)).to.eql([250, 500]);
    expect((await standsAt('classic', 1000, 3000)).slice(2, 4)).to.eql([500, 1950]);
  });

  it('says what to keep from the first throw of a game', async () => {
    const best = { 152366: '1 throw', 112366: '1 throw', 552366: '5 throw', 222156: '1 throw', 111234: '111 stand' };
    for (const rules of ['classic', 'tavern']) {
      for (const [dice, move] of Object.entries(best)) {
        const position = { rules, target: 5000, score: 0, opponentScore: 0, inHand: 0, dice: faces(dice) };
        const [{ keep, then }] = await adviseThrowSix(position);
        expect(keepMove(keep, then), `${dice}, ${rules}`).to.equal(move);
      }
    }
  });
});
