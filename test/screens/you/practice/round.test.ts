import { expect } from 'chai';
import { cardOf } from '../../../../src/games/catalogue.js';
import { isClearMistake } from '../../../../src/games/grades.js';
import { findRound } from '../../../../src/screens/you/practice/round.js';
import { Players } from '../../../../src/storage/players/players.js';
import { mergeProgress, practiceKey } from '../../../../src/storage/practice.js';
import { backupOf, fileOf, imported, importInto, openStore, solo } from '../../../storage/stores.js';

const ended = (id, record, endedAt, day = '2025-03-09') => ({ id, record, startedAt: endedAt, endedAt, day });
/** One mistake: three dice at 17. */
const reckless = (initials) => solo(['3', '3'], { seed: 'r12', seats: [{ kind: 'person', initials }] });

async function roundIn(store, kinds, player = '@ann') {
  const games = await Promise.all(kinds.map(async (id) => (await cardOf(id).load()).game));
  const players = new Players([...(await store.rows('players')).values()], [player]);
  return findRound({ store, games, players, seed: 's', waiting: {} });
}
const ownIn = async (store, player) => (await roundIn(store, ['twenty-three'], player)).filter(({ day }) => day);
const answer = (store, { key }, right) =>
  store.changeSetting(practiceKey('@ann'), (stored) => mergeProgress(stored, { [key]: right }));

describe('A round of practice', () => {
  it('begins with the player’s own mistakes, and fills up with the solver’s positions', async () => {
    const games = [ended('a', reckless('ANN'), 1), ended('b', reckless('BOB'), 2, '2025-03-10')];
    const store = await imported(fileOf(games));
    const round = await roundIn(store, ['twenty-three', 'throw-six']);
    expect(round.map(({ day }) => day)).to.eql(['2025-03-09', undefined, undefined, undefined, undefined]);
    expect((await ownIn(store, '@bob')).map(({ day }) => day)).to.eql(['2025-03-10']);
  });

  it('brings a mistake back until it is got right, however many games have followed', async () => {
    const store = await imported(fileOf([ended('a', reckless('ANN'), 1)]));
    const [task] = await ownIn(store);
    await answer(store, task, false);
    await importInto(store, fileOf(Array.from({ length: 25 }, (_, at) => ended(`${at}`, solo(['3', '3']), 5 + at))));
    expect((await ownIn(store)).map(({ key }) => key)).to.eql([task.key]);
    await answer(store, task, true);
    expect(await ownIn(store)).to.eql([]);
  });

  it('finds positions under the player’s rules, where the tempting play is clearly wrong', async () => {
    const store = openStore();
    await store.changeFields('choices/throw-six', { rules: 'zilch', target: '4000' });
    await store.changeFields('choices/twenty-three', { opponent: 'easy' });
    const round = await roundIn(store, ['twenty-three', 'throw-six']);
    expect(round).to.have.length(5);
    expect(new Set(round.map(({ record }) => record.game)).size).to.equal(2);
    for (const { game, record, step } of round) {
      if (record.game === 'twenty-three') expect(record.seats).to.have.length(2);
      else expect([record.options.target, record.options.rules.bustPenalty]).to.eql([4000, 500]);
      const note = (await game.review(record, 0, store, {})).notes.find((each) => each.step === step);
      expect([note.seat, isClearMistake(note)]).to.eql([0, true]);
      expect(note.why).to.match(/^[A-Z].*\d.*, against .*\.$/);
    }
  });
});

describe('Progress in practice', () => {
  const withProgress = (practice) => fileOf([], { settings: { practice } });

  it('goes through a backup, and loses nothing of either device', async () => {
    const [one, two] = [
      { a: true, b: false, c: false },
      { a: false, b: true, d: false },
    ].map(withProgress);
    for (const files of [
      [one, two],
      [two, one],
    ]) {
      const restored = await imported(await backupOf(await imported(...files)));
      expect(await restored.setting('practice')).to.eql({ a: true, b: true, c: false, d: false });
    }
  });

  it('survives a malformed value on either side', async () => {
    for (const bad of [null, 5, 'text', [true], { a: 'yes', b: {} }]) {
      const store = await imported(withProgress({ a: false }), withProgress(bad));
      expect(await store.setting('practice')).to.eql({ a: false });
      expect(mergeProgress(bad, { a: true })).to.eql({ a: true });
    }
  });
});
