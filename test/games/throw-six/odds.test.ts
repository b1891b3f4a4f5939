import { expect } from 'chai';
import { bustChance } from '../../../src/games/throw-six/logic/solving/odds.js';
import { keepsOf } from '../../../src/games/throw-six/logic/scoring.js';
import { allThrows } from './throws.js';
import { PRESETS } from '../../../src/games/throw-six/logic/house-rules.js';

describe('Throw Six bust chance', () => {
  it('is the share of throws in which the scorer finds nothing', () => {
    for (let count = 1; count <= 6; count++) {
      const throws = allThrows(count);
      expect(bustChance(PRESETS.classic, count)).to.equal(
        throws.filter((dice) => !keepsOf(PRESETS.classic, dice).length).length / throws.length,
      );
    }
  });

  it('refuses a number of dice that cannot be thrown', () => {
    for (const count of [0, 7, 1.5])
      expect(() => bustChance(PRESETS.classic, count)).to.throw(RangeError, /^dice must be/);
  });
});
