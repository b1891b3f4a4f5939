import { expect } from 'chai';
import { mergePlayers } from '../../src/storage/backup/merge-players.js';
import { dailyGames, scoreboardsOf } from '../../src/storage/history.js';
import { joined, withDetails } from '../../src/storage/players/details.js';
import { newPlayer } from '../../src/storage/players/player.js';
import { Players, playersIn } from '../../src/storage/players/players.js';
import { backupOf, fileOf, imported, importInto, solo } from './stores.js';

const [ann, anna, bob] = [
  newPlayer('a', 1, { initials: 'ANN' }),
  newPlayer('n', 2, { initials: 'ANN' }),
  newPlayer('b', 3, { initials: 'BOB', name: 'Bob' }),
];
const namesIn = (players) => players.all.map(({ id }) => players.nameOf(id));
const NOTHING_ELSE = { rules: [], sheets: [], runs: [], lessons: [], handIns: [] };
const backup = (players, games = []) => fileOf(games, { version: 5, players, ...NOTHING_ELSE });
const won = (id, { id: player, initials }, more = {}) => ({
  id,
  players: [player],
  record: solo(['3', '3'], { seats: [{ kind: 'person', initials }] }),
  startedAt: 1,
  endedAt: 2,
  day: '2025-03-09',
  ...more,
});

describe('Players', () => {
  it('are numbered where two would read the same', () => {
    expect(namesIn(new Players([bob, anna, ann]))).to.eql(['ANN', 'ANN 2', 'Bob']);
    expect(namesIn(new Players([ann, withDetails(anna, { name: 'Anna' })]))).to.eql(['ANN', 'Anna']);
  });

  it('have someone playing only once that is chosen, or there is no other', () => {
    const removed = withDetails(bob, { removed: true });
    const lineups = [[[ann, bob]], [[ann, bob], ['b']], [[ann, anna, removed], ['b']], [[ann, removed], ['b']]];
    expect(lineups.map((given) => new Players(...given).me?.id)).to.eql([undefined, 'b', undefined, 'a']);
  });

  it('are one after a merge, even one that two devices made opposite ways round', () => {
    const merged = new Players(joined(ann, bob), ['b', 'a']);
    expect([namesIn(merged), merged.lineup.length, merged.idsOf('b')]).to.eql([['Bob'], 1, ['a', 'b']]);
    expect(new Players([joined(ann, bob)[1], joined(bob, ann)[1]]).all.map(({ id }) => id)).to.eql(['a']);
  });
});

describe('Merging players', () => {
  const merged = (here, incoming) => {
    const { puts } = mergePlayers(here, incoming);
    return new Players([...new Map([...here, ...puts].map((player) => [player.id, player])).values()]);
  };

  it('keeps each device’s change to a player, in either order', () => {
    const [phone, tablet] = [withDetails(bob, { name: 'Robert' }), withDetails(bob, { token: 'star' })];
    expect(merged([phone], [tablet]).all[0]).to.include({ name: 'Robert', token: 'star' });
    expect(merged([tablet], [phone]).rows).to.eql(merged([phone], [tablet]).rows);
  });

  it('does not let an old backup undo a rename, a removal or a merge', () => {
    const here = [...joined(withDetails(ann, { name: 'Ann' }), anna), withDetails(bob, { removed: true })];
    expect(mergePlayers(here, [ann, anna, bob]).puts).to.eql([]);
  });

  it('takes someone who was made on each device for one player, in either order', () => {
    expect(namesIn(merged([ann, bob], [anna]))).to.eql(['ANN', 'Bob']);
    expect(merged([anna], [ann]).rows).to.eql(merged([ann], [anna]).rows);
  });

  it('keeps apart those whom a device has told apart, or who have different names', () => {
    expect(merged([ann], [ann, anna]).all).to.have.length(2);
    expect(merged([bob], [{ ...bob, id: 'other', name: 'Bobbie' }]).all).to.have.length(2);
    expect(merged([ann, anna], [{ ...ann, id: 'third' }]).all).to.have.length(3);
  });
});

describe('A backup’s players', () => {
  const daily = '2025-03-09';

  it('come back as they were, once, and each with their own daily game', async () => {
    const file = backup([ann, anna, bob], [won('hers', ann, { daily }), won('the other’s', anna, { daily })]);
    const store = await imported(await backupOf(await imported(file)), file);
    expect((await playersIn(store)).rows).to.eql([ann, anna, bob]);
    const attempts = await Promise.all(['a', 'n', 'b'].map((id) => dailyGames(store, id, daily)));
    expect(attempts.map((games) => games.map(({ id }) => id))).to.eql([['hers'], ['the other’s'], []]);
    expect((await scoreboardsOf(store, 'twenty-three')).solo).to.have.length(2);
  });

  it('count a daily game once when two of them turn out to be one', async () => {
    const store = await imported(backup([ann], [won('phone', ann, { daily })]));
    await scoreboardsOf(store, 'twenty-three');
    await importInto(store, backup([anna], [won('tablet', anna, { daily, startedAt: 5, endedAt: 6 })]));
    expect((await scoreboardsOf(store, 'twenty-three')).solo.map(({ key }) => key)).to.eql(['phone']);
  });

  it('are made from the initials and the sheets’ names in an earlier one, and not made twice', async () => {
    const files = await Promise.all([1, 2].map(async (v) => (await fetch(`/test/fixtures/backup-v${v}.json`)).blob()));
    const store = await imported(...files, ...files);
    expect(namesIn(await playersIn(store))).to.eql(['ANN', 'Grandma', 'Tom', 'Zoë', 'ÅSA']);
  });

  it('take over the games of the same initials in an earlier one', async () => {
    const store = await imported(backup([ann]), fileOf([won('old', ann, { players: undefined, daily })]));
    expect(namesIn(await playersIn(store))).to.eql(['ANN']);
    expect(await dailyGames(store, 'a', daily)).to.have.length(1);
  });

  it('are left out, by the field, where they are damaged', async () => {
    const { bad } = await importInto(await imported(), backup([{ ...ann, initials: 7 }, bob, null]));
    expect(bad.map(({ kind, number, reason }) => `${kind} ${number}: ${reason.split(' ')[0]}`)).to.eql([
      'players 1: initials',
      'players 3: player',
    ]);
  });
});
