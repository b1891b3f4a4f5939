import { expect } from 'chai';
import { openDB } from 'idb';
import { eraseEverything } from '../../src/storage/erase.js';
import { unfinishedRuns } from '../../src/storage/runs.js';
import { entriesOf, finished, runOf } from '../games/hangman/lessons/runs.js';
import { breakStorage, freshName, openStore, rowsIn } from './stores.js';

const add = (store, word) =>
  store.update('lists', 'list', (list) => list && { ...list, entries: [...list.entries, { word }] });
const wordsIn = ([list]) => list?.entries.map(({ word }) => word).join(' ');

async function twoTabs() {
  const name = freshName();
  const tabs = [openStore(name), openStore(name)];
  await tabs[0].update('lists', 'list', () => ({ id: 'list', name: 'Week 4', editedAt: 1, entries: [] }));
  return tabs;
}

const asksBeforeUnload = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));

describe('A change', () => {
  it('is made once and in order, and each read has all that came before it', async () => {
    const [store] = await twoTabs();
    const reads = [];
    for (const word of 'abcde') {
      void add(store, word);
      reads.push(store.saved('lists'));
      await reads.at(-2);
    }
    (await Promise.all(reads)).forEach((read, at) => {
      expect(wordsIn(read)).to.contain('a b c d e'.slice(0, 2 * at + 1));
      expect('a b c d e').to.contain(wordsIn(read));
    });
    expect(wordsIn(await rowsIn(store, 'lists'))).to.equal('a b c d e');
  });

  it('loses none of another tab’s, made at the same moment', async () => {
    const tabs = await twoTabs();
    await Promise.all([...'abcdef'].map((word, at) => add(tabs[at % 2], word)));
    expect(wordsIn(await rowsIn(tabs[0], 'lists')).split(' ')).to.have.members([...'abcdef']);
  });

  it('that had to wait is read meanwhile, holds up a reload, and is then made to what is stored by then', async () => {
    const [first, second] = await twoTabs();
    const mend = breakStorage(first, 'write');
    await add(first, 'a');
    await add(second, 'b');
    expect([wordsIn(await first.saved('lists')), first.isUnsaved('lists', 'list')]).to.eql(['b a', true]);
    expect([first.isUnsaved('lists', 'other'), asksBeforeUnload()]).to.eql([false, true]);
    mend();
    await first.flush();
    expect([wordsIn(await rowsIn(second, 'lists')), first.isUnsaved('lists')]).to.eql(['b a', false]);
    expect(asksBeforeUnload()).to.equal(false);
  });

  it('that had to wait makes nothing once another tab has erased everything', async () => {
    const [first, second] = await twoTabs();
    const mend = breakStorage(first, 'write');
    await first.updateAll([{ kind: 'lists', id: 'new', make: () => ({ id: 'new', name: 'New' }), madeAt: 5 }]);
    await eraseEverything(second);
    mend();
    await first.update('rules', 'later', () => ({ id: 'later', name: 'Made since' }));
    expect([await rowsIn(first, 'lists'), (await rowsIn(first, 'rules')).length]).to.eql([[], 1]);
  });
});

describe('The runs that can be played on', () => {
  it('are found without reading those that have ended', async () => {
    const store = openStore();
    const runs = [runOf(entriesOf('fox'), {}, 'going'), finished(runOf(entriesOf('fox'), {}, 'over'))];
    await store.updateAll(runs.map((run) => ({ kind: 'runs', id: run.id, make: () => run })));
    const [{ getAll }, read] = [IDBObjectStore.prototype, []];
    IDBObjectStore.prototype.getAll = function (key) {
      return (read.push(key), getAll.call(this, key));
    };
    const found = await unfinishedRuns(store).finally(() => (IDBObjectStore.prototype.getAll = getAll));
    expect([found, read]).to.eql([[runs[0]], ['going']]);
  });
});

describe('A draft that version 3 kept', () => {
  it('becomes a draft of that list', async () => {
    const name = freshName();
    const parts = [{ text: 'otter', chosen: {} }];
    const old = await openDB(name, 3, {
      upgrade(database) {
        database.createObjectStore('boards');
        database.createObjectStore('runs', { keyPath: 'id' });
        void database
          .createObjectStore('settings')
          .put({ 'edit/new': { name: 'Week 4', lesson: { relaxed: true }, parts } }, 'list-drafts');
      },
    });
    old.close();
    const store = openStore(name);
    expect([...(await store.rows('drafts'))]).to.eql([
      ['lists/new', [{ visit: 0, count: 0, changes: { name: 'Week 4', relaxed: true, parts } }]],
    ]);
    expect(await rowsIn(store, 'settings')).to.eql([]);
  });
});
