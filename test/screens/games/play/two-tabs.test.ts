import { expect } from 'chai';
import { GAME_IDS } from '../../../../src/games/ids.js';
import { moveTowards } from '../../../e2e/support/plans.js';
import { eventually, Tab } from '../../tab.js';

const expectShown = (tab, record) => tab.gameElement.until(({ game }) => expect(game.shown?.record).to.eql(record));

async function twoTabsOn(game, options?) {
  const tab = new Tab();
  await tab.quickGames();
  await tab.start(game);
  const record = await tab.awaitTurn();
  const other = tab.newTab(options);
  await other.open(`${game}/play`);
  await expectShown(other, record);
  return [tab, other];
}

async function expectCountedOnce(tab) {
  await tab.press('OK');
  expect(await tab.scoreboard()).to.have.length(1);
  expect(await tab.stats()).to.include({ Played: '1' });
}

async function startAnother(tab) {
  for (const name of ['Back to menu', 'Play']) await tab.press(name);
}

describe('Two tabs', () => {
  for (const game of GAME_IDS) {
    it(`follow each other through ${game}, and its result counts once`, async () => {
      const [tab, other] = await twoTabsOn(game);
      for (const [mover, follower] of [
        [tab, other],
        [other, tab],
      ]) {
        await mover.play(moveTowards('won', await mover.record()));
        await expectShown(follower, await mover.awaitTurn());
      }
      await expectShown(other, await tab.finish());
      await other.result.shown();
      await expectCountedOnce(other);
    });
  }

  it('let a stale tab’s move overwrite nothing, and the tab catches up', async () => {
    const [tab, stale] = await twoTabsOn('hangman', { frozen: true });
    await tab.press('E');
    await tab.press('A');
    const newer = await tab.record();
    expect((await stale.record()).moves).to.eql([]);
    await stale.press('T');
    await expectShown(stale, newer);
    expect((await tab.rowsIn('games')).map(({ record }) => record.moves)).to.eql([['E', 'A']]);

    const finished = await tab.finish();
    await stale.press('Quit');
    await stale.press('Yes');
    await expectShown(stale, finished);
    await expectCountedOnce(stale);
  });

  it('that each make the winning move count one result', async () => {
    const [tab, stale] = await twoTabsOn('twenty-three', { frozen: true });
    expect(await tab.finish()).to.eql(await stale.finish());
    await expectCountedOnce(stale);
  });

  it('both turn to the new game that one has started', async () => {
    const [tab, other] = await twoTabsOn('twenty-three');
    await startAnother(tab);
    await tab.awaitTurn();
    await tab.play('1');
    await expectShown(other, await tab.awaitTurn());
  });

  it('do not let a stale one play on, unsaved, in a game that the other has given up', async () => {
    const [tab, stale] = await twoTabsOn('twenty-three', { frozen: true });
    await startAnother(tab);
    await tab.finish();
    await tab.press('OK');
    await eventually(async () => expect((await tab.rowsIn('games')).some(({ table }) => table)).to.equal(false));
    const games = await tab.rowsIn('games');

    await stale.press('1 die');
    await stale.button('How to play').shown();
    expect(await tab.rowsIn('games')).to.eql(games);
  });
});
