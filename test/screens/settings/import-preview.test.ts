import { fixture, Tab } from '../tab.js';

describe('The preview of a backup', () => {
  it('names what it adds', async () => {
    const tab = new Tab();
    await tab.open('settings');
    await tab.chooseFile(await fixture('backup-v3.json'));
    await tab.dialog.says(
      'This adds 1 game, 1 word list, 3 games of word lists, 1 list given to a class, 1 pupil’s result and 1 player.',
    );
    await tab.dialog
      .role('listitem')
      .reads(
        'Word list: “Été”',
        'Game of a word list: “Été”',
        'List given to a class: “Été”',
        'Pupil’s result: “Zoë”',
        'Players: “ANN”',
      );
  });
});
