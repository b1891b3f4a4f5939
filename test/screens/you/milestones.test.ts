import { expect } from 'chai';
import { newRecord } from '../../../src/core/rules.js';
import { hangmanRules } from '../../../src/games/hangman/logic/rules.js';
import { PRESETS } from '../../../src/games/throw-six/logic/house-rules.js';
import { againstUsual } from '../../../src/screens/games/daily/form.js';
import { TABLES } from '../../../src/screens/games/ladder/tables.js';
import { earnedBy } from '../../../src/screens/you/milestones/earned.js';
import { firstsIn } from '../../../src/screens/you/milestones/firsts.js';
import { joined } from '../../../src/storage/players/details.js';
import { playersIn } from '../../../src/storage/players/players.js';
import { computerMove } from '../../games/throw-six/players.js';
import { computer, playOut } from '../../games/throw-six/positions.js';
import { imported, importInto, solo } from '../../storage/stores.js';
import { ANN, backupWith, rowsOf, wonAt } from '../games/ladder/games.js';
import { setTime, Tab } from '../tab.js';

const word = (letters) => ({ ...newRecord(hangmanRules, 'a', { word: 'otter' }, [ANN]), moves: [...letters] });

/** The id of the game that earned each, by the milestone's id. */
async function shelfOf(store, player = 'ann', isWanted = () => true) {
  const earned = await earnedBy(store, await playersIn(store), player, await firstsIn(store, {}, isWanted));
  return Object.fromEntries([...earned].map(([{ id }, game]) => [id, game.id]));
}

/** The person plays as that level would. */
async function diceGame(seed, options = { rules: 'classic', target: 3000 }, level = 'perfect') {
  const choose = (state) => computerMove({ ...state, seats: [computer(level), computer('easy')] });
  return (await playOut(seed, options, [ANN, computer('easy')], choose)).record;
}

const dailiesOn = (days) =>
  rowsOf(days.map((day) => ({ ...word('AOTER'), seed: `daily/hangman/2025-03-${day}` }))).map((row, at) => {
    const day = `2025-03-${days[at]}`;
    return { ...row, day, daily: day };
  });

describe('Milestones', () => {
  it('go to the first game that earned them, also when an older one arrives later', async () => {
    const store = await imported(
      backupWith(rowsOf([word('AOTER'), solo(['3', '3']), word('OTER'), word('OTER')], 'ann', 10)),
    );
    expect(await shelfOf(store)).to.eql({
      'word-win': 'ann.10',
      exact: 'ann.11',
      'quick-exact': 'ann.11',
      'no-miss': 'ann.12',
    });
    await importInto(store, backupWith(rowsOf([word('ABCDFOTER')])));
    expect(await shelfOf(store)).to.include({ 'word-win': 'ann.0', 'last-miss': 'ann.0', 'no-miss': 'ann.12' });
  });

  it('read only the games that are new since last time', async () => {
    const store = await imported(backupWith(rowsOf([word('AOTER'), word('AOTER')])));
    await shelfOf(store);
    await importInto(store, backupWith(rowsOf([word('OTER')], 'ann', 5)));
    const [{ gamesIn }, read] = [store, []];
    store.gamesIn = (rows) => (read.push(...rows.map(({ id }) => id)), gamesIn.call(store, rows));
    expect(await shelfOf(store)).to.eql({ 'word-win': 'ann.0', 'no-miss': 'ann.5' });
    expect(read).to.eql(['ann.5']);
  });

  it('are each player’s own, and follow a merge', async () => {
    const store = await imported(
      backupWith([...rowsOf([word('OTER')], 'bob'), ...rowsOf([word('AOTER')], 'ann', 1)], ['ann', 'bob']),
    );
    expect(await shelfOf(store)).to.eql({ 'word-win': 'ann.1' });
    const [ann, bob] = (await playersIn(store)).all;
    await store.update('players', 'bob', () => joined(ann, bob)[1]);
    expect(await shelfOf(store)).to.eql({ 'word-win': 'bob.0', 'no-miss': 'bob.0' });
  });

  it('count a faultless game only with the coach off, and a comeback only from under 5%', async () => {
    const [plain, comeback] = [await diceGame('feat 506'), await diceGame('feat 54')];
    const coached = { ...plain, options: { ...plain.options, coached: true } };
    const store = await imported(backupWith(rowsOf([coached, plain, comeback])));
    expect(await shelfOf(store)).to.include({ 'dice-win': 'ann.0', faultless: 'ann.1', comeback: 'ann.2' });
  });

  it('leave a review that needs a solve until it is asked for', async () => {
    const rules = { ...PRESETS.classic, threePairs: 500 };
    const store = await imported(backupWith(rowsOf([await diceGame('feat 0', { rules, target: 2000 })])));
    expect(await shelfOf(store, 'ann', () => false)).not.to.have.property('faultless');
    expect(await shelfOf(store)).to.include({ faultless: 'ann.0' });
  });

  it('leave the reviews of a long history until they are asked for, and tell the rest at once', async () => {
    const [flawed, faultless] = [await diceGame('flawed', undefined, 'timid'), await diceGame('feat 506')];
    const store = await imported(backupWith(rowsOf([...Array(40).fill(flawed), faultless])));
    const atOnce = await shelfOf(store, 'ann', () => false);
    expect(atOnce).to.have.property('dice-win');
    expect(atOnce).not.to.have.property('faultless');
    expect(await shelfOf(store)).to.include({ faultless: 'ann.40' });
  });

  it('count seven days only in a row, and the top of the ladder', async () => {
    const days = ['01', '02', '03', '05', '06', '07', '08', '09', '10'];
    expect(await shelfOf(await imported(backupWith(dailiesOn(days))))).not.to.have.property('streak-7');
    const store = await imported(
      backupWith([...dailiesOn([...days, '11', '12']), ...rowsOf([await wonAt(TABLES.at(-1))], 'ann', 50)]),
    );
    expect(await shelfOf(store, 'ann', () => false)).to.include({
      'streak-7': 'ann.9',
      'ladder-top': 'ann.50',
      'beat-perfect': 'ann.50',
    });
  });

  it('are shown on the result that earned them and on the shelf, and a daily game tells the streak and the usual', async () => {
    const tab = new Tab();
    setTime('2025-03-11T12:00');
    await tab.quickGames();
    await tab.importBackup(backupWith(dailiesOn(['05', '06', '07', '08', '09', '10'])));
    await tab.open('hangman/daily');
    await tab.play('Q');
    await tab.finish('won');
    await tab.css('parlour-award').text('A week').shown();
    await tab.css('parlour-award').text('A first word').gone();
    await tab.text('Streak: 7 days').shown();
    await tab.text(/^(Above|Below|About) your usual \d+$/).shown();

    await tab.start('hangman');
    await tab.finish('won');
    await tab.text('Not one miss').shown();
    await tab.press('Play again');
    await tab.result.gone();
    await tab.css('parlour-award').gone();
    await tab.open('you');
    await tab.text('3 of 21').shown();
    await tab.css('time').reads('5 Mar 2025', '11 Mar 2025', '11 Mar 2025');
  });

  it('call accuracy within two points the usual', () => {
    expect([77, 78, 82, 83].map((accuracy) => againstUsual(accuracy, 80).split(' ')[0])).to.eql([
      'Below',
      'About',
      'About',
      'Above',
    ]);
  });
});
