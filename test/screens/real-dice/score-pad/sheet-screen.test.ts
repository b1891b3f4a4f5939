import { expect } from 'chai';
import { deleteDB } from 'idb';
import { eraseEverything } from '../../../../src/storage/erase.js';
import { breakStorage } from '../../../storage/stores.js';
import { eventually } from '../../tab.js';
import { enter, scores, startSheet } from './pad.js';

describe('A turn that fails to save', () => {
  it('never goes over another tab’s turns, and is kept in a copy', async () => {
    const first = await startSheet();
    const second = first.newTab();
    await second.open(first.path);
    const mend = breakStorage(first.store, 'write');
    await enter(first, 9);
    await scores(first, '900', '0');
    await enter(second, 1, 2, 1, 2, 1, 2);
    mend();
    await first.css('h1').click();
    await first.text('not being saved').gone();
    for (const tab of [first, second]) await scores(tab, '300', '600');
    await first.text('kept as a copy').shown();
    await second.open('score-pad');
    await second.css('ul > li').reads(/Bo 600 · Ann 300.*Copy \d/, /Ann 900 · Bo 0.*Copy \d/);
  });

  it('goes in when it can, with those that followed it', async () => {
    const tab = await startSheet();
    const mend = breakStorage(tab.store, 'read', 'write');
    await enter(tab, 1, 2);
    await scores(tab, '100', '200');
    mend();
    await enter(tab, 3);
    await scores(tab, '400', '200');
    await tab.reload();
    await scores(tab, '400', '200');
    expect([(await tab.rowsIn('sheets')).length, await tab.rowsIn('drafts')]).to.eql([1, []]);
  });

  for (const failing of [['write'], ['read', 'write']])
    it(`brings no sheet back after Erase, when each ${failing.join(' and ')} had failed`, async () => {
      const first = await startSheet();
      const second = first.newTab();
      await second.open('settings');
      const mend = breakStorage(first.store, ...failing);
      await enter(first, 9);
      await scores(first, '900', '0');
      await eraseEverything(second.store);
      mend();
      await first.store.flush();
      await first.role('heading', 'That sheet is not on this device').shown();
      expect(await first.rowsIn('sheets')).to.eql([]);
    });
});

describe('A sheet in play', () => {
  it('is saved again after the browser has cleared storage', async () => {
    const tab = await startSheet();
    await enter(tab, 1);
    await scores(tab, '100', '0');
    await deleteDB(tab.device.name);
    await eventually(async () => expect(await tab.store.saved('sheets')).to.have.length(1));
    await tab.reload();
    await scores(tab, '100', '0');
  });

  it('makes no copy of a turn that both tabs entered', async () => {
    const first = await startSheet();
    const stale = first.newTab({ frozen: true });
    await stale.open(first.path);
    await enter(first, 1, 2);
    await enter(stale, 1);
    await scores(stale, '100', '200');
    expect(await first.rowsIn('sheets')).to.have.length(1);
  });
});
