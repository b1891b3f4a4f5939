// Run small by the unit tests, and at full size by `npm run bench -- statistics`.
import { expect } from 'chai';
import { drawsFor } from '../../src/core/draws.js';
import { throwDice } from '../../src/core/dice.js';

/** Chi-square's upper 0.1% points for 5 and 35 degrees of freedom. */
const [FACES_LIMIT, PAIRS_LIMIT] = [20.52, 66.62];

const face = (seed, seat, turn, number) => throwDice(seed, { seat, turn, throw: number }, 1)[0] - 1;

const NEIGHBOURS = {
  seats: (at) => [face('fair', 0, at, 0), face('fair', 1, at, 0)],
  turns: (at) => [face('fair', 0, 2 * at, 0), face('fair', 0, 2 * at + 1, 0)],
  throws: (at) => [face('fair', 0, at, 0), face('fair', 0, at, 1)],
  seeds: (at) => [face(String(2 * at), 0, 0, 0), face(String(2 * at + 1), 0, 0, 0)],
  'dice in one throw': (at) => throwDice('fair', { seat: 0, turn: at, throw: 0 }, 2).map((die) => die - 1),
};

/** Gives `it` each check. So many `throws` must be enough to notice that one in `loaded` is a 6. */
export function checkFairness(it, { throws, loaded }) {
  function chiSquare(cells: number, cellOf) {
    const counts = new Array(cells).fill(0);
    for (let at = 0; at < throws; at++) counts[cellOf(at)]++;
    return counts.reduce((total, seen) => total + (seen - throws / cells) ** 2 / (throws / cells), 0);
  }

  it('show each face equally often', () => {
    expect(chiSquare(6, (at) => face('fair', 0, at, 0))).to.be.below(FACES_LIMIT);
  });

  for (const [name, pairOf] of Object.entries(NEIGHBOURS)) {
    it(`are independent between neighbouring ${name}`, () => {
      expect(chiSquare(36, (at) => pairOf(at).reduce((first, second) => 6 * first + second))).to.be.below(PAIRS_LIMIT);
    });
  }

  it(`would be caught by this test if one throw in ${loaded} were loaded`, () => {
    expect(chiSquare(6, (at) => (at % loaded === 0 ? 5 : face('fair', 0, at, 0)))).to.be.above(FACES_LIMIT);
  });

  it('have no modulo bias, even for a bound that would show it', () => {
    // Reducing 32 bits modulo this bound would put half of all draws in its lowest third.
    const draw = drawsFor('bias');
    expect(chiSquare(6, () => Math.floor(draw(3 * 2 ** 30) / 2 ** 29))).to.be.below(FACES_LIMIT);
  });
}
