import { expect } from 'chai';
import { hangmanRules } from '../../src/games/hangman/logic/rules.js';
import { feats as wordFeats } from '../../src/games/hangman/story.js';
import { voice as wordVoice } from '../../src/games/hangman/text/voice.js';
import { PRESETS } from '../../src/games/throw-six/logic/house-rules.js';
import { momentOf } from '../../src/games/throw-six/logic/moments.js';
import { throwSixRules } from '../../src/games/throw-six/logic/rules.js';
import { feats } from '../../src/games/throw-six/story.js';
import { cheerFor } from '../../src/games/throw-six/text/dice-names.js';
import { voice } from '../../src/games/throw-six/text/voice.js';
import { twentyThreeRules } from '../../src/games/twenty-three/logic/rules.js';
import { feats as climbFeats } from '../../src/games/twenty-three/story.js';
import { voice as climbVoice } from '../../src/games/twenty-three/text/voice.js';
import { newRecord, statesOf } from '../../src/core/rules.js';
import { vibrate } from '../../src/ui/sound/speaker.js';
import { solo } from '../storage/stores.js';
import { computer, person, stateAt } from './throw-six/positions.js';

const ended = (result, points) => {
  const state = stateAt({ dice: '23' });
  return { ...state, last: { ...state.last, result, points } };
};
const guessing = (letters, options = {}) =>
  statesOf(hangmanRules, {
    ...newRecord(hangmanRules, 'a', { word: 'otter', ...options }, [person]),
    moves: [...letters],
  });

describe('Big moments', () => {
  it('are stamped for a pattern, four or more alike and all six scoring, and for nothing less', () => {
    const stampOn = (dice, rules?) => {
      const moment = momentOf(stateAt({ dice, rules }));
      return moment && cheerFor(moment.group);
    };
    expect(['615243', '123455', '133336', '666662', '15', '111555'].map((dice) => stampOn(dice))).to.eql([
      'Straight!',
      'Straight!',
      'Four 3s!',
      'Five 6s!',
      'All six!',
      'All six!',
    ]);
    expect(stampOn('223344', PRESETS.farkle)).to.equal('Three pairs!');
    expect(stampOn([3, 3, 3, 0, 2, 4])).to.equal('Four 3s!');
    expect(['111234', '152'].map((dice) => stampOn(dice))).to.eql([undefined, undefined]);
  });

  it('each have a sound of their own', () => {
    expect(
      [ended('banked', 950), ended('banked', 1000), ended('bust', 450), ended('bust', 500)].map(voice.effects),
    ).to.eql([['bank'], ['largeBank'], ['dice', 'bust'], ['dice', 'heavyBust']]);
    expect(
      statesOf(twentyThreeRules, solo(['3', '3']))
        .slice(1)
        .map(climbVoice.effects),
    ).to.eql([['dice'], ['dice', 'exact']]);
    expect(guessing('ABCDFO').slice(4).flatMap(wordVoice.effects)).to.eql(['miss', 'lastMiss', 'letter']);
    expect(wordVoice.effects(guessing('ABCDF', { relaxed: true }).at(-1))).to.eql(['miss']);
  });

  it('are felt when the dice have landed, and are over within a second', () => {
    const felt = [];
    Object.defineProperty(navigator, 'vibrate', { value: (pattern) => felt.push(pattern), configurable: true });
    vibrate(['dice', 'heavyBust']);
    delete navigator.vibrate;
    expect(felt).to.eql([[12, 50, 10, 70, 8, 350, 110, 40, 260]]);
  });
});

describe('Feats', () => {
  const after = (position, move, seats?) => {
    const state = stateAt(position, seats);
    return [state, throwSixRules.play(state, move, 'seed')];
  };

  it('in Throw Six belong to the seat that did them', () => {
    const straight = after({ dice: '123456', inHand: 0 }, '123456 stand');
    expect([feats(straight, 0), feats(straight, 1)]).to.eql([['straight', 'all-six'], []]);
    expect(feats(after({ dice: '123455' }, '12345 stand'), 0)).to.eql([]);
    expect(feats(after({ dice: '111112' }, '11111 stand'), 0)).to.eql(['five-alike', 'great-turn']);
    expect(feats(after({ dice: '15', rules: 'tavern' }, '15 throw'), 0)).to.include('all-six');
    const win = (target) =>
      feats(after({ target, score: target - 50, dice: '523' }, '5 stand', [person, computer('timid')]), 0);
    expect([win(5000), win(2000)]).to.eql([
      ['dice-win', 'no-bust', 'beat-timid'],
      ['dice-win', 'beat-timid'],
    ]);
  });

  it('in the other games need the word found, or 23 reached', () => {
    expect(['OTER', 'ABCDFOTER', 'ABCDFG'].map((letters) => wordFeats(guessing(letters)))).to.eql([
      ['word-win', 'no-miss'],
      ['word-win', 'last-miss'],
      [],
    ]);
    expect(
      [
        ['3', '3'],
        ['3', 'end'],
      ].map((moves) => climbFeats(statesOf(twentyThreeRules, solo(moves)), 0)),
    ).to.eql([['exact', 'quick-exact'], []]);
  });
});
