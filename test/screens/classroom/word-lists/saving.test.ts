import { expect } from 'chai';
import { breakStorage } from '../../../storage/stores.js';
import { addPlayers } from '../../real-dice/score-pad/pad.js';
import { eventually, Tab } from '../../tab.js';

const listIn = async (tab) => (await tab.rowsIn('lists'))[0];
const wordsIn = async (tab) => (await listIn(tab)).entries.map(({ word }) => word).join(' ');
const isDrafted = (tab, fields) =>
  eventually(async () =>
    expect((await tab.rowsIn('drafts')).flat().flatMap(({ changes }) => Object.keys(changes))).to.have.members(fields),
  );

async function save(tab) {
  await tab.press('Save');
  await tab.role('heading', /^(Word lists|House rules)$/).shown();
}

async function editingInTwoTabs(options) {
  const first = new Tab();
  await first.addList('Rivers', 'otter\nheron');
  await first.press('Edit');
  await first.field('Words').shown();
  const second = first.newTab(options);
  await second.open(first.path);
  return [first, second];
}

describe('A list that is edited in two tabs', () => {
  for (const frozen of [false, true])
    it(`has one tab’s words and the other’s name${frozen ? ', though that tab heard nothing' : ''}`, async () => {
      const [first, second] = await editingInTwoTabs({ frozen });
      await second.fill('Name', 'Banks');
      await first.fill('Words', 'otter\nheron\nstoat');
      await save(first);
      expect((await listIn(first)).name).to.equal('Rivers');
      if (!frozen) await second.field('Words').holds('otter\nheron\nstoat');
      await save(second);
      expect([(await listIn(first)).name, await wordsIn(first)]).to.eql(['Banks', 'otter heron stoat']);
      await isDrafted(first, []);
    });

  it('has the words of both', async () => {
    const [first, second] = await editingInTwoTabs();
    await first.fill('Words', 'otter\nheron\nstoat');
    await second.fill('Words', 'heron\negret');
    await save(first);
    await second.text('Added or changed: “stoat”.').shown();
    await save(second);
    expect(await wordsIn(first)).to.equal('heron egret stoat');
  });

  it('comes back with Save, after the other tab has deleted it', async () => {
    const [first, second] = await editingInTwoTabs();
    await first.back();
    await first.press('Delete');
    await first.press('Yes');
    await second.fill('Name', 'Banks');
    await save(second);
    expect(await wordsIn(first)).to.equal('otter heron');
  });
});

describe('A draft', () => {
  it('says that it is one, and holds only what was changed', async () => {
    const tab = new Tab();
    await tab.addList('Rivers', 'otter');
    await tab.press('Edit');
    await tab.fill('Words', 'otter\nheron');
    await tab.fill('Name', 'River');
    await tab.fill('Name', 'Rivers');
    await isDrafted(tab, ['parts', 'from']);
    await tab.back();
    await tab.text('You left a draft').shown();
    await tab.press('Use in class');
    await tab.choose('No limit');
    await tab.open('lists');
    await tab.press('Edit');
    await tab.text('This is a draft').shown();
    await save(tab);
    expect([(await listIn(tab)).lesson, await wordsIn(tab)]).to.eql([{ relaxed: true }, 'otter heron']);
    await tab.text('You left a draft').gone();
  });

  it('is not lost to another tab’s draft of the same thing', async () => {
    const first = new Tab();
    const second = first.newTab();
    for (const tab of [first, second]) await tab.open('lists#edit/new');
    await first.fill('Words', 'apple');
    await second.fill('Words', 'saw');
    await isDrafted(first, ['parts', 'from', 'parts', 'from']);
    await save(second);
    await second.press('New list');
    await second.field('Words').holds('apple');
  });

  it('is none once it has been typed back to what is saved', async () => {
    const tab = new Tab();
    await tab.addList('Rivers', 'otter');
    await tab.press('Edit');
    await tab.fill('Words', 'otterx');
    await isDrafted(tab, ['parts', 'from']);
    await tab.reload();
    await tab.fill('Words', 'otter');
    await isDrafted(tab, []);
  });

  for (const [what, path, label, saved] of [
    ['a list', 'lists#edit/new', 'Words', ''],
    ['rules', 'rules#edit/new', /^Three pairs/, '1500'],
  ])
    it(`of ${what} outlives a reload, and can be discarded`, async () => {
      const tab = new Tab();
      await tab.open(path);
      await tab.fill(label, '75');
      await eventually(async () => expect(await tab.rowsIn('drafts')).to.have.length(1));
      await tab.text('This is a draft').gone();
      await tab.reload();
      await tab.field(label).holds('75');
      await tab.text('This is a draft').shown();
      await tab.press('Discard');
      await tab.press('Yes');
      await tab.text('This is a draft').gone();
      await isDrafted(tab, []);
      await tab.open(path);
      await tab.field(label).holds(saved);
    });

  it('of a sheet’s players outlives a reload, and makes no player until the game starts', async () => {
    const tab = new Tab();
    await tab.open('score-pad');
    await addPlayers(tab, 'Ann');
    await eventually(async () => expect(await tab.rowsIn('drafts')).to.have.length(1));
    await tab.reload();
    await tab.players.press('Ann');
    await tab.players.gone();
    expect(await tab.rowsIn('players')).to.eql([]);
  });

  it('of rules undoes nothing that another tab has saved since', async () => {
    const first = new Tab();
    await first.open('rules#edit/new');
    await first.fill('Name', 'Gran’s');
    await save(first);
    await first.press('Edit');
    await first.field('Name').holds('Gran’s');
    const second = first.newTab({ frozen: true });
    await second.open(first.path);
    await first.fill(/^Three pairs/, '750');
    await save(first);
    await second.fill(/^Two triplets/, '3000');
    await save(second);
    expect((await first.rowsIn('rules')).map(({ rules }) => [rules.threePairs, rules.twoTriplets])).to.eql([
      [750, 3000],
    ]);
  });
});

describe('With storage full', () => {
  for (const [kind, label, text] of [
    ['lists', 'Words', 'otter'],
    ['rules', /^Three pairs/, '750'],
  ])
    it(`one of the ${kind} says that it is not saved, until it is`, async () => {
      const tab = new Tab();
      await tab.open(`${kind}#edit/new`);
      const mend = breakStorage(tab.store, 'write');
      await tab.fill('Name', 'Ours');
      await tab.fill(label, text);
      await save(tab);
      await tab.role('listitem').says(/^Ours.*Not saved/);
      mend();
      await tab.css('header').click();
      await tab.text('Not saved').gone();
      expect([(await tab.rowsIn(kind)).length, await tab.rowsIn('drafts')]).to.eql([1, []]);
    });
});
