import { Tab } from '../../tab.js';

describe('The Duel', () => {
  it('says how it is won, and whose each total and need is', async () => {
    const tab = new Tab();
    await tab.remember({ settings: { pace: 'instant' }, 'choices/twenty-three': { opponent: 'person' } });
    await tab.start('twenty-three', 'ANN', 'BOB');
    await tab.show({ seed: 'a', moves: [] });
    await tab.css('.table').text('The higher total wins. Over 23 loses.').shown();
    await tab.css('.needed').reads('23 more for ANN to reach 23');
    await tab.press('3 dice');
    await tab.css('[aria-live] p').at(-1).says('for 7. ANN has 7. BOB needs 23 more to reach 23. BOB’s turn.');
    await tab.css('.needed').reads('23 more for BOB to reach 23');
    await tab.press('Stand');
    await tab.css('[aria-live] p').at(-1).says('BOB stood at 0. ANN needs 16 more to reach 23.');
  });

  it('speaks to the only person, and names the computer', async () => {
    const tab = new Tab();
    await tab.remember({ settings: { pace: 'instant' }, 'choices/twenty-three': { opponent: 'easy' } });
    await tab.start('twenty-three');
    await tab.show({ seed: 'a', moves: [] });
    await tab.press('3 dice');
    await tab.awaitTurn();
    await tab
      .css('[aria-live] p')
      .at(-1)
      .says(/Bess has \d+\. You need 16 more to reach 23\. Your turn\./);
    await tab.css('.needed').reads('16 more for you to reach 23');
  });
});
