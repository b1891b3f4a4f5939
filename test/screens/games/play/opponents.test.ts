import { expect } from 'chai';
import { adviseThrowSix } from '../../../../src/games/throw-six/engine.js';
import { replay } from '../../../e2e/support/logic.js';
import { SIX_DICE } from '../../../e2e/support/positions.js';
import { Tab } from '../../tab.js';

describe('Playing against others', () => {
  it('offers every regular’s card, and the one chosen comes to the menu, the table and its own scoreboard', async () => {
    const tab = new Tab();
    await tab.quickGames();
    await tab.open('throw-six');
    await tab.press('More opponents');
    await tab.dialog.role('radio').counts(8);
    await tab.dialog.choose(/^Pip the mouse Stands too soon.* Wins 23 in 100 against perfect play/);
    await tab.press('OK');
    await tab.field(/^Pip/).is(':checked');
    await tab.press('Play');
    await tab.giveInitials('ANN');
    await tab.css('.plate .portrait').is('[data-expression=calm]');
    await tab.finish('won');
    await tab.result.css('.portrait').is('[data-expression=lost]');
    await tab.press('OK');
    await tab.press('Scoreboard');
    await tab.dialog.says('Classic to 1,000, Pip (timid)');
  });

  it('remembers options, and a table of three passes the device round', async () => {
    const tab = new Tab();
    await tab.quickGames();
    await tab.open('throw-six#options');
    const choose = (group, name) => tab.dialog.role('group', group).choose(name);
    await choose('Rules', /^Tavern/);
    await tab.dialog.select('Opponent', 'Sage (perfect)');
    await choose('Seats', '3');
    await tab.dialog.field('Seat 2').holds('steady');
    await tab.dialog.select('Seat 3', 'A player');
    await tab.press('OK');
    await tab.stats();

    await tab.open('throw-six');
    await tab.press('Play');
    await tab.giveInitials('ANN');
    await tab.dialog.says('Player 2 of 2');
    await tab.fill('Initials', 'ann');
    await tab.dialog.says('ANN plays here already');
    await tab.giveInitials('BOB');
    expect(await tab.record()).to.containSubset({ options: { rules: 'tavern', target: 1000 } });
    expect((await tab.record()).seats.map((seat) => seat.initials ?? seat.level)).to.eql(['ANN', 'steady', 'BOB']);
    await tab.press('Coach');
    await tab.press('Best play');
    await tab.dialog.says('advises for points');
    await tab.press('OK');
    await tab.finish();
    await tab.press('Review');
    await tab.css('.verdict').says(/counts points.* ANN /);
    await tab.choose('BOB');
    await tab.css('.verdict').says(' BOB ');
  });

  it('has a coach that gives the solver’s figures and marks the game, and a review of each decision', async () => {
    const tab = new Tab();
    await tab.quickGames();
    await tab.start('throw-six');
    await tab.show(SIX_DICE);
    await tab.button('Best play').gone();
    await tab.press('Coach');
    const plays = await adviseThrowSix({
      rules: 'classic',
      target: 5000,
      score: 1350,
      opponentScore: 2350,
      inHand: 0,
      dice: [3, 5, 2, 4, 3, 3],
    });
    const toWin = ({ win }) => `${Math.round(100 * win)}% to win`;
    await tab.css('.coach p').reads('– bust', toWin(plays[0]));
    await tab.dice.at(0).click();
    const withThrees = plays.find(({ keep }) => keep.join('') === '333');
    await tab.css('.coach p').reads('28% bust with 3', toWin(withThrees));
    await tab.press('Best play');
    const offered = tab.dialog.role('listitem');
    const worths = plays.map(({ win }) => `${(100 * win).toFixed(1)}% to win`);
    await offered.css('.worth b').reads(...worths.slice(0, 3));
    await offered.at(0).css('.die').counts(plays[0].keep.length);
    await tab.dialog.text('3 more plays').click();
    await offered.css('.worth b').reads(...worths);
    await tab.press(`Keep a 5, then stand at 50: ${worths[5]}`);
    await tab.dialog.gone();
    await tab.press('Coach');
    await tab.show({
      options: { ...SIX_DICE.options, target: 1000, coached: (await tab.record()).options.coached },
      seed: 'again',
      moves: [],
    });
    await tab.finish('won');
    await tab.press('OK');
    expect((await tab.scoreboard())[0]).to.match(/^1 ANN coached /);

    await tab.open('throw-six/history');
    await tab.press(/Abandoned 1,400/);
    await tab.text('Your decisions').click();
    const slip = tab.button(/You chose: keep a 5, then stand\. Better: keep /);
    const blunder = tab.button(/Blunder You chose: keep a 5, then stand\./);
    await blunder.shown();
    await slip.gone();
    await blunder.click();
    await slip.is('[aria-current=true]');
    await tab.role('slider', /Move/).holds(String(SIX_DICE.moves.length));
    await tab.message.says('You threw 3, 5, 2, 4, 3, 3.');
    await tab.press('Next move');
    await tab.message.says('You kept 5, then stood at 50.');
    await slip.is('[aria-current=false]');
  });

  it('plays the Duel against the perfect computer, and the dice page counts both sides', async () => {
    const tab = new Tab();
    await tab.remember({ settings: { pace: 'instant' }, 'choices/twenty-three': { opponent: 'perfect' } });
    await tab.start('twenty-three');
    await tab.press('3 dice');
    await tab.awaitTurn();
    await tab.press('Stand');
    await tab.result.says('Sage wins');
    const { diceThrown } = replay(await tab.record());
    for (const name of ['OK', 'Settings', 'Are the dice fair?']) await tab.press(name);
    await tab.text(`From ${diceThrown[0] + diceThrown[1]} dice`).shown();
    await tab
      .role('row')
      .at(1)
      .role('cell')
      .reads(/ of 3/, new RegExp(` of ${diceThrown[1]}`), /16\.7%/);
  });
});
