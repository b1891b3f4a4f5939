import { expect } from 'chai';
import { Tab } from '../../tab.js';

async function bestSix(tab, ...wanted) {
  await tab.press(/^Best six/);
  for (const words of wanted) await tab.dialog.says(words);
}

describe('My dice', () => {
  it('chooses the best six as dice are ticked, and hands them to the coach and to a game', async () => {
    const tab = new Tab();
    await tab.open('dice');
    await bestSix(tab, 'Tick the dice that you own');
    await tab.press('OK');
    await tab.choose('Aranka’s die');
    await tab.choose('Favourable die');
    await tab.select('How many of Favourable die', '6');
    await bestSix(tab, /6\s×\sFavourable die/, /points a turn\s*2,754/, /ordinary dice\s*2,190/, 'Every possible set');
    await tab.dialog.press('Use with the coach');
    await tab.css('.lying small').reads(...Array(6).fill('Favourable die'));

    await tab.open('dice');
    await bestSix(tab, '2,754');
    await tab.dialog.press('Play with these');
    await tab.dialog.says(/Your dice.*6\s×\sFavourable die/);
  });

  it('calls dice that fall alike by the names that are owned or chosen', async () => {
    const tab = new Tab();
    await tab.open('dice');
    for (const name of ['Ci die', 'Lu die']) await tab.css('details').at(0).choose(name);
    await tab.select('How many of Lu die', '5');
    await bestSix(tab, /Ci die and 5\s×\sLu die/);
    await tab.dialog.press('Use with the coach');
    await tab.press('Choose dice');
    await tab.dialog.css('summary').at(0).click();
    await tab.dialog.role('group', 'Your dice').select('Die 2', 'Unlucky die');
    await tab.press('OK');
    await tab.css('.lying small').reads('Ci die', 'Unlucky die', ...Array(4).fill('Lu die'));
  });

  it('takes any weights, says what is wrong with them, and is in backups', async () => {
    const [tab, friend, name] = [new Tab(), new Tab(), '<i>Gran’s</i>'];
    await tab.open('dice');
    await tab.choose('Pie die');
    await tab.choose('Monk’s die');
    await tab.press('Add a die with other weights');
    await tab.press('Add');
    await tab.dialog.says('Give the die a name.');
    await tab.fill('Name', name);
    await tab.fill('Weight of 1', '100');
    await tab.dialog.says('a whole number from 0 to 99');
    for (const face of '15') await tab.fill(`Weight of ${face}`, '0');
    await tab.dialog.says('must be able to show a 1 or a 5');
    await tab.fill('Weight of 1', '96');
    await tab.press('Add');
    await bestSix(tab, name);
    await tab.open('settings');
    const backup = await tab.download('Export backup');

    // What has been chosen on a device stays, a die given up too.
    await friend.open('dice');
    await friend.choose('Aranka’s die');
    await friend.choose('Pie die');
    await friend.choose('Pie die', false);
    await friend.importBackup(backup);
    await friend.open('dice');
    await friend.css('li .check:has(:checked)').reads(name, 'Aranka’s die', 'Monk’s die');
    await friend.choose(name, false);
    await friend.press(`Delete ${name}`);
    await friend.press('Yes');
    await friend.field(name).gone();
    expect(Object.keys(await friend.shell.store.setting('dice-bag'))).to.have.length(3);
  });
});
