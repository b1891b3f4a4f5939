import { expect } from 'chai';
import { drawsFor, shuffled, throwDice } from '../../src/core/dice.js';

const THROWS = 600_000;
/** Chi-square's upper 0.1% points for 5 and 35 degrees of freedom. */
const [FACES_LIMIT, PAIRS_LIMIT] = [20.52, 66.62];

function chiSquare(cells: number, cellOf) {
  const counts = new Array(cells).fill(0);
  for (let at = 0; at < THROWS; at++) counts[cellOf(at)]++;
  return counts.reduce((total, seen) => total + (seen - THROWS / cells) ** 2 / (THROWS / cells), 0);
}

const face = (seed, seat, turn, number) => throwDice(seed, { seat, turn, throw: number }, 1)[0] - 1;

describe('Seeded dice', () => {
  it('are frozen, because every stored game depends on them', () => {
    const golden = [
      ['a', 0, 0, 0, '232546'],
      ['a', 1, 0, 0, '134466'],
      ['a', 0, 1, 0, '664235'],
      ['a', 0, 0, 1, '622126'],
      ['daily/throw-six/2025-03-09', 0, 0, 0, '141656'],
      ['ЮЛЯ🎲', 5, 40, 3, '561421'],
    ];
    for (const [seed, seat, turn, number, faces] of golden) {
      expect(throwDice(seed, { seat, turn, throw: number }, 6).join('')).to.equal(faces);
    }
    expect(shuffled([...'abcdefgh'], 'a').join('')).to.equal('hebcafgd');
  });

  it('show each face equally often', () => {
    expect(chiSquare(6, (at) => face('fair', 0, at, 0))).to.be.below(FACES_LIMIT);
  });

  const NEIGHBOURS = {
    seats: (at) => [face('fair', 0, at, 0), face('fair', 1, at, 0)],
    turns: (at) => [face('fair', 0, 2 * at, 0), face('fair', 0, 2 * at + 1, 0)],
    throws: (at) => [face('fair', 0, at, 0), face('fair', 0, at, 1)],
    seeds: (at) => [face(String(2 * at), 0, 0, 0), face(String(2 * at + 1), 0, 0, 0)],
    'dice in one throw': (at) => throwDice('fair', { seat: 0, turn: at, throw: 0 }, 2).map((die) => die - 1),
  };
  for (const [name, pairOf] of Object.entries(NEIGHBOURS)) {
    it(`are independent between neighbouring ${name}`, () => {
      expect(chiSquare(36, (at) => pairOf(at).reduce((first, second) => 6 * first + second))).to.be.below(PAIRS_LIMIT);
    });
  }

  it('would be caught by this test if one throw in 200 were loaded', () => {
    expect(chiSquare(6, (at) => (at % 200 === 0 ? 5 : face('fair', 0, at, 0)))).to.be.above(FACES_LIMIT);
  });

  it('have no modulo bias, even for a bound that would show it', () => {
    // Reducing 32 bits modulo this bound would put half of all draws in its lowest third.
    const draw = drawsFor('bias');
    expect(chiSquare(6, () => Math.floor(draw(3 * 2 ** 30) / 2 ** 29))).to.be.below(FACES_LIMIT);
  });

  it('give the same first faces however many dice are thrown', () => {
    const key = { seat: 1, turn: 2, throw: 3 };
    expect(throwDice('same', key, 2)).to.eql(throwDice('same', key, 6).slice(0, 2));
  });
});
