import { expect } from 'chai';
import fc from 'fast-check';
import { encodingOfOwnFile } from '../../src/formats/own-file.js';
import { decodeText } from '../../src/formats/text.js';
import { replay } from '../../src/games/logic.js';
import { csvLine } from '../../src/storage/backup/csv.js';
import { checkGame, sift } from '../../src/storage/backup/checks.js';
import { openBackup } from '../../src/storage/backup/file.js';
import { exportHistory } from '../../src/storage/backup/history-csv.js';
import { applyImport, previewImport } from '../../src/storage/backup/import.js';
import { scoreboardsOf } from '../../src/storage/history.js';
import { edited } from '../../src/storage/editing.js';
import { anyGame } from '../games/random-games.js';
import { backupOf, fileOf, ignore, imported, openStore, rowsIn } from './stores.js';

const rowsOf = (records, name = 'game') =>
  records.map((record, at) => ({ id: `${name} ${at}`, record, startedAt: at, endedAt: at + 1, day: '2025-03-09' }));

async function contentsOf(store) {
  const { games, lists, settings } = JSON.parse(await (await backupOf(store)).text());
  const boards = await Promise.all(['twenty-three', 'throw-six', 'hangman'].map((game) => scoreboardsOf(store, game)));
  return { games, lists, settings, boards };
}

const refusalOf = (file) =>
  previewImport(openStore(), file, ignore).then(
    () => 'accepted',
    ({ message }) => message,
  );

describe('A backup', () => {
  const games = rowsOf(fc.sample(anyGame, { seed: 7, numRuns: 300 }));
  const list = { id: 'list', name: 'Week 4', editedAt: 5, entries: [{ word: 'café', clue: 'Sells "coffee"' }] };
  const whole = fileOf(games, { lists: [list], settings: { initials: ['ÅSA'], 'words-played': { otter: 2 } } });

  it('round-trips any games, lists and settings', async () => {
    const first = await imported(whole);
    const contents = await contentsOf(first);
    expect(contents.games).to.have.deep.members(games);
    expect(contents).to.deep.include({ lists: [list], settings: { initials: ['ÅSA'], 'words-played': { otter: 2 } } });
    expect(await contentsOf(await imported(await backupOf(first)))).to.eql(contents);
  });

  it('stores each game as it was checked, after holding it as text', async () => {
    // Text has no negative zero, and nothing here tells it from zero.
    const unsigned = (value) =>
      value instanceof Object
        ? Object.entries(value).flatMap(([key, it]) => (it === undefined ? [] : [[key, unsigned(it)]]))
        : value === 0
          ? 0
          : value;
    const stored = new Map((await rowsIn(await imported(whole))).map((row) => [row.id, row]));
    for (const game of games) expect(unsigned(stored.get(game.id))).to.eql(unsigned(checkGame(game)));
  });

  it('changes nothing the second time', async () => {
    expect(await previewImport(await imported(whole), whole, ignore)).to.deep.include({
      newGames: 0,
      knownGames: 300,
      saved: [],
      settings: [],
    });
  });

  it('merges two devices the same way in either order, even where both played one game on', async () => {
    const shared = (id, moves, endedAt) => ({
      id,
      startedAt: 1,
      endedAt,
      day: '2025-03-09',
      record: { game: 'twenty-three', version: 1, seed: 'a', options: {}, seats: [{ kind: 'person' }], moves },
    });
    const phone = fileOf(
      [...games.slice(0, 40), shared('behind', ['3']), shared('forked', ['3', '3'], 9), shared('given up', ['1'], 7)],
      { lists: [list] },
    );
    const tablet = fileOf(
      [
        ...games.slice(20, 60),
        shared('behind', ['3', '3'], 8),
        shared('forked', ['3', 'end'], 6),
        shared('given up', ['1']),
      ],
      { lists: [edited(list.id, { name: 'Week 5', entries: list.entries }, list)] },
    );
    const merged = await contentsOf(await imported(phone, tablet));
    expect(await contentsOf(await imported(tablet, phone))).to.eql(merged);
    expect(await contentsOf(await imported(phone, tablet, phone, tablet))).to.eql(merged);
    expect(merged.games.filter(({ id }) => !id.startsWith('game')).map(({ endedAt }) => endedAt)).to.have.members([
      6, 7, 8, 9,
    ]);
    expect(merged.lists.map(({ name }) => name)).to.eql(['Week 5']);
  });

  it('lists bad records, leaves them out, and takes no result on trust', async () => {
    const [good] = games;
    const bad = [
      { ...good, id: 'x', record: { ...good.record, moves: ['cheat'] } },
      { ...good, id: 'y', day: 'soon' },
      null,
    ];
    const store = openStore();
    const preview = await previewImport(
      store,
      fileOf([{ ...good, results: ['forged'] }, ...bad], { lists: [{ ...list, entries: [] }] }),
      ignore,
    );
    await applyImport(store, preview, ignore);
    expect((await rowsIn(store)).map(({ results }) => results[0].outcome)).to.eql([replay(good.record).outcomes[0]]);
    expect(preview.bad.map(({ kind, number, reason }) => `${kind} ${number}: ${reason.split(/ (is|must)/)[0]}`)).to.eql(
      ['games 2: moves[0]', 'games 3: day', 'games 4: game', 'lists 1: entries'],
    );
  });

  it('is read the same with a BOM, as UTF-16, with other line ends and reformatted', async () => {
    const value = JSON.parse(await fileOf(games.slice(0, 5), { lists: [list] }).text());
    const text = JSON.stringify(value, null, '\t').replaceAll('\n', '\r\n');
    const utf16 = new Uint8Array(Uint16Array.from(`\uFEFF${text}`.split(''), (unit) => unit.charCodeAt(0)).buffer);
    for (const bytes of [
      new TextEncoder().encode(`\uFEFF${text}`),
      utf16,
      utf16.slice(2),
      utf16.map((_, at) => utf16[at ^ 1]),
    ]) {
      const later = { players: [], rules: [], sheets: [], runs: [], lessons: [], handIns: [], classes: [] };
      const opened = openBackup(decodeText(bytes, await encodingOfOwnFile(new Blob([bytes]))));
      expect(opened).to.eql({ games: value.games, lists: value.lists, ...later, settings: {} });
    }
  });

  it('is refused with the cause when it cannot be read at all', async () => {
    const megabyte = new Blob([new Uint8Array(1e6)]);
    expect(await refusalOf(whole.slice(0, 5000))).to.include('cut short');
    expect(await refusalOf(whole.slice(0, 12))).to.include('cut short');
    expect(await refusalOf(new Blob(['{"scores":[]}']))).to.include('not a Parlour backup');
    expect(await refusalOf(new Blob(['%PDF-1.7']))).to.include('not a Parlour backup');
    expect(await refusalOf(fileOf([], { version: 99 }))).to.include('newer version');
    expect(await refusalOf(new Blob(Array(201).fill(megabyte)))).to.include('over 200 MB');
    expect(await refusalOf(new Blob([]))).to.include('empty');
    const deep = new Blob(['{"format":"parlour-backup","games":', '['.repeat(3e6), ']'.repeat(3e6), '}']);
    expect(await refusalOf(deep)).to.include('over 64 deep');
  });

  it('gives a clear refusal or legal games however it is mangled', async () => {
    const bytes = [...new Uint8Array(await fileOf(games.slice(0, 4)).arrayBuffer())];
    const edit = fc.tuple(
      fc.nat(bytes.length),
      fc.nat(6),
      fc.array(fc.integer({ min: 32, max: 126 }), { maxLength: 3 }),
    );
    const check = (change) => {
      let opened;
      try {
        opened = openBackup(decodeText(Uint8Array.from(bytes.toSpliced(change[0], change[1], ...change[2])), 'utf-8'));
      } catch (error) {
        return void expect(error.message).to.match(/^This (file|backup) /);
      }
      const { good, bad } = sift('games', opened.games, checkGame);
      for (const { record } of good) expect(replay(record).seats).to.eql(record.seats);
      for (const { reason } of bad) expect(reason).to.match(/^[\w.[\]]+ (must|is|has|mixes) /);
    };
    fc.assert(fc.property(edit, check), { seed: 7, numRuns: 1500 });
  });
});

describe('History as CSV', () => {
  it('lets no text become a formula, and leaves numbers alone', () => {
    expect(csvLine(['=1+1', '+A1', '-x', '@x', ' =x', 'a;=x', 'say "hi", ok', 'low-level', -50, undefined])).to.equal(
      `'=1+1,'+A1,'-x,'@x,' =x,"a;'=x","say ""hi"", ok",low-level,-50,\r\n`,
    );
  });

  it('has a row for each ended game', async () => {
    const record = {
      game: 'hangman',
      version: 1,
      seed: 's',
      options: { word: '=SUM(A1)' },
      seats: [{ kind: 'person', initials: 'ÅSA' }],
      moves: ['Z', 'quit'],
    };
    const csv = await (await exportHistory(await imported(fileOf(rowsOf([record]))), ignore)).file.text();
    expect(csv.split('\r\n')).to.eql([
      'date,ended,game,initials,outcome,level,daily,marks,score,total,rounds,dice,turns,margin,bestTurn,busts,misses,word,player',
      "2025-03-09,1970-01-01T00:00:00.001Z,hangman,ÅSA,ended,own words,,,,,,,,,,,1,'=SUM(A1),ÅSA",
      '',
    ]);
  });
});
