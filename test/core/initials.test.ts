import { expect } from 'chai';
import { areInitials, toInitials } from '../../src/core/initials.js';

describe('Initials', () => {
  it('keep the first three letters of any alphabet, in upper case', () => {
    const cases = {
      abc: 'ABC',
      abcd: 'ABC',
      'a1 b-c': 'ABC',
      åsa: 'ÅSA',
      'a\u030Asa': 'ÅSA',
      юля: 'ЮЛЯ',
      ßßß: 'ẞẞẞ',
      山田太: '山田太',
      '🎲!1': '',
    };
    for (const [typed, kept] of Object.entries(cases)) expect(toInitials(typed), typed).to.equal(kept);
  });

  it('are exactly three', () => {
    expect(['ABC', 'ÅSA', 'ẞẞẞ', 'AB', 'ABCD', 'abc', 'A1C', ''].filter(areInitials)).to.eql(['ABC', 'ÅSA', 'ẞẞẞ']);
  });
});
