import { expect } from 'chai';
import { replay } from '../../../src/games/logic.js';
import { throwSixRules as rules } from '../../../src/games/throw-six/logic/rules.js';
import { faces } from './throws.js';

const seats = [{ kind: 'person' }, { kind: 'person' }];

function position(ruleSet, aside: string, inHand, dice: string, scores = [0, 0]) {
  const last = { seat: 0, result: 'thrown', kept: [], aside: faces(aside), thrown: faces(dice), points: inHand };
  return {
    ...rules.start({ rules: ruleSet, target: 5000 }, seats),
    throws: 1,
    inHand,
    dice: faces(dice),
    scores,
    last,
  };
}

/** What one move leads to under many seeds. */
const futures = (state, move) => Array.from({ length: 200 }, (_, seed) => rules.play(state, move, String(seed)));

describe('Throw Six', () => {
  it('replays a golden record', () => {
    const moves =
      'throw,13335 stand,throw,throw,5666 stand,throw,5 throw,1155 stand,throw,1 throw,5 throw,55 stand,throw,1111 stand,throw'.split(
        ',',
      );
    const state = replay({
      game: 'throw-six',
      version: 1,
      seed: 'shown-16',
      options: { rules: 'classic', target: 5000 },
      seats,
      moves,
    });
    expect(state).to.deep.include({ scores: [1350, 2350], turn: 0, dice: [3, 5, 2, 4, 3, 3] });
  });

  it('needs a scoring die from every throw, and allows any selection that scores', () => {
    expect(rules.legalMoves(position('classic', '', 0, '444126'))).to.have.members(
      ['1', '444', '1444'].flatMap((keep) => [`${keep} stand`, `${keep} throw`]),
    );
  });

  it('does not combine dice across throws', () => {
    expect(rules.play(position('classic', '11', 200, '1234'), '1 stand', 's').scores).to.eql([300, 0]);
  });

  it('banks when all six have scored under classic rules', () => {
    expect(rules.legalMoves(position('classic', '11155', 1100, '5'))).to.eql(['5 stand']);
  });

  it('throws all six again, with the points at risk, under tavern rules', () => {
    const next = futures(position('tavern', '11155', 1100, '5'), '5 throw');
    for (const { last } of next) expect([last.thrown.length, last.aside, last.points]).to.eql([6, [], 1150]);
    expect(next.find(({ last }) => last.result === 'bust')).to.deep.include({ scores: [0, 0], inHand: 0, turn: 1 });
  });

  it('wins at once on banking the target, with no last turn, and not before banking', () => {
    const state = position('classic', '', 0, '123346', [4900, 4950]);
    expect(rules.play(state, '1 stand', 's')).to.deep.include({ over: true, outcomes: ['won', 'lost'] });
    expect(futures(state, '1 throw').some(({ over }) => over)).to.equal(false);
  });
});
