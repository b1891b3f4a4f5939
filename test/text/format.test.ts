import { expect } from 'chai';
import { listed, number, percent } from '../../src/text/format.js';

describe('Wording', () => {
  it('groups thousands', () => {
    expect([0, -0.2, 999, 5000, -1250, 1234567.4].map(number)).to.eql([
      '0',
      '0',
      '999',
      '5,000',
      '-1,250',
      '1,234,567',
    ]);
  });

  it('never rounds a chance to impossible or certain', () => {
    expect([0, 0.001, 0.5, 0.999, 1].map((chance) => percent(chance))).to.eql(['0%', '<1%', '50%', '>99%', '100%']);
    expect([0.0001, 0.285756, 0.99999].map((chance) => percent(chance, 1))).to.eql(['<0.1%', '28.6%', '>99.9%']);
  });

  it('lists in English', () => {
    expect([[1], [1, 5], [1, 1, 5]].map(listed)).to.eql(['1', '1 and 5', '1, 1 and 5']);
  });
});
