import { expect } from 'chai';
import { RECORD_VERSION } from '../../src/core/record.js';
import { newRecord, stateOf } from '../../src/core/rules.js';
import { NewerVersionError, upgrade } from '../../src/core/versions.js';
import { logic } from '../../src/games/twenty-three/logic/index.js';
import { checkGame } from '../../src/storage/backup/checks.js';
import { admitWaitingGames } from '../../src/storage/backup/import.js';
import { GameInPlay } from '../../src/storage/game-in-play.js';
import { scoreboardsOf } from '../../src/storage/history.js';
import { DATABASE_VERSION } from '../../src/storage/schema.js';
import { anyones, backupOf, fileOf, freshName, imported, importInto, openStore, rowsIn, solo } from './stores.js';

const gamesInBackup = async (store) => JSON.parse(await (await backupOf(store)).text()).games;

function openDatabase(name, version, change) {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => change(opening.result);
  return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
}

describe('An upgrade', () => {
  const steps = { 2: (text) => `${text}b`, 4: (text) => `${text}d` };

  it('takes each step after the value’s own version, in order', () => {
    expect([1, 2, 3, 4].map((from) => upgrade('a', from, 4, steps))).to.eql(['abd', 'ad', 'ad', 'a']);
  });

  it('refuses a newer value as such', () => {
    expect(() => upgrade('a', 5, 4, steps)).to.throw(NewerVersionError, 'Update to open');
    expect(() => stateOf(logic.rules, { version: RECORD_VERSION + 1, shape: 'unknown' })).to.throw(NewerVersionError);
  });

  it('is not needed for a record that uses nothing new', () => {
    const rules = { game: 'any', versionFor: ({ novelty }) => (novelty ? 2 : 1) };
    expect([{}, { novelty: true }].map((options) => newRecord(rules, 's', options, []).version)).to.eql([1, 2]);
  });
});

describe('A version 1 database', () => {
  it('gives the same results as replaying its games does', async () => {
    const { stores } = await (await fetch('/test/fixtures/database-v1.json')).json();
    const name = freshName();
    await openDatabase(name, 1, (database) => {
      for (const { name, keyPath, autoIncrement, indexes, rows } of stores) {
        const store = database.createObjectStore(name, { keyPath, autoIncrement });
        for (const index of indexes) store.createIndex(index.name, index.keyPath);
        for (const [key, value] of rows) store.put(value, keyPath ? undefined : key);
      }
    });
    const store = openStore(name);
    const rows = await rowsIn(store);
    expect(rows).to.eql(stores.find((each) => each.name === 'games').rows.map(([, row]) => row));
    for (const row of rows) expect((await store.game(row.id)).results, row.id).to.eql(checkGame(row).results);
    expect(Object.keys(await scoreboardsOf(store, 'twenty-three'))).to.have.members(['solo', 'duel-easy']);
    expect(await rowsIn(store, 'damaged')).to.eql([]);
  });
});

describe('A game from a newer release', () => {
  const record = { game: 'twenty-three', version: RECORD_VERSION + 1, seed: 'a', plays: { odd: 'shape' } };
  const newer = { id: 'newer', record, startedAt: 5, day: '2030-01-01', novelty: [1] };

  it('stays untouched in the database whatever is played, and is exported', async () => {
    const store = openStore();
    const rows = [
      { ...newer, table: 'twenty-three', results: 'unknown' },
      { ...newer, id: 'newer, ended', endedAt: 6 },
    ];
    for (const row of rows) await store.database.write((transaction) => transaction.objectStore('games').put(row));
    expect(await store.inSlot('twenty-three', anyones)).to.equal(undefined);
    await new GameInPlay(store, logic).save(solo(['3', '3']), {});
    await store.setGameAside('newer');
    await importInto(store, fileOf([{ ...newer, record: solo([]) }]));

    expect([...store.newer]).to.include('newer');
    expect((await scoreboardsOf(store, 'twenty-three')).solo).to.have.length(1);
    expect(await rowsIn(store, 'boards')).not.to.deep.include(await scoreboardsOf(store, 'twenty-three'));
    expect(await rowsIn(store)).to.deep.include.members(rows);
    expect(await rowsIn(store, 'damaged')).to.eql([]);
    expect(await gamesInBackup(store)).to.deep.include.members([newer, rows[1]]);
  });

  it('is imported once, and exported as it came', async () => {
    const store = await imported(fileOf([newer]));
    expect(await importInto(store, fileOf([newer]))).to.deep.include({ newer: [], knownGames: 1, bad: [] });
    await admitWaitingGames(store);
    expect(await gamesInBackup(store)).to.eql([newer]);
  });

  it('joins the rest once the app has been updated', async () => {
    const store = openStore();
    const waiting = { id: 'waiting', record: solo(['3', '3']), startedAt: 1, endedAt: 2, day: '2030-01-01' };
    await store.database.write((transaction) => transaction.objectStore('newer').put(waiting, 'any'));
    await admitWaitingGames(store);
    expect((await store.game('waiting')).results[0].outcome).to.equal('won');
    expect(await rowsIn(store, 'newer')).to.eql([]);
  });
});

describe('A database that a newer release has upgraded', () => {
  it('still takes this release’s games, and keeps no scoreboards from it', async () => {
    const name = freshName();
    const store = openStore(name);
    const inPlay = new GameInPlay(store, logic);
    await inPlay.save(solo(['3']), {});
    await openDatabase(name, DATABASE_VERSION + 1, (database) => database.createObjectStore('novelties'));
    await inPlay.save(solo(['3', '3']), {});
    expect([store.saving, (await rowsIn(store))[0].record.moves]).to.eql([true, ['3', '3']]);
    expect((await scoreboardsOf(store, 'twenty-three')).solo).to.have.length(1);
    expect(await rowsIn(store, 'boards')).to.eql([]);
  });
});
