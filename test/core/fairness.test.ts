import { expect } from 'chai';
import { throwDice } from '../../src/core/dice.js';
import { judgeBusts, judgeFaces, Tally } from '../../src/core/fairness.js';

describe('Judging dice', () => {
  it('tells too few, ordinary, unusual and rare counts of faces apart', () => {
    const counts = [
      [9, 0, 0, 0, 0, 0],
      [110, 90, 100, 100, 100, 100],
      [125, 75, 100, 100, 100, 100],
      [140, 60, 100, 100, 100, 100],
    ];
    expect(counts.map((each) => judgeFaces(each))).to.eql(['scant', 'ordinary', 'unusual', 'rare']);
  });

  it('judges a loaded die by its own weights, and by only the faces that it has', () => {
    const pie = [6, 1, 3, 3, 0, 0];
    const counts = [
      [24, 4, 12, 12, 0, 0],
      [600, 100, 300, 300, 0, 0],
      [600, 100, 336, 264, 0, 0],
      [325, 325, 325, 325, 0, 0],
    ];
    expect(counts.map((each) => judgeFaces(each, pie))).to.eql(['scant', 'ordinary', 'unusual', 'rare']);
  });

  it('does the same for busts, too few as well as too many', () => {
    const judge = (throws, busts) => {
      const tally = new Tally();
      for (let at = 0; at < throws; at++) tally.add([1], { happened: at < busts, chance: 0.5 });
      return judgeBusts(tally);
    };
    expect([judge(10, 10), judge(100, 59), judge(100, 39), judge(100, 67)]).to.eql([
      'scant',
      'ordinary',
      'unusual',
      'rare',
    ]);
  });

  it('calls about one fair player in twenty unusual', () => {
    const verdicts = Array.from({ length: 1000 }, (_, player) => {
      const tally = new Tally();
      for (let turn = 0; turn < 40; turn++) tally.add(throwDice(`player ${player}`, { seat: 0, turn, throw: 0 }, 6));
      return judgeFaces(tally.faces);
    });
    expect(verdicts.filter((verdict) => verdict !== 'ordinary').length).to.be.within(30, 70);
  });
});
