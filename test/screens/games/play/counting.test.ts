import { expect } from 'chai';
import { fileOf } from '../../../storage/stores.js';
import { Tab } from '../../tab.js';

describe('What counts as played', () => {
  it('is not a game that was replaced before the person had moved', async () => {
    const tab = new Tab();
    await tab.quickGames();
    await tab.start('throw-six');
    await tab.finish('won');
    await tab.press('Play again');
    await tab.result.gone();
    expect((await tab.awaitTurn()).moves).not.to.be.empty;
    for (const name of ['Back to menu', 'Play']) await tab.press(name);
    await tab.press('Back to menu');
    expect(await tab.stats()).to.include({ Played: '1', 'Wins in a row': '1' });
  });

  it('is one of the two attempts at a daily game that a merge has brought together', async () => {
    const record = {
      game: 'hangman',
      version: 1,
      seed: 'daily/hangman/2025-03-09',
      options: { word: 'ox' },
      seats: [{ kind: 'person', initials: 'ANN' }],
      moves: ['O', 'X'],
    };
    const games = [1, 5].map((at) => ({
      id: `${at}`,
      record,
      startedAt: at,
      endedAt: at,
      day: '2025-03-09',
      daily: '2025-03-09',
    }));
    const tab = new Tab();
    await tab.importBackup(new File([fileOf(games)], 'backup.json'));
    await tab.open('hangman');
    expect(await tab.stats()).to.include({ Played: '1', 'Wins in a row': '1' });
    expect(await tab.scoreboard()).to.eql(['1 ANN 1 0']);
    await tab.open('hangman/history');
    await tab.role('listitem').reads(/second attempt, not counted/, /daily$/);
  });

  it('is a win for the one who hid a word that was not found', async () => {
    const tab = new Tab();
    await tab.remember({ 'choices/hangman': { source: 'two-player' } });
    await tab.open('hangman');
    await tab.press('Play');
    await tab.giveInitials('ANN', 'BOB');
    await tab.fill('Word or phrase', 'otter');
    await tab.press('Start');
    expect(await tab.finish('lost')).to.deep.include({ version: 4 });
    await tab.result.says('ANN wins!');
    await tab.press('OK');
    await tab.open('hangman/history');
    await tab.press('Everyone');
    await tab.role('listitem').reads(/^ANN · Won otter.*hiding the word/, /^BOB · Lost otter/);
    await tab.press(/^ANN · /);
    await tab.css('summary').reads('BOB’s decisions');
  });
});

describe('Erase', () => {
  it('names all that goes', async () => {
    const tab = new Tab();
    await tab.open('settings');
    await tab.press('Erase everything');
    for (const kind of ['players', 'games', 'house rules', 'score sheets', 'word lists', 'pupils’ results'])
      await tab.dialog.says(kind);
  });
});
