import { expect } from 'chai';
import { shuffled, throwDice } from '../../src/core/dice.js';
import { checkFairness } from './dice-fairness.js';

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

  checkFairness(it, { throws: 60_000, loaded: 50 });

  it('give the same first faces however many dice are thrown', () => {
    const key = { seat: 1, turn: 2, throw: 3 };
    expect(throwDice('same', key, 2)).to.eql(throwDice('same', key, 6).slice(0, 2));
  });
});
