import { expect } from 'chai';
import { exportBackup } from '../../src/storage/backup/export.js';
import { exportHistory } from '../../src/storage/backup/history-csv.js';
import { dailyGames, scoreboardsOf, unfinishedDailies } from '../../src/storage/history.js';
import { edited, received } from '../../src/storage/editing.js';
import { rivalsOf } from '../../src/storage/stored-game.js';
import { backupOf, breakStorage, fileOf, ignore, imported, importInto, openStore, solo } from './stores.js';

const row = (id, moves, more = {}) => ({ id, record: solo(moves), startedAt: 1, day: '2025-03-09', ...more });

describe('Merging games', () => {
  it('counts a finished daily game before one that was begun earlier, in either order', async () => {
    const daily = '2025-03-09';
    const [begun, won] = [row('old', ['3'], { daily }), row('new', ['3', '3'], { daily, startedAt: 5, endedAt: 6 })];
    const unfinished = async (store) => (await unfinishedDailies(store, ['twenty-three'], '@ann')).map(({ id }) => id);
    expect(await unfinished(await imported(fileOf([begun])))).to.eql(['old']);
    for (const games of [
      [begun, won],
      [won, begun],
    ]) {
      const store = await imported(...games.map((game) => fileOf([game])));
      expect((await dailyGames(store, '@ann', daily)).map(({ id }) => id)).to.eql(['new']);
      expect(await unfinished(store)).to.eql([]);
    }
  });

  it('counts a player’s daily game once, and another player’s too', async () => {
    const won = (id, initials, startedAt) => ({
      ...row(id, [], { daily: '2025-03-09', startedAt, endedAt: startedAt + 1 }),
      record: solo(['3', '3'], { seats: [{ kind: 'person', initials }] }),
    });
    const store = await imported(
      fileOf([won('phone', 'ANN', 1)]),
      fileOf([won('tablet', 'ANN', 3), won('his', 'BOB', 5)]),
    );
    expect((await scoreboardsOf(store, 'twenty-three')).solo.map(({ key }) => key)).to.eql(['phone', 'his']);
  });

  it('keeps the coach’s mark and the rivals of the copy that is behind', async () => {
    const behind = row('game', [], { record: solo(['3'], { options: { coached: true } }), rival: solo(['1']) });
    const ahead = row('game', ['3', '3'], { endedAt: 2, rival: solo(['2']) });
    const store = await imported(fileOf([behind]));
    expect(await importInto(store, fileOf([ahead]))).to.include({ newGames: 0, laterGames: 1 });
    const game = await (await imported(await backupOf(store))).game('game');
    expect([game.results[0].marks, rivalsOf(game).map(({ moves }) => moves)]).to.eql([['coached'], [['2'], ['1']]]);
  });

  it('takes a game that was played with the clock at 1970, west of Greenwich', async () => {
    const preview = await importInto(
      openStore(),
      fileOf([row('early', ['3', '3'], { day: '1969-12-31', startedAt: -9, endedAt: 0 })]),
    );
    expect(preview).to.deep.include({ newGames: 1, bad: [] });
  });
});

describe('Merging settings', () => {
  it('takes each one that has not been chosen on this device', async () => {
    const store = openStore();
    await store.changeFields('settings', { theme: 'dark' });
    await store.changeFields('choices/hangman', { keys: 'azerty' });
    const file = fileOf([], {
      settings: { settings: { theme: 'light', felt: 'wine' }, 'choices/hangman': { picture: 'gentle' } },
    });
    await importInto(store, file);
    expect(await store.setting('settings')).to.eql({ theme: 'dark', felt: 'wine' });
    expect(await store.setting('choices/hangman')).to.eql({ keys: 'azerty', picture: 'gentle' });
    expect((await importInto(store, file)).settings).to.eql([]);
  });
});

describe('Merging word lists', () => {
  const listOf = (words, before = undefined, editedAt = 100) => ({
    ...edited('list', { name: 'Week 4', entries: words.split(' ').map((word) => ({ word })) }, before),
    editedAt,
  });
  const first = listOf('otter');
  async function merge(here, there) {
    const store = openStore();
    await store.update('lists', here.id, () => here);
    const { saved } = await importInto(store, fileOf([], { lists: [there] }));
    expect((await importInto(store, fileOf([], { lists: [there] }))).saved, 'the second time').to.eql([]);
    const words = (await store.saved('lists')).map(({ entries }) => entries.map(({ word }) => word).join(' '));
    return [saved.map(({ effect, here }) => `${effect} ${here}`).join(), words.sort()];
  }

  it('keeps the later edit, whatever the clocks said, and names what it replaces', async () => {
    const later = listOf('otter heron', first, 1);
    expect(await merge(later, first)).to.eql(['', ['otter heron']]);
    expect(await merge(first, later)).to.eql(['replaces Week 4', ['otter heron']]);
  });

  it('follows an edit that goes back to earlier words', async () => {
    const second = listOf('heron', first);
    expect(await merge(second, listOf('otter', second))).to.eql(['replaces Week 4', ['otter']]);
  });

  it('keeps both when both were edited, or when it cannot tell', async () => {
    expect(await merge(listOf('stoat', first), listOf('heron', first))).to.eql(['beside Week 4', ['heron', 'stoat']]);
    expect(await merge(first, listOf('heron'))).to.eql(['beside Week 4', ['heron', 'otter']]);
  });

  it('has a shared list once, however each device came by it', async () => {
    const { name, entries } = first;
    const sent = () => received({ name, entries }, []);
    expect(await merge(first, sent())).to.eql(['', ['otter']]);
    expect(await merge(sent(), { ...listOf('otter heron', sent()), id: sent().id })).to.eql([
      'replaces Week 4',
      ['otter heron'],
    ]);
  });

  it('tells apart the copies of a list that each device had made for itself', async () => {
    const twin = { ...first, id: 'twin' };
    const other = await imported(...[twin, first].map((list) => fileOf([], { lists: [list] })));
    await other.update('lists', 'twin', (list) =>
      edited('twin', { name: 'Week 4', entries: [{ word: 'egret' }] }, list),
    );
    const [edit] = await other.saved('lists');
    expect(await merge(first, edit)).to.eql(['replaces Week 4', ['egret']]);
    expect(await merge(listOf('heron', first), edit)).to.eql(['beside Week 4', ['egret', 'heron']]);
    const both = await imported(fileOf([], { lists: [listOf('heron', first), edit] }));
    expect((await both.saved('lists')).map(({ copy }) => copy)).to.have.members([1, 2]);
  });

  it('does not overwrite an edit when its link is opened again', () => {
    const { name, entries } = first;
    const mine = { ...listOf('stoat'), id: received({ name, entries }, []).id };
    expect(received({ name, entries }, [mine]).id).not.to.equal(mine.id);
  });
});

describe('A read that fails', () => {
  it('makes an export incomplete', async () => {
    const store = await imported(fileOf([row('game', ['3', '3'], { endedAt: 2 })]));
    const complete = async () => [
      (await exportBackup(store, ignore)).complete,
      (await exportHistory(store, ignore)).complete,
    ];
    expect(await complete()).to.eql([true, true]);
    breakStorage(store, 'read');
    expect(await complete()).to.eql([false, false]);
  });

  it('does not let one changed setting overwrite the rest', async () => {
    const store = openStore();
    await store.changeFields('settings', { felt: 'wine' });
    const mend = breakStorage(store, 'read', 'write');
    await store.changeFields('settings', { theme: 'dark' });
    expect(await store.setting('settings')).to.eql({ theme: 'dark' });
    mend();
    await store.flush();
    expect(await store.setting('settings')).to.eql({ felt: 'wine', theme: 'dark' });
  });
});
