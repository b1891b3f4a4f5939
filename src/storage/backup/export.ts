import { GAME_IDS } from '../../games/rulebook.js';
import { STORES } from '../database.js';
import { PAGE } from '../game-rows.js';
import { endedGames } from '../history.js';
import type { Store } from '../store.js';
import { looksWhole, type StoredGame } from '../stored-game.js';
import { csvLine } from './csv.js';
import { FORMAT, VERSION } from './format.js';

type Progress = (share: number) => void;

export const LAST_BACKUP_KEY = 'last-backup';
/** Settings that describe this device, and so stay out of backups. */
export const DEVICE_KEYS = [LAST_BACKUP_KEY, 'asked-to-persist', 'install-declined'];

/** Results and the table are derived again on import. */
function gameLine({ id, record, startedAt, day, endedAt, setup, daily, rival }: StoredGame): string {
  return JSON.stringify({ id, record, startedAt, day, endedAt, setup, daily, rival });
}

/** A damaged row may hold what JSON cannot, and must not stop the backup. */
function damagedLine(row: unknown): string[] {
  try {
    return [JSON.stringify(row)];
  } catch {
    return [];
  }
}

/** Everything, with one game to a line. It includes what could not be saved, so it works with no storage at all. */
export async function exportBackup(store: Store, progress: Progress): Promise<Blob> {
  const waiting = new Map(store.unsaved.games);
  const total = await store.read((connection) => connection.count('games'), 0);
  const damaged = await store.read((connection) => connection.getAll('damaged'), []);
  const pages: Blob[] = [];
  const addPage = (games: StoredGame[]): void => {
    if (games.length > 0) pages.push(new Blob([pages.length > 0 ? ',\n' : '', games.map(gameLine).join(',\n')]));
  };
  let range: IDBKeyRange | undefined;
  for (let seen = 0; seen < total; seen += PAGE) {
    // A failure half way rejects: a backup with games missing would be worse than none.
    const rows = await store.database.read((connection) => connection.getAll('games', range, PAGE));
    if (rows.length === 0) break;
    damaged.push(...rows.filter((row): boolean => !looksWhole(row)));
    addPage(rows.filter((row) => looksWhole(row) && !waiting.has(row.id)));
    range = IDBKeyRange.lowerBound(rows.at(-1)!.id, true);
    progress(seen / total);
  }
  addPage([...waiting.values()]);

  const keys = [
    ...(await store.read((connection) => connection.getAllKeys('settings'), [])),
    ...store.unsaved.settings.keys(),
  ];
  const shared = keys.filter((key) => !DEVICE_KEYS.includes(key));
  const settings = Object.fromEntries(
    await Promise.all(shared.map(async (key) => [key, await store.setting(key)] as const)),
  );
  const head = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    madeAt: Date.now(),
    settings,
    lists: await store.lists(),
  });
  const tail = `\n],"damaged":[${damaged.flatMap(damagedLine).join(',')}]}\n`;
  return new Blob([`${head.slice(0, -1)},"games":[\n`, ...pages, tail], { type: 'application/json' });
}

const FIGURES = ['score', 'total', 'rounds', 'dice', 'turns', 'margin', 'bestTurn', 'busts', 'misses'];

function csvLinesOf({ record, day, endedAt, daily, results }: StoredGame): string[] {
  const { word } = record.options as { word?: string };
  return results.map(({ initials, outcome, level, marks, figures }) =>
    csvLine([
      ...[day, new Date(endedAt!).toISOString(), record.game, initials, outcome, level, daily, marks.join(' ')],
      ...FIGURES.map((name) => figures[name]),
      // A dodging computer's last answer holds the word that the game ended on.
      record.moves.findLast((move) => move.startsWith('word '))?.slice('word '.length) ?? word,
    ]),
  );
}

/** One row for each person in each ended game. The BOM tells spreadsheets that it is UTF-8. */
export async function exportHistory(store: Store, progress: Progress): Promise<Blob> {
  const heading = ['date', 'ended', 'game', 'initials', 'outcome', 'level', 'daily', 'marks', ...FIGURES, 'word'];
  const parts: BlobPart[] = ['\uFEFF', csvLine(heading)];
  for (const [at, game] of GAME_IDS.entries()) {
    for await (const { page, progress: share } of endedGames(store, game)) {
      parts.push(new Blob([page.flatMap(csvLinesOf).join('')]));
      progress((at + share) / GAME_IDS.length);
    }
  }
  return new Blob(parts, { type: 'text/csv' });
}

export async function eraseEverything(store: Store): Promise<void> {
  await store.database.write((transaction) => Promise.all(STORES.map((name) => transaction.objectStore(name).clear())));
  store.unsaved.clear();
  store.announce();
}
