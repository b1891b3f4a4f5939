import { expect } from 'chai';
import { eventually, Tab } from '../../tab.js';

describe('A menu', () => {
  it('keeps one unfinished game, shown on its card, and replaces it only after asking', async () => {
    const tab = new Tab();
    await tab.start('twenty-three');
    await tab.press('1 die');
    const first = await tab.record();
    await tab.open();
    for (const name of [/In progress: At \d, \d+ to go/, 'Play', 'No', 'Play', 'Yes']) await tab.press(name);
    await tab.field('Initials').is(':focus');
    await tab.keys('Escape');
    await tab.press('Continue');
    expect(await tab.record()).to.eql(first);

    for (const name of ['Back to menu', 'Play', 'Yes']) await tab.press(name);
    await tab.giveInitials('BOB');
    await tab.finish('won');
    await tab.reload();
    await tab.result.says('You win!');
    await tab.press('OK');
    expect(await tab.stats()).to.include({ Played: '2', Won: '1', 'Ended early': '1' });

    await tab.press('Stats');
    await tab.select('Player', 'ANN');
    await eventually(() => expect(tab.figures()).to.include({ Played: '1', Won: '0' }));
    await tab.dialog.press('History');
    await tab.role('listitem').reads(/BOB · Won/, /ANN · Abandoned/);
    await tab.select('Result', 'Won');
    await tab.press(/BOB/);
    await tab.role('img', /^Chance of winning, from start to end: 29%.* 100%\./).shown();
  });

  it('offers two people two sets of initials, after one of them has played alone', async () => {
    const tab = new Tab();
    await tab.remember({ initials: ['ANN', 'BOB'], 'choices/twenty-three': { opponent: 'person' } });
    await tab.start('hangman', 'BOB');
    await tab.record();
    await tab.open('twenty-three#new');
    for (const offered of ['BOB', 'ANN']) {
      await tab.field('Initials').holds(offered);
      await tab.press('OK');
    }
  });
});
