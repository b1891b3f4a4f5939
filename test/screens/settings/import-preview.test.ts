import { fixture, Tab } from '../tab.js';

describe('The preview of a backup', () => {
  it('names what it adds', async () => {
    const tab = new Tab();
    await tab.open('settings');
    await tab.chooseFile(await fixture('backup-v3.json'));
    await tab.dialog
      .role('listitem')
      .reads(
        '1 game',
        '1 word list: “Été”',
        '3 games of word lists: “Été”',
        '1 list given to a class: “Été”',
        '1 pupil’s result: “Zoë”',
      );
  });
});
