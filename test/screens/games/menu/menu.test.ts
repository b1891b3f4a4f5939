import { expect } from 'chai';
import { eventually, Tab } from '../../tab.js';

const initialsIn = ({ seats }) => seats.map((seat) => seat.initials);

describe('A menu', () => {
  it('keeps an unfinished game, first on the title screen, and replaces it only after asking', async () => {
    const tab = new Tab();
    await tab.start('twenty-three');
    await tab.press('1 die');
    const first = await tab.record();
    await tab.open();
    await tab.press(/^Three to Twenty-Three At \d, \d+ to go Continue$/);
    for (const name of ['Back to menu', 'Play', 'No', 'Continue']) await tab.press(name);
    expect(await tab.record()).to.eql(first);

    for (const name of ['Back to menu', 'Play', 'Yes']) await tab.press(name);
    await tab.finish('won');
    await tab.reload();
    await tab.result.says('You win!');
    await tab.press('OK');
    expect(await tab.stats()).to.include({ Played: '2', Won: '1', 'Ended early': '1' });

    await tab.press('Stats');
    await tab.dialog.press('History');
    await tab.role('listitem').reads(/ANN · Won/, /ANN · Abandoned/);
    await tab.press('Filter');
    await tab.select('Result', 'Won');
    await tab.press(/ANN/);
    await tab.role('img', /^Chance of winning, from start to end: 29%.* 100%\./).shown();
  });

  it('keeps each player’s unfinished game, and History keeps the player chosen in Stats', async () => {
    const tab = new Tab();
    await tab.quickGames();
    await tab.start('twenty-three', 'ANN');
    await tab.press('1 die');
    const anns = await tab.record();
    await tab.start('twenty-three', 'BOB');
    await tab.finish('won');
    await tab.press('OK');
    await tab.button('Continue').gone();
    await tab.seat('ANN');
    await tab.press('Continue');
    expect(await tab.record()).to.eql(anns);

    for (const name of ['Back to menu', 'Stats']) await tab.press(name);
    await tab.dialog.press('BOB');
    await eventually(() => expect(tab.figures()).to.include({ Played: '1', Won: '1' }));
    await tab.dialog.press('History');
    await tab.role('listitem').reads(/BOB · Won/);
  });

  it('fills two seats in the order of the taps, and asks only for one that is empty', async () => {
    const tab = new Tab();
    await tab.start('hangman', 'BOB');
    await tab.record();
    await tab.open('twenty-three');
    await tab.choose('Two players');
    await tab.press('Play');
    await tab.dialog.says('Player 2 of 2');
    await tab.giveInitials('ANN');
    expect(initialsIn(await tab.record())).to.eql(['BOB', 'ANN']);

    await tab.start('twenty-three', 'ANN', 'BOB');
    expect(initialsIn(await tab.record())).to.eql(['ANN', 'BOB']);
  });

  it('leaves a player’s own game within reach when they join a game for two', async () => {
    const tab = new Tab();
    await tab.start('twenty-three', 'ANN');
    await tab.press('1 die');
    const alone = await tab.record();
    await tab.press('Back to menu');
    await tab.choose('Two players');
    await tab.press('Play');
    await tab.giveInitials('BOB');
    await tab.press('1 die');
    const together = await tab.record();
    for (const [row, record] of [
      [/Duel/, together],
      [/to go/, alone],
    ]) {
      await tab.open();
      await tab.css('.unfinished').press(row);
      await tab.reload();
      expect(await tab.record()).to.eql(record);
    }
    await tab.press('Back to menu');
    await tab.choose('Solo');
    await tab.press('Play');
    await tab.dialog.says('Your unfinished game will be abandoned');
    await tab.press('Yes');
    await tab.record();
    await tab.open();
    await tab.css('.unfinished li').reads(/At 0/, /Duel/);
  });

  it('starts the game from Options', async () => {
    const tab = new Tab();
    await tab.open('throw-six');
    await tab.press('Options');
    await tab.role('group', 'Rules').choose(/^Tavern/);
    await tab.dialog.press('Play');
    await tab.giveInitials('ANN');
    expect((await tab.record()).options.rules).to.equal('tavern');
  });
});
