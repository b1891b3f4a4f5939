import { expect } from 'chai';
import { placesFor } from '../../src/app/paths.js';
import { GAME_IDS } from '../../src/games/ids.js';
import { fixture, Tab } from './tab.js';

describe('A test’s tab', () => {
  it('has a screen for every place', async () => {
    const tab = new Tab();
    for (const place of [...placesFor(GAME_IDS), { screen: 'lost' }]) {
      await tab.open(place);
      await tab.css('h1').counts(1);
      expect(tab.screen.failed, tab.path).to.equal(false);
    }
  });

  it('shares what is saved with a reload and a second tab, and not with another device', async () => {
    const tab = new Tab();
    await tab.addList('Rivers', 'otter');
    await tab.reload();
    const [second, stranger] = [tab.newTab(), new Tab()];
    for (const each of [second, stranger]) await each.open('lists');
    for (const each of [tab, second]) await each.role('listitem').reads(/^Rivers 1 word/);
    await stranger.role('listitem').reads();
  });

  it('takes a file and gives one', async () => {
    const tab = new Tab();
    await tab.importBackup(await fixture('backup-v1.json'));
    const said = await tab.text('Imported').read();
    const { games } = JSON.parse(await (await tab.download('Export backup')).text());
    expect(said).to.contain(`Imported ${games.length} games`);
  });
});
