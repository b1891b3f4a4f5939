import { Tab } from '../../tab.js';

describe('A mistake', () => {
  it('opens the review, can be tried again, and comes back in practice until it is right', async () => {
    const tab = new Tab();
    await tab.quickGames();
    await tab.start('twenty-three');
    await tab.show({ seed: 'r12', moves: ['3'] });
    await tab.press('3 dice');
    await tab.press('Review');
    const note = tab.css('.now .note');
    await tab.role('heading', /Your biggest mistake/).inView();
    await tab.message.says('The total is 17.');
    await note.reads('Blunder You chose: throw 3 dice.');
    await tab.press('Try it again');
    await tab.press('2 dice');
    await note.says('Better: throw 1 die. At 17, throwing 2 dice goes over 58% of the time');
    await tab.press('1 die');
    await note.says('Best You chose: throw 1 die.');

    await tab.link(/Practice/).click();
    for (const [dice, verdict] of [
      ['2 dice', 'Not this time.'],
      ['1 die', 'Right!'],
    ]) {
      await note.says('From your game of');
      await tab.press(dice);
      await note.says(verdict);
      await tab.press('Next');
      await note.says('The tempting play is wrong here.');
      await tab.reload();
    }
    await note.says('The tempting play is wrong here.');
  });
});
