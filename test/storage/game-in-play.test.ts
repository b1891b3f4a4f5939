import { expect } from 'chai';
import { logic } from '../../src/games/twenty-three/logic/index.js';
import { eraseEverything } from '../../src/storage/erase.js';
import { GameInPlay } from '../../src/storage/game-in-play.js';
import { scoreboardsOf } from '../../src/storage/history.js';
import { anyones, breakStorage, freshName, openStore, rowsIn, solo } from './stores.js';

function tab(name, gameLogic = logic) {
  const store = openStore(name);
  const inPlay = new GameInPlay(store, gameLogic);
  return {
    store,
    inPlay,
    save: (record) => inPlay.save(record, {}),
    catchUp: () => inPlay.catchUp(() => store.inSlot('twenty-three', anyones)),
  };
}

/** Two tabs on one game that has one move. */
async function twoTabs() {
  const name = freshName();
  const [first, second] = [tab(name), tab(name)];
  await first.save(solo(['3']));
  expect(await second.catchUp()).to.equal('another');
  return [first, second];
}

const movesIn = async (store) => (await rowsIn(store)).map(({ record }) => record.moves.join());

describe('A game in play', () => {
  it('is one row, which ends with its last move, and each move is played once', async () => {
    let played = 0;
    const play = (...given) => (played++, logic.rules.play(...given));
    const { store, save } = tab(freshName(), { ...logic, rules: { ...logic.rules, play } });
    for (const moves of ['', '1', '11', '111']) await save(solo([...moves]));
    expect((await rowsIn(store))[0]).not.to.have.property('endedAt');
    await save(solo([...'111', 'end']));
    expect(played).to.equal(4);
    expect(await movesIn(store)).to.eql(['1,1,1,end']);
    expect((await rowsIn(store))[0].endedAt).to.be.a('number');
  });

  it('abandons the one before it, which then scores nothing', async () => {
    const { store, save } = tab();
    await save(solo(['3']));
    await save(solo([], { seed: 'b' }));
    const before = (await rowsIn(store)).find(({ record }) => record.seed === 'a');
    expect(before.results[0]).to.deep.include({ outcome: 'ended', abandoned: true });
    expect((await scoreboardsOf(store, 'twenty-three')).solo.map(({ figures }) => figures.score)).to.eql([0]);
  });

  for (const failing of [[], ['write']])
    it(`drops the one before it if no person had moved${failing.length > 0 ? ', though it had to wait' : ''}`, async () => {
      const { store, save } = tab();
      const duel = { seats: [...solo([]).seats, { kind: 'computer', level: 'easy' }], options: { first: 1 } };
      await save(solo([], duel));
      const mend = breakStorage(store, ...failing);
      await save(solo(['3'], duel));
      await save(solo([], { seed: 'b' }));
      expect(await scoreboardsOf(store, 'twenty-three')).to.eql({});
      mend();
      await store.flush();
      expect((await rowsIn(store)).map(({ record }) => record.seed)).to.eql(['b']);
    });

  it('waits in memory while writes fail, and goes in with the next that succeeds', async () => {
    const { store, save } = tab();
    const mend = breakStorage(store, 'write');
    expect([await save(solo([])), await save(solo(['1'])), store.saving]).to.eql([true, true, false]);
    expect([await movesIn(store), (await store.inSlot('twenty-three', anyones)).record.moves]).to.eql([[], ['1']]);
    mend();
    await save(solo(['1', '1']));
    expect([await movesIn(store), store.saving, store.unsaved.hasWork]).to.eql([['1,1'], true, false]);
  });

  it('is not given up because a read fails', async () => {
    const [{ store, catchUp, inPlay }] = await twoTabs();
    breakStorage(store, 'read');
    expect([await catchUp(), inPlay.stored.record.moves]).to.eql(['none', ['3']]);
  });

  it('is saved again after the browser has cleared storage', async () => {
    const [{ store, inPlay }] = await twoTabs();
    await store.database.write((transaction) => transaction.objectStore('games').clear());
    const mend = breakStorage(store, 'write');
    await store.flush();
    inPlay.holdIfUnsaved();
    mend();
    await store.flush();
    expect(await movesIn(store)).to.eql(['3']);
  });

  it('is refused in a stale tab, which then catches up', async () => {
    const [first, stale] = await twoTabs();
    await first.save(solo(['3', '1']));
    expect([await stale.save(solo(['3', '2'])), await stale.catchUp()]).to.eql([false, 'on']);
    expect([stale.inPlay.stored.record.moves, await movesIn(first.store)]).to.eql([['3', '1'], ['3,1']]);
  });

  it('gives way to a game that another tab has begun', async () => {
    const [first, second] = await twoTabs();
    await first.save(solo([], { seed: 'b' }));
    expect([await second.catchUp(), second.inPlay.stored.record.seed]).to.eql(['another', 'b']);
  });

  it('does not come back after everything is erased', async () => {
    const [first, second] = await twoTabs();
    await eraseEverything(first.store);
    await eraseEverything(first.store);
    expect([await second.save(solo(['3', '1'])), await second.catchUp()]).to.eql([false, 'gone']);
    expect(await rowsIn(first.store)).to.eql([]);
  });

  it('keeps the coach’s mark from another tab, in its result too', async () => {
    const [first, second] = await twoTabs();
    await first.save(solo(['3'], { options: { coached: true } }));
    await second.save(solo(['3', '3']));
    const [{ record, results }] = await rowsIn(first.store);
    expect([record.options, results[0].marks]).to.eql([{ coached: true }, ['coached']]);
    expect((await scoreboardsOf(first.store, 'twenty-three')).solo[0].marks).to.eql(['coached']);
  });

  it('is set aside when it does not replay', async () => {
    const [first, second] = await twoTabs();
    const [row] = await rowsIn(first.store);
    await first.store.database.write((transaction) =>
      transaction.objectStore('games').put({ ...row, record: solo(['7']) }),
    );
    expect(await second.catchUp()).to.equal('gone');
    expect([await rowsIn(first.store), (await rowsIn(first.store, 'damaged')).length]).to.eql([[], 1]);
  });

  it('tells other tabs of a move without saying that the history has changed', async () => {
    const [first, second] = await twoTabs();
    first.store.listen(() => {});
    const next = () => new Promise((resolve) => second.store.listen(resolve));
    expect((await Promise.all([next(), first.save(solo(['3', '1']))]))[0]).to.eql(['playing']);
    expect((await Promise.all([next(), first.save(solo(['3', '1', 'end']))]))[0]).to.eql(['history']);
  });
});
