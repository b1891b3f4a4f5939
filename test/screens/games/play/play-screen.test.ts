import { emulateMedia } from '@web/test-runner-commands';
import { expect } from 'chai';
import { QUICK_23 } from '../../../e2e/support/positions.js';
import { eventually, Tab } from '../../tab.js';

describe('The play screen', () => {
  after(() => emulateMedia({ reducedMotion: 'no-preference' }));

  it('has the coach on or off after a reload, leaves a result by Enter, and takes shortcuts in Cyrillic', async () => {
    const tab = new Tab();
    await tab.quickGames();
    await tab.start('twenty-three');
    for (const pressed of [true, false]) {
      const game = await tab.gameElement.css('.game').shown();
      game.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'с', code: 'KeyC', bubbles: true, cancelable: true, composed: true }),
      );
      await eventually(async () =>
        expect(await tab.rowsIn('settings')).to.include(pressed ? '' : (await tab.rowsIn('games'))[0].id),
      );
      await tab.record();
      await tab.reload();
      await tab.button('Coach').is(`[aria-pressed=${pressed}]`);
    }
    await tab.press('1 die');
    const { seed } = await tab.finish('lost');
    await tab.keys('Enter');
    await tab.result.gone();
    expect((await tab.record()).seed).not.to.equal(seed);
  });

  it('has its motion follow the system unless it is set', async () => {
    const tab = new Tab();
    await tab.start('twenty-three');
    for (const [system, motion, moves] of [
      ['reduce', 'system', false],
      ['no-preference', 'system', true],
      ['no-preference', 'reduced', false],
      ['reduce', 'full', true],
    ]) {
      await emulateMedia({ reducedMotion: system });
      await tab.remember({ settings: { motion } });
      await tab.open('twenty-three/play');
      const record = await tab.show(QUICK_23);
      const element = await tab.gameElement.shown();
      await Object.assign(element, { record: { ...record, moves: ['1'] } }).updateComplete;
      const [[die], [pawn]] = [tab.css('.throw .die').all(), tab.css('.pawn').all()];
      const tumbles = (die?.getAnimations().length ?? 0) > 0;
      const slides = parseFloat(getComputedStyle(pawn).transitionDuration) > 0;
      expect([tumbles, slides], `${system}, ${motion}`).to.eql([moves, moves]);
      const sides = tab.css('.throw .side');
      const showing = () => sides.all().filter((side) => side.checkVisibility({ visibilityProperty: true }));
      await eventually(() => expect(showing().length, 'a die that has landed shows one face').to.equal(1));
    }
  });
});
