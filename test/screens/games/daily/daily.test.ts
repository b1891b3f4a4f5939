import { expect } from 'chai';
import { GAME_IDS } from '../../../../src/games/ids.js';
import { replay } from '../../../e2e/support/logic.js';
import { setTime, setTimeZone, Tab } from '../../tab.js';

async function beginDaily(tab, path) {
  await tab.open(path);
  if ((await tab.rowsIn('players')).length === 0) await tab.giveInitials('ANN');
  return tab.record();
}

describe('Daily games', () => {
  beforeEach(() => setTimeZone('America/New_York'));

  it('are the same on 9 and 10 March 2025 in New York, where the clocks change, and in Rome', async () => {
    async function gamesIn(zone, ...times) {
      await setTimeZone(zone);
      const [tab, records] = [new Tab(), []];
      for (const time of times) {
        setTime(time);
        for (const game of GAME_IDS) records.push(await beginDaily(tab, `${game}/daily`));
      }
      tab.close();
      return records;
    }
    const here = await gamesIn('America/New_York', '2025-03-09T23:30-04:00', '2025-03-10T00:10-04:00');
    expect(await gamesIn('Europe/Rome', '2025-03-09T00:10+01:00', '2025-03-10T23:50+01:00')).to.eql(here);
    expect(here.map(({ options, seed }) => options.word ?? seed)).to.eql([
      'daily/twenty-three/2025-03-09',
      'daily/throw-six/2025-03-09',
      'harvest',
      'daily/twenty-three/2025-03-10',
      'daily/throw-six/2025-03-10',
      'observe',
    ]);
  });

  it('count a game begun at 23:59 for that day, once; past days keep no streak and future ones are shut', async () => {
    const tab = new Tab();
    setTime('2025-03-09T23:59-04:00');
    await tab.quickGames();
    const late = await beginDaily(tab, 'hangman/daily');
    setTime('2025-03-10T00:01-04:00');
    await tab.reload();
    expect(await tab.record()).to.eql(late);
    await tab.finish('lost');
    await tab.button('Play again').gone();
    await tab.press('OK');

    await tab.text('Streak: 1 day').shown();
    await tab.press('Daily Hangman Not played');
    expect((await tab.finish('won')).options.word).not.to.equal(late.options.word);
    await tab.press('OK');
    await tab.text('Streak: 2 days').shown();
    await tab.press(/^Daily Hangman Won/);
    await tab.result.says('You win!');
    await tab.press('OK');

    for (const name of ['You', 'Calendar']) await tab.press(name);
    await tab.button('9 March 2025, 1 of 3 played, on the day').shown();
    await tab.button(/^11 March/).enabled(false);
    await tab.press(/^8 March/);
    await tab.press('Daily Hangman Not played');
    await tab.finish('won');
    await tab.press('OK');
    await tab.button('8 March 2025, 1 of 3 played').shown();
    await tab.text('Streak: 2 days').shown();
    await tab.open('hangman/daily#2025-03-11');
    await tab.dialog.says('opens on 11 March 2025');
  });

  it('turn at midnight on the title and the calendar, and one left unfinished can be continued', async () => {
    const tab = new Tab();
    setTime('2025-03-09T23:00-04:00');
    await tab.quickGames();
    await beginDaily(tab, 'hangman/daily');
    for (const name of ['Quit', 'Yes', 'OK']) await tab.press(name);
    await tab.link(/^Daily Hangman Stopped/).shown();
    await tab.text('One attempt each').shown();
    await beginDaily(tab, 'twenty-three/daily');
    await tab.play('1');
    const left = await tab.record();

    await tab.open();
    await tab.link('Daily Twenty-Three Continue').is('[href$="#2025-03-09"]');
    setTime('2025-03-10T01:00-04:00');
    await tab.link('Daily Twenty-Three Not played').is('[href$="#2025-03-10"]');
    await tab.press(/^Daily Three to Twenty-Three, 9 Mar.* Continue$/);
    expect(await tab.record()).to.eql(left);

    await tab.open('calendar');
    await tab.button(/^11 March/).enabled(false);
    setTime('2025-03-11T01:00-04:00');
    await tab.button(/^11 March/).enabled();
  });

  it('say which game and date they are before they begin, and so does Next on a past day', async () => {
    const tab = new Tab();
    setTime('2025-03-09T23:00-04:00');
    await tab.quickGames();
    await tab.open('twenty-three/daily');
    await tab.css('#terms').reads('Daily Three to Twenty-Three Today’s game, 9 March 2025. You have one attempt.');
    await tab.field('Initials').is('[aria-describedby~=terms]:focus');
    await tab.dialog.button().reads('OK');
    await tab.giveInitials('ANN');
    await tab.finish('lost');
    await tab.button('Next: Throw Six').shown();
    setTime('2025-03-10T01:00-04:00');
    await tab.press('Next: Throw Six, 9 Mar');
    await tab.role('heading', 'Daily · 9 Mar').shown();

    const other = new Tab();
    await other.open('throw-six/daily#2025-03-09');
    await other
      .text('The game of 9 March 2025. You have one attempt. A past day does not count toward the streak.')
      .shown();
  });

  it('give their accuracy everywhere, and lead to the next', async () => {
    const tab = new Tab();
    setTime('2025-03-09T12:00');
    await tab.quickGames();
    await tab.open();
    await tab.press('Daily Twenty-Three Not played');
    await tab.giveInitials('ANN');
    await tab.press('Coach');
    while (!replay(await tab.record()).over) {
      await tab.press('Best play');
      await tab.dialog.role('listitem').at(0).button().click();
    }
    await tab.result.shown();
    await tab.css('.skill').reads('Accuracy 100 (coached)');
    await tab.press('Share');
    await tab.field('Message').holds(/\n(🏆 ANN · Won: exactly|💥 ANN · Lost: over) 23 \(coached\)\nCan you/u);
    await tab.press('Close');
    await tab.press('Next: Throw Six');
    expect(tab.path).to.equal('throw-six/daily#2025-03-09');

    await tab.open('calendar');
    await tab.link(/^Daily Twenty-Three \w+, coached Accuracy 100$/).shown();
  });

  it('are each player’s own, and nobody sees the answer before they have played', async () => {
    const tab = new Tab();
    setTime('2025-03-09T12:00');
    await tab.quickGames();
    await beginDaily(tab, 'hangman/daily');
    await tab.finish('won');
    await tab.press('OK');
    await tab.text('Streak: 1 day').shown();

    await tab.seat('BOB');
    await tab.link('Daily Hangman Not played').shown();
    await tab.text('One attempt each').shown();
    await tab.open('history');
    await tab.press('Everyone');
    await tab.css('ol li').reads(/^ANN · Won Hidden until you have played it\./);
    await tab.press(/^ANN · Won/);
    await tab.text('stays hidden until you have played it').shown();
    await tab.gameElement.gone();

    await tab.open('hangman/daily');
    expect(await tab.record()).to.containSubset({ options: { word: 'harvest' }, seats: [{ initials: 'BOB' }] });
    expect((await tab.record()).moves).to.eql([]);
    await tab.play('Z');
    const other = tab.newTab();
    await other.open();
    await other.seat('ANN');
    await tab.reload();
    await tab.dialog.press('BOB');
    expect((await tab.record()).moves).to.eql(['Z']);
    await tab.finish('lost');
    await tab.press('OK');
    await tab.link(/^Daily Hangman Lost/).shown();
    await tab.seat('ANN');
    await tab.link(/^Daily Hangman Won/).shown();
    await tab.open('history');
    await tab.press('Everyone');
    await tab.css('ol li').reads(/^BOB · Lost harvest/, /^ANN · Won harvest/);
  });
});
