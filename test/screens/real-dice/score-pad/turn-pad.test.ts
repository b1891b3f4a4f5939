import { expect } from 'chai';
import { eventually, Tab } from '../../tab.js';
import { enter, press, scores, startSheet } from './pad.js';

const threw = (faces) => [...faces].map((face) => `Threw ${face}`);
const line = (tab) => tab.css('.line');

describe('A turn on the score pad', () => {
  it('takes a new number in place of one that was undone', async () => {
    const tab = await startSheet();
    await enter(tab, 5, 1);
    await press(tab, 'Undo', '50', 'Stand');
    await scores(tab, '500', '50');
  });

  for (const more of [['Throw 3'], []])
    it(`adds typed points to what the dice have ${more.length > 0 ? 'in hand' : 'just scored'}`, async () => {
      const tab = await startSheet();
      await press(tab, 'Dice', ...threw('666234'), ...more, 'Points', '1', '00');
      await line(tab).says('added to the 600 in hand: 700 in all');
      await tab.press('Stand');
      await scores(tab, '700', '0');
      await press(tab, 'Undo', 'Stand');
      await scores(tab, '700', '0');
    });

  it('counts under Points the scoring dice of a throw that was only partly tapped in', async () => {
    const tab = await startSheet();
    await press(tab, 'Dice', ...threw('111234'), 'Throw 3', ...threw('55'), 'Points', 'Stand');
    await scores(tab, '1,100', '0');
  });

  it('says so when Undo clears what was being typed', async () => {
    const tab = await startSheet();
    await enter(tab, 5);
    await press(tab, '9', '50', 'Undo');
    await line(tab).says('Undone: Ann’s turn. The 950 that you had begun to enter has been cleared.');
    await tab.press('Redo');
    await line(tab).reads('Ann scored 500, and has 500.');
  });

  it('is no bust over dice that score, and Undo brings back what a Bust dropped', async () => {
    const tab = await startSheet();
    await press(tab, 'Dice', ...threw('666234'), 'Bust');
    await line(tab).says('Those dice score');
    await press(tab, 'Points', 'Bust');
    await tab.css('h1').reads('Bo to play');
    await press(tab, 'Undo', 'Stand at 600');
    await scores(tab, '600', '0');
  });

  it('keeps typed points while someone joins, by OK too', async () => {
    const tab = await startSheet();
    await press(tab, '3', '00', 'Players');
    await tab.fill('Another player', 'Cy');
    await press(tab, 'OK', 'Stand');
    await scores(tab, '300', '0', '0');
  });

  it('is not changed to a bust by an empty box, and Undo says which change it undid', async () => {
    const tab = await startSheet();
    await enter(tab, 5);
    await press(tab, 'Sheet', '500 500');
    await tab.fill('Points', '');
    await tab.press('Change');
    await tab.dialog.says('Type the turn’s points, or tap Bust.');
    await tab.fill('Points', '600');
    await press(tab, 'Change', 'OK');
    await scores(tab, '600', '0');
    await tab.press('Undo');
    await line(tab).says('Undone: Ann has 500 again in round 1.');
  });
});

describe('The players of a sheet', () => {
  it('are asked before sitting out ends the game, which Back in reopens and nobody can join', async () => {
    const tab = await startSheet({ rules: 'farkle', target: '500' });
    await enter(tab, 6);
    await tab.press('Players');
    await tab.button('Sit out').at(1).click();
    await tab.dialog.says('the game ends and Ann wins');
    await tab.press('Yes');
    await tab.dialog.says('nobody can join');
    await press(tab, 'Back in', 'OK');
    await tab.css('h1').reads('Bo to play');
  });

  it('have a name that stays in its place, and none that cannot be seen', async () => {
    const tab = await startSheet({ first: '\u202eשרה' });
    await tab.css('h1').reads('\u2068שרה\u2069 to play');
    await tab.css('h1').is(':dir(ltr)');
    await tab.press('Players');
    await tab.fill('Another player', '\u200b\u3164');
    await tab.press('OK');
    await tab.dialog.says('Type a name');
  });
});

describe('A sheet’s panel', () => {
  it('is closed by Back, which then leaves the pad', async () => {
    const tab = await startSheet();
    await tab.press('Sheet');
    await tab.dialog.shown();
    await tab.back();
    await tab.dialog.gone();
    await tab.css('h1').reads('Ann to play');
    await tab.back();
    await tab.css('h1').reads('Score pad');
  });
});

describe('House rules and the pad', () => {
  const chosen = (tab) => tab.field('Rules').until((list) => list.selectedOptions[0].textContent.trim());

  async function makeRules(tab, name) {
    await tab.fill('Name', name);
    await tab.press('Save');
  }

  it('offers rules that were just made, and never takes deleted ones for others', async () => {
    const tab = new Tab();
    await tab.open('score-pad');
    await tab.press('Change these rules');
    await makeRules(tab, 'Gran’s');
    await eventually(async () => expect(await chosen(tab)).to.equal('Gran’s'));
    await press(tab, 'House rules', 'Delete');
    await tab.dialog.says('Throw Six is set to these rules, and will go back to Classic.');
    await tab.press('Yes');
    await tab.open('score-pad');
    expect(await chosen(tab)).to.equal('Deleted rules');
    await tab.press('Start');
    await tab.text('have been deleted. Choose others.').shown();
  });

  it('gives no two sets one name, and none a preset’s', async () => {
    const [tab, friend] = [new Tab(), new Tab()];
    await tab.open('rules');
    await makeRules(tab, 'Ours');
    await tab.press('New rules');
    await makeRules(tab, ' ours ');
    await tab.text('There are rules called “ours” already').shown();
    await tab.fill('Name', 'FARKLE');
    await tab.text('There are rules called “FARKLE” already').shown();

    await friend.open('rules#edit/new');
    await friend.fill(/^Three pairs/, '750');
    await friend.fill('Name', 'Ours');
    await press(friend, 'Save', 'Share');
    const link = await friend.sharedPath();
    for (let time = 0; time < 2; time++) {
      await tab.open(link);
      await tab.press('Save for the score pad');
      expect(await chosen(tab)).to.equal('Ours 2');
    }
    expect(await tab.rowsIn('rules')).to.have.length(2);
  });
});
