import { expect } from 'chai';
import fc from 'fast-check';
import { SAVED_KINDS } from '../../src/core/game-logic.js';
import { stateOf } from '../../src/core/rules.js';
import { ended, recordsOf, withSteps } from '../../src/games/hangman/lessons/steps.js';
import { hangmanRules } from '../../src/games/hangman/logic/rules.js';
import { PRESETS } from '../../src/games/throw-six/logic/house-rules.js';
import { withStep } from '../../src/games/throw-six/logic/pad/sheet.js';
import { logic } from '../../src/games/twenty-three/logic/index.js';
import { toSave } from '../../src/screens/real-dice/score-pad/sheets.js';
import { checkGame, checkSaved } from '../../src/storage/backup/checks.js';
import { mergeGames } from '../../src/storage/backup/merge-games.js';
import { mergeSaved } from '../../src/storage/backup/merge-saved.js';
import { edited } from '../../src/storage/editing.js';
import { fingerprintOf } from '../../src/storage/saved.js';
import { entriesOf, played, runOf, withNextWord } from '../games/hangman/lessons/runs.js';
import { backupOf, fileOf, imported, importInto, solo } from './stores.js';

const KINDS = ['games', ...SAVED_KINDS];
const WORDS = ['otter', 'heron', 'stoat'];
const listOf = (pick, lesson) => ({ name: 'Week 4', entries: entriesOf(WORDS[pick]), ...(lesson && { lesson }) });
const classOf = (pick) => ({ name: '3B', pupils: [{ id: 'first', name: WORDS[pick] }] });

/** There are few choices, so that devices often make the same edit, or come back to what they had. */
const MAKE = {
  games: (id) => checkGame({ id, record: solo([], { seed: id }), startedAt: 1, day: '2025-03-09' }),
  lists: (id, pick) => edited(id, listOf(pick)),
  lessons: (id, pick) => ({ ...edited(`lesson${pick}`, listOf(pick)), editedAt: 0 }),
  rules: (id, pick) => edited(id, { name: 'Ours', rules: { ...PRESETS.farkle, opening: 50 * pick } }),
  sheets: (id, pick) =>
    toSave(id, {
      version: 1,
      startedAt: pick,
      rules: PRESETS.tavern,
      target: 9000,
      players: ['A', 'B'],
      steps: [],
      made: 0,
    }),
  runs: (id) => runOf(entriesOf(...WORDS), { teams: ['Owls', 'Foxes'] }, id),
  handIns: (id, pick) => ({ id: 'attempt', name: WORDS[pick], lesson: 'key', endedAt: 1, editedAt: 1, marks: [null] }),
  classes: (id, pick) => edited(id, classOf(pick)),
};

const EDIT = {
  games({ id, record, endedAt, ...game }, pick, time) {
    if (endedAt !== undefined) return undefined;
    const next = { ...record, moves: [...record.moves, ['1', '2', 'end'][pick]] };
    return checkGame({ ...game, id, record: next, endedAt: stateOf(logic.rules, next).over ? time : undefined });
  },
  lists(list, pick, time) {
    // Devices make the same two choices in either order.
    const choice = [{ relaxed: true }, { clue: 'none' }][time % 3];
    const fields = choice ? { ...listOf(0, { ...list.lesson, ...choice }), entries: list.entries } : listOf(pick);
    return edited(list.id, fields, list);
  },
  lessons: (list, pick, time) => ({ ...edited(list.id, { ...listOf(0), name: WORDS[pick] }, list), editedAt: time }),
  rules: (item, pick) => edited(item.id, { name: 'Ours', rules: { ...item.rules, opening: 50 * pick } }, item),
  sheets: (sheet, pick) =>
    toSave(
      sheet.id,
      pick ? withStep(sheet, ['turn', 0, 50 * pick]) : { ...sheet, made: Math.max(0, sheet.made - 1) },
      sheet,
    ),
  runs(run, pick, time) {
    if (pick === 0) return withSteps(run, ['correct', time % 2, 1]);
    if (time % 7 === 0) return ended(run, time);
    const state = stateOf(hangmanRules, recordsOf(run).at(-1));
    if (!state.over) return played(run, hangmanRules.legalMoves(state).at(pick === 1 ? 0 : -1));
    return recordsOf(run).length < WORDS.length ? withNextWord(run) : undefined;
  },
  handIns: (handIn, pick, time) => ({ ...handIn, pupil: WORDS[pick], editedAt: time + 1 }),
  classes: (group, pick) => edited(group.id, classOf(pick), group),
};

const emptyDevice = () => Object.fromEntries(KINDS.map((kind) => [kind, new Map()]));

/** As a file has them. */
const backUp = (device) =>
  JSON.parse(JSON.stringify(Object.fromEntries(KINDS.map((kind) => [kind, [...device[kind].values()]]))));

/** Imports a backup, and gives how many rows it wrote or deleted. */
async function take(device, backup) {
  const { games } = device;
  const asStore = {
    get: async (id) => games.get(id),
    getAll: async (range) => [...games.values()].filter(({ id }) => range.includes(id)),
  };
  const merges = [
    ...(await mergeGames(backup.games.map(checkGame), asStore)).map((merge) => ['games', merge]),
    ...SAVED_KINDS.map((kind) => [
      kind,
      mergeSaved(
        kind,
        [...device[kind].values()],
        backup[kind].map((item) => checkSaved(kind, item)),
      ),
    ]),
  ];
  for (const [kind, { puts, deletes }] of merges) {
    for (const id of deletes) device[kind].delete(id);
    for (const item of puts) device[kind].set(item.id, item);
  }
  return merges.flatMap(([, { puts, deletes }]) => [...puts, ...deletes]).length;
}

const printOf = (kind, item) =>
  kind === 'games' ? JSON.stringify(item.record) : fingerprintOf(checkSaved(kind, item));

/** What a player sees: two equal things that were made on one device are one to them. */
const contentsOf = (backup) => ({
  ...Object.fromEntries(
    KINDS.map((kind) => [kind, [...new Set(backup[kind].map((item) => printOf(kind, item)))].sort()]),
  ),
  endings: backup.games.map(({ endedAt }) => endedAt).sort(),
});

const anyDevice = fc.nat(2);
const anyAction = fc.oneof(
  { weight: 1, arbitrary: fc.record({ make: anyDevice, pick: fc.nat(2) }) },
  { weight: 6, arbitrary: fc.record({ edit: anyDevice, which: fc.nat(9), pick: fc.nat(2) }) },
  { weight: 4, arbitrary: fc.record({ from: anyDevice, to: anyDevice }) },
);
const anyStory = fc.array(anyAction, { minLength: 8, maxLength: 30, size: 'max' });

/** Each action is done to every kind. `latest` gets what was made and, on no device, gone on from. */
async function liveThrough(story) {
  const devices = [emptyDevice(), emptyDevice(), emptyDevice()];
  const [made, goneOnFrom, old] = [new Set(), new Set(), []];
  for (const [time, { make, edit, which, pick, from, to }] of [{ make: 0, pick: 0 }, ...story].entries()) {
    if (from !== undefined) {
      old.push(backUp(devices[from]));
      await take(devices[to], old.at(-1));
      continue;
    }
    for (const kind of KINDS) {
      const rows = devices[make ?? edit][kind];
      const before = edit === undefined ? undefined : [...rows.values()][which % rows.size];
      const item = make === undefined ? before && EDIT[kind](before, pick, time) : MAKE[kind](`thing${time}`, pick);
      if (!item || (!before && rows.has(item.id))) continue;
      rows.set(item.id, item);
      made.add(`${kind} ${printOf(kind, item)}`);
      if (before) goneOnFrom.add(`${kind} ${printOf(kind, before)}`);
    }
  }
  return {
    devices,
    old,
    latest: [...made].filter((each) => !goneOnFrom.has(each) && !/^(lessons|handIns) /.test(each)),
  };
}

describe('Random edits and merges on three devices', () => {
  it('settle on the same things in any order, lose nothing, and then change no more', async () => {
    const check = async (story, order) => {
      const { devices, old, latest } = await liveThrough(story);
      const backups = devices.map(backUp);
      const fresh = emptyDevice();
      for (const at of order) await take(fresh, backups[at]);
      for (const device of devices) for (const backup of backups) await take(device, backup);
      const settled = contentsOf(backUp(fresh));
      for (const device of devices) expect(contentsOf(backUp(device))).to.eql(settled);
      expect(KINDS.flatMap((kind) => settled[kind].map((print) => `${kind} ${print}`))).to.include.members(latest);
      // A result has no copies: it counts once, as it was last changed.
      const changedAt = ({ handIns }) => handIns.map(({ editedAt }) => editedAt);
      expect(changedAt(backUp(fresh))).to.eql([Math.max(...backups.flatMap(changedAt))]);
      for (const backup of [...old, ...backups, ...devices.map(backUp)])
        expect(await take(devices[order[0]], backup), 'rows changed by importing again').to.equal(0);
    };
    const anyOrder = fc.shuffledSubarray([0, 1, 2], { minLength: 3 });
    await fc.assert(fc.asyncProperty(anyStory, anyOrder, check), {
      seed: 24,
      numRuns: 150,
      includeErrorInReport: true,
    });
  });

  it('keep two copies of what went two ways, however long each goes on', async () => {
    const [phone, tablet] = [emptyDevice(), emptyDevice()];
    const kinds = ['games', 'lists', 'rules', 'sheets', 'runs'];
    for (const kind of kinds) phone[kind].set('thing', MAKE[kind]('thing', 0));
    await take(tablet, backUp(phone));
    const own = [phone, tablet].map((device) =>
      Object.fromEntries(kinds.map((kind) => [kind, device[kind].get('thing')])),
    );
    for (let round = 0; round < 4; round++) {
      for (const [at, device] of [phone, tablet].entries())
        for (const kind of kinds) {
          const before = [...device[kind].values()].find(
            (item) => printOf(kind, item) === printOf(kind, own[at][kind]),
          );
          const fields = { name: `${at} ${round}`, entries: before.entries, rules: before.rules };
          own[at][kind] =
            before.steps || before.record
              ? EDIT[kind](before, kind === 'sheets' ? at + 1 : at, 1)
              : edited(before.id, fields, before);
          device[kind].set(before.id, own[at][kind]);
        }
      await take(phone, backUp(tablet));
      await take(tablet, backUp(phone));
      for (const device of [phone, tablet])
        for (const kind of kinds)
          expect(contentsOf(backUp(device))[kind], kind).to.have.members(own.map((each) => printOf(kind, each[kind])));
    }
  });

  it('settle in the database as they do here', async () => {
    const [story] = fc.sample(anyStory, { seed: 3, numRuns: 1 });
    const backups = (await liveThrough(story)).devices.map(backUp);
    const expected = emptyDevice();
    for (const backup of backups) await take(expected, backup);
    const files = backups.map((backup) => fileOf([], { version: 6, players: [], ...backup }));
    const store = await imported(...files);
    expect(contentsOf(JSON.parse(await (await backupOf(store)).text()))).to.eql(contentsOf(backUp(expected)));
    expect(await importInto(store, files[0])).to.deep.include({ saved: [], batches: [], bad: [] });
  });
});

describe('The copies that earlier releases piled up', () => {
  it('come down to the two that nobody went on from', () => {
    const list = (id, ...words) =>
      words.reduce((before, word) => edited(id, { name: 'Week 4', entries: entriesOf(word) }, before), undefined);
    const first = '0ey7k7c1bqppms';
    const rows = [
      list(first, 'fox', 'otter', 'stoat'),
      list(`${first}-1nu9e3v1dwzcjb`, 'fox', 'heron'),
      list(`${first}-1fv8ro21nraf41`, 'fox', 'heron', 'egret'),
      list(`${first}-1fv8ro21nraf41-qochcd12ga5ji`, 'fox', 'otter'),
    ];
    expect(mergeSaved('lists', [], rows).puts).to.eql([rows[0], rows[2]]);
    expect(mergeSaved('lists', rows, rows).deletes).to.eql([rows[1].id, rows[3].id]);
  });
});
