import { expect } from 'chai';
import { scoreKeep } from '../../../src/games/throw-six/engine.js';
import { keepsOf } from '../../../src/games/throw-six/logic/scoring.js';
import { allSelections, allThrows, faces } from './throws.js';
import { PRESETS } from '../../../src/games/throw-six/logic/house-rules.js';

/** A second scorer that shares no idea with the real one: it tries every way to cut the dice into listed pieces. */
const PIECES = { 1: 100, 5: 50, 12345: 500, 23456: 750, 123456: 1500 };
for (const face of '123456') {
  let points = face === '1' ? 1000 : 100 * Number(face);
  for (let count = 3; count <= 6; count++, points *= 2) PIECES[face.repeat(count)] = points;
}

function naiveScore(dice: string) {
  if (dice === '') return 0;
  const readings = Object.entries(PIECES).map(([piece, points]) => {
    const rest = [...piece].reduce((left, face) => left.replace(face, ''), dice);
    return rest.length === dice.length - piece.length ? points + naiveScore(rest) : -Infinity;
  });
  return Math.max(...readings);
}

describe('Throw Six scoring', () => {
  it('agrees with a naive scorer on all 923 selections, in any order', () => {
    const selections = allSelections();
    expect(selections).to.have.length(923);
    for (const dice of selections) {
      const naive = naiveScore(dice.join(''));
      const expected = naive > 0 ? naive : undefined;
      expect(scoreKeep(dice), dice.join('')).to.equal(expected);
      expect(scoreKeep(dice.toReversed()), dice.join('')).to.equal(expected);
    }
  });

  it('gives the reference scores', () => {
    // prettier-ignore
    const reference = {
      1: 100, 5: 50, 11: 200, 15: 150, 44: undefined, 111: 1000, 555: 500, 1111: 2000, 1234: undefined, 3333: 600,
      5555: 1000, 12345: 500, 23456: 750, 111111: 8000, 112345: 600, 123455: 550, 123456: 1500, 222222: 1600,
      222333: 500, 223344: undefined, 234556: 800, 333344: undefined, 666666: 4800,
    };
    for (const [dice, points] of Object.entries(reference)) expect(scoreKeep(faces(dice)), dice).to.equal(points);
  });

  it('busts on the reference number of throws of one to six dice', () => {
    const busts = [1, 2, 3, 4, 5, 6].map(
      (count) => allThrows(count).filter((dice) => !keepsOf(PRESETS.classic, dice).length).length,
    );
    expect(busts).to.eql([4, 16, 60, 204, 600, 1440]);
  });

  it('makes six of a kind worth twice five of a kind', () => {
    for (const face of '123456') {
      expect(scoreKeep(faces(face.repeat(6)))).to.equal(2 * scoreKeep(faces(face.repeat(5))));
    }
  });

  it('gives no score to what is not one to six dice', () => {
    for (const dice of [[], [0], [7, 7, 7], [1, 1.5], [1, NaN], faces('1111111')]) {
      expect(scoreKeep(dice), String(dice)).to.equal(undefined);
    }
  });
});
