import { expect } from 'chai';
import { adviseTwentyThree } from '../../../src/games/twenty-three/logic/advice.js';
import { CHANCES } from './reference.js';

describe('adviseTwentyThree', () => {
  it('gives the reference chances at every total', () => {
    expect(CHANCES).to.have.length(23);
    CHANCES.forEach((chances, total) => {
      const advice = adviseTwentyThree(total);
      expect(advice.map((play) => play.dice)).to.have.members([1, 2, 3]);
      for (const { dice, win } of advice) expect(win, `${dice} at ${total}`).to.be.closeTo(chances[dice - 1], 5e-7);
    });
  });

  it('puts more dice first while they cost nothing', () => {
    for (let total = 0; total <= 21; total++) {
      const expected = total <= 10 ? [3, 2, 1] : total <= 16 ? [2, 1, 3] : [1, 2, 3];
      expect(
        adviseTwentyThree(total).map((play) => play.dice),
        `at ${total}`,
      ).to.eql(expected);
    }
  });

  it('gives equal chances exactly equal numbers', () => {
    for (let total = 0; total <= 10; total++) {
      expect(new Set(adviseTwentyThree(total).map((play) => play.win)).size, `at ${total}`).to.equal(1);
    }
  });

  it('hands out lists that the caller may change', () => {
    adviseTwentyThree(20).reverse()[2].dice = 3;
    expect(adviseTwentyThree(20)[0].dice).to.equal(1);
  });

  it('names the field when the total is impossible', () => {
    for (const total of [-1, 23, 1.5, NaN, '5', undefined]) {
      expect(() => adviseTwentyThree(total)).to.throw(RangeError, /^total must be/);
    }
  });
});
