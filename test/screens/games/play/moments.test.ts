import { expect } from 'chai';
import { newRecord } from '../../../../src/core/rules.js';
import { momentOf } from '../../../../src/games/throw-six/logic/moments.js';
import { playsOf, throwSixRules } from '../../../../src/games/throw-six/logic/rules.js';
import { solo } from '../../../storage/stores.js';
import { Tab } from '../../tab.js';

const SEATS = [{ kind: 'person' }, { kind: 'person' }];

/** A first turn that throws on, or stands at 1,000, until it comes to such a moment. */
function turnUpTo(kind) {
  for (let seed = 0; ; seed++) {
    const record = newRecord(throwSixRules, `moment ${seed}`, { rules: 'classic', target: 5000 }, SEATS);
    for (let state = throwSixRules.start(record.options, SEATS); state.turn === 0;) {
      const plays = playsOf(state);
      const then = state.inHand + plays[0].keep.points >= 1000 ? 'stand' : 'throw';
      record.moves.push((plays.find((play) => play.then === then) ?? plays[0]).move);
      state = throwSixRules.play(state, record.moves.at(-1), record.seed);
      if (momentOf(state)?.kind === kind) return record;
    }
  }
}

/** Each with the animation that marks it. */
const MOMENTS = [
  ['throw-six', turnUpTo('pattern'), 'sparks'],
  ['throw-six', turnUpTo('alike'), 'sparks'],
  ['throw-six', turnUpTo('allSix'), 'cheer'],
  ['throw-six', turnUpTo('largeBank'), 'count'],
  ['throw-six', turnUpTo('heavyBust'), 'topple'],
  ['twenty-three', solo(['3', '3']), 'leap'],
  ['hangman', { ...solo([...'ABCDF']), game: 'hangman', options: { word: 'otter' } }, 'heartbeat'],
];

describe('A big moment', () => {
  it('is over within a second, and keeps still under reduced motion', async () => {
    const tab = new Tab();
    for (const [game, record, animation] of MOMENTS) {
      if (!tab.screen || tab.screen.place.game !== game) await tab.start(game);
      const element = await tab.gameElement.shown();
      const movingAfter = async (motion) => {
        await Object.assign(element, { motion, record: { ...record, moves: record.moves.slice(0, -1) } })
          .updateComplete;
        for (const each of element.shadowRoot.getAnimations()) each.finish();
        await Object.assign(element, { motion, record }).updateComplete;
        return element.shadowRoot.querySelector('.game').getAnimations({ subtree: true });
      };
      const moving = await movingAfter('full');
      expect(moving.map(({ animationName }) => animationName)).to.include(animation);
      expect(Math.max(...moving.map(({ effect }) => effect.getComputedTiming().endTime)), animation).to.be.below(1000);
      expect(await movingAfter('reduced'), animation).to.eql([]);
    }
  });
});
