import { expect } from 'chai';
import { unpackLink } from '../../../src/formats/link.js';
import { Tab } from '../tab.js';

async function played(tab, ending, ...players) {
  await tab.start('twenty-three', ...players);
  await tab.finish(ending);
  await tab.press('OK');
}

async function edit(tab, name) {
  await tab.open('you#players');
  await tab.press(new RegExp(`^${name}( [A-Z]{3})?$`));
  await tab.css('h1').reads(name);
}

async function rename(tab, from, to) {
  await edit(tab, from);
  await tab.fill('Name, if you like', to);
  await tab.press('Save');
  await tab.css('h1').reads('Players');
}

const offered = (tab, ...names) => tab.players.button().reads(...names, 'New player');

describe('Players', () => {
  let tab;
  beforeEach(() => (tab = new Tab()).quickGames());

  it('may have the same initials, and keep their own games until they are merged, which can be undone', async () => {
    await played(tab, 'won', 'ANN');
    await tab.players.press('New player');
    await tab.giveInitials('ANN');
    await offered(tab, 'ANN', 'ANN 2');
    await played(tab, 'lost', 'ANN 2');
    expect(await tab.stats()).to.include({ Played: '1', Won: '0' });

    await edit(tab, 'ANN');
    await tab.text('Merge with another player').click();
    await tab.press('ANN 2');
    await tab.dialog.says('ANN 2 becomes part of ANN');
    await tab.press('Yes');
    await tab.button('Part again').shown();
    await tab.open('twenty-three');
    await offered(tab, 'ANN');
    expect(await tab.stats()).to.include({ Played: '2', Won: '1' });

    await edit(tab, 'ANN');
    await tab.press('Part again');
    await tab.button('Part again').gone();
    await tab.open('twenty-three');
    await offered(tab, 'ANN', 'ANN 2');
    expect(await tab.stats('ANN')).to.include({ Played: '1', Won: '1' });
  });

  it('keep their games under a new name, and after they are removed', async () => {
    await played(tab, 'won', 'ANN');
    await played(tab, 'lost', 'BOB');
    await rename(tab, 'ANN', '<b>Nan</b>');
    await tab.press(/Nan/);
    await tab.press('Remove this player');
    await tab.dialog.says('Their games stay in History');
    await tab.press('Yes');
    await tab.button('Bring back').shown();
    await tab.open('history');
    await tab.press('Everyone');
    await tab.css('ol b').reads('BOB · Lost', '<b>Nan</b> · Won');
    await tab.open();
    await offered(tab, 'BOB');

    await tab.open('you#players');
    await tab.press('Bring back');
    await tab.press('Games');
    await offered(tab, '<b>Nan</b>', 'BOB');
  });

  it('come through a backup once, however often it goes to and fro', async () => {
    await played(tab, 'won', 'ANN');
    await rename(tab, 'ANN', 'Nan');
    const other = new Tab();
    await tab.open('settings');
    await other.importBackup(await tab.download('Export backup'));
    await rename(other, 'Nan', 'Granny');
    await other.open('settings');
    await tab.importBackup(await other.download('Export backup'));
    await tab.open('twenty-three');
    await offered(tab, 'Granny');
    expect(await tab.stats()).to.include({ Played: '1' });
  });

  it('stand head to head, and a link carries the sender alone', async () => {
    await tab.remember({ 'choices/twenty-three': { opponent: 'person' } });
    await tab.start('twenty-three', 'ANN', 'BOB');
    for (const name of ['Stand', '1 die', 'Stand', 'Share', 'ANN']) await tab.press(name);
    const sent = JSON.stringify(await unpackLink((await tab.sharedPath()).split('#')[1]));
    expect(sent).to.contain('ANN').and.not.to.contain('BOB');
    for (const { id } of await tab.rowsIn('players')) expect(sent).not.to.contain(`"${id}"`);

    await tab.open('you');
    await tab.css('li.person').reads(/^BOB They lead · 1 game 0 – 1$/);
    await tab.seat('BOB');
    await tab.css('li.person').reads(/^ANN You lead · 1 game 1 – 0$/);
  });
});
