import { expect } from 'chai';
import { handInOf } from '../../../../scripts/lib/pupils.js';
import { backupOf, breakStorage } from '../../../storage/stores.js';
import { setTime, SITE, Tab } from '../../tab.js';

const scores = (tab, ...wanted) => tab.css('.teams b').reads(...wanted);
const fileFrom = async (tab) => new File([await backupOf(tab.store)], 'backup.json');

async function startTeams() {
  const tab = new Tab();
  await tab.addList('Rivers', 'otter');
  await tab.open('teams');
  await tab.select('Words', 'Rivers');
  await tab.press('Start');
  await scores(tab, '0', '0');
  return tab;
}

describe('A team game', () => {
  it('counts a letter and two presses of + that come before anything is saved', async () => {
    const tab = await startTeams();
    const [letter, plus] = [await tab.button('T').shown(), await tab.button('Give a point to Foxes').shown()];
    for (const button of [letter, plus, plus]) button.click();
    await scores(tab, '2', '2');
    await tab.reload();
    await scores(tab, '2', '2');
    expect((await tab.record()).moves).to.eql(['T']);
  });

  it('takes letters from the keyboard after + and −, which Enter presses again', async () => {
    const tab = await startTeams();
    await tab.press('Give a point to Foxes');
    await tab.keys('Enter', 't');
    await scores(tab, '2', '2');
    await tab.press('Take a point from Owls');
    await tab.keys('o', 'z');
    await scores(tab, '1', '3');
    expect((await tab.record()).moves).to.eql(['T', 'O', 'Z']);
  });

  it('takes a stale tab’s correction, and none of its guesses', async () => {
    const tab = await startTeams();
    const stale = tab.newTab({ frozen: true });
    await stale.open(tab.path);
    await tab.press('T');
    await scores(tab, '2', '0');
    await stale.press('O');
    await scores(stale, '2', '0');
    await stale.press('Give a point to Foxes');
    await scores(tab, '2', '1');
    expect((await stale.record()).moves).to.eql(['T']);
  });

  it('carries a correction to another device, and keeps it when that one has guessed on without it', async () => {
    const [first, second] = [await startTeams(), new Tab()];
    const game = first.path;
    await second.importBackup(await fileFrom(first));
    await first.press('Give a point to Foxes');
    await second.importBackup(await fileFrom(first));
    await second.open(game);
    await scores(second, '0', '1');

    await first.press('Give a point to Foxes');
    await second.press('T');
    await first.open('settings');
    await first.chooseFile(await fileFrom(second));
    await first.dialog.says(
      '“Rivers” was changed both here and in the backup. Both are kept, the backup’s as “Rivers (copy 2)”.',
    );
    await first.press('Import');
    await first.text('Imported').shown();
    for (const [copy, ...wanted] of [
      [1, '0', '2'],
      [2, '2', '1'],
    ]) {
      await first.open('teams');
      await first.press(new RegExp(`^Continue Rivers \\(copy ${copy}\\)`));
      await scores(first, ...wanted);
    }
  });

  it('stays to be continued when another is started, unless nothing had happened in it', async () => {
    const tab = await startTeams();
    await tab.press('T');
    for (let again = 0; again < 2; again++) {
      await tab.open('teams');
      await tab.press('Start');
      await scores(tab, '0', '0');
    }
    await tab.open('teams');
    await tab.link(/^Continue/).reads(/Word bank/, /Rivers/);
    await tab.press(/^Continue Rivers/);
    await scores(tab, '2', '0');
  });

  it('can be deleted once it is over', async () => {
    const tab = await startTeams();
    for (const name of ['T', 'Leave or finish', 'Finish now']) await tab.press(name);
    await tab.role('heading', 'Winner: Owls').shown();
    await tab.open('history');
    for (const name of [/^Rivers/, 'Delete this game', 'Yes']) await tab.press(name);
    await tab.text('Each game that you finish is listed here').shown();
    expect([await tab.rowsIn('runs'), (await tab.rowsIn('lists')).length]).to.eql([[], 1]);
  });
});

describe('A list that was played on, on two devices', () => {
  it('offers the other game once one is finished', async () => {
    const [first, second] = [new Tab(), new Tab()];
    await first.addList('Rivers', 'otter');
    await first.press('Play');
    await first.startAs('Ann');
    await first.record();
    await second.importBackup(await fileFrom(first));
    await second.open(first.path);
    await first.press('Z');
    expect((await first.record()).moves).to.eql(['Z']);
    // The game that was played last is offered first.
    setTime(Date.now() + 1000);
    await second.press('Q');
    expect((await second.record()).moves).to.eql(['Q']);
    await first.importBackup(await fileFrom(second));
    await first.open('lists');
    for (const name of ['Play', 'Ann', 'Continue']) await first.press(name);
    expect((await first.record()).moves).to.eql(['Q']);
    for (const name of ['Leave or finish', 'Finish now', 'OK']) await first.press(name);
    await first.open('hangman');
    await first.button(/^Continue “Rivers/).shown();
    await first.open('lists');
    for (const name of ['Play', 'Ann', 'Continue']) await first.press(name);
    expect((await first.record()).moves).to.eql(['Z']);
  });
});

describe('A pupil’s result', () => {
  it('shows the next pupil no words, and cannot be handed in or deleted by them', async () => {
    const tab = new Tab();
    await tab.addList('Rivers', 'otter');
    await tab.press('Play');
    await tab.startAs('Cara');
    for (const name of ['E', 'Leave or finish', 'Finish now', 'Hand in', 'Close']) await tab.press(name);
    await tab.open('you');
    await tab.seat('DEV');
    await tab.open('history');
    await tab.text('0 results').shown();
    for (const name of ['Everyone', /^Rivers/]) await tab.press(name);
    await tab.text('Only Cara can see these words').shown();
    await tab.css('.page').button().reads('', 'Cara', 'DEV', 'New player');
    await tab.role('table').gone();
    await tab.press('Cara');
    await tab.button('Hand in').shown();
  });
});

describe('Start again', () => {
  it('asks before it ends a list that has been begun', async () => {
    const tab = new Tab();
    await tab.addList('Rivers', 'otter\nheron');
    await tab.press('Play');
    await tab.startAs('Ann');
    for (const name of ['E', 'Leave or finish', 'Leave', 'Ann']) await tab.press(name);
    await tab.dialog.says('You are at word 1 of 2. If you start again, that game ends there.');
    await tab.press('Not me');
    expect((await tab.rowsIn('runs')).map(({ endedAt }) => endedAt)).to.eql([undefined]);
  });
});

describe('With storage full', () => {
  it('Leave does not say that the place is saved', async () => {
    const tab = await startTeams();
    const mend = breakStorage(tab.store, 'write');
    await tab.press('T');
    await scores(tab, '2', '0');
    await tab.press('Leave or finish');
    await tab.dialog.says(/^(?!.*is saved).*Not saved/);
    mend();
    await tab.dialog.css('h2').click();
    await tab.dialog.says('Your place is saved');
  });

  it('Results does not say that it added one, and keeps the message', async () => {
    const tab = new Tab();
    await tab.addList('Rivers', 'otter');
    await tab.open('results');
    const message = SITE + (await handInOf('Zoë', [{ word: 'otter' }]));
    const mend = breakStorage(tab.store, 'write');
    await tab.fill(/^Paste/, message);
    await tab.press('Add results');
    await tab.role('rowheader', 'Zoë').shown();
    await tab.css('.page [role=status]').says(/^Not saved(?!.*Added)/);
    await tab.field(/^Paste/).holds(message);
    mend();
    await tab.css('header').click();
    await tab.css('.page [role=status]').says('Added the result of Zoë.');
    expect(await tab.rowsIn('handIns')).to.have.length(1);
  });
});
