import { SAVED_KINDS } from '../../core/game-logic.js';
import { nestsDeeperThan } from '../../formats/json.js';
import { PAGE } from '../game-rows.js';
import { DEVICE_KEYS } from '../schema.js';
import type { Store } from '../store.js';
import { gameIn, isNewerRow, isUnfinished, isUntouched, type StoredGame } from '../stored-game.js';
import { BACKUP_VERSION, FORMAT, MAX_DEPTH } from './file.js';

export interface Export {
  file: Blob;
  /** False when the database could not be read. The file then holds only what is waiting in memory. */
  complete: boolean;
}

/** These are made again on import. Any other field goes in, whichever release wrote it. */
const DERIVED = ['results', 'resultVersion', 'table', 'untouched', 'friend'];

function gameLine(game: object): string {
  return JSON.stringify(Object.fromEntries(Object.entries(game).filter(([field]) => !DERIVED.includes(field))));
}

/** A damaged row may hold what a backup cannot, and must not stop the backup. */
function damagedLine(row: unknown): string[] {
  try {
    const line = JSON.stringify(row);
    return nestsDeeperThan(MAX_DEPTH - 2, line) ? [] : [line];
  } catch {
    return [];
  }
}

/** Runs an export, and notes whether any of its reads failed. */
export async function exported(store: Store, write: () => Promise<Blob>): Promise<Export> {
  const before = store.mishaps;
  const file = await write();
  return { file, complete: store.mishaps === before };
}

async function settingsOf(store: Store): Promise<Record<string, unknown>> {
  const settings = await store.rows('settings');
  for (const key of Object.values(DEVICE_KEYS)) settings.delete(key);
  return Object.fromEntries(settings);
}

async function writeBackup(store: Store, progress: (share: number) => void): Promise<Blob> {
  const waiting = new Map(store.unsaved.games);
  const total = await store.read((connection) => connection.count('games'), 0);
  const damaged = await store.read((connection) => connection.getAll('damaged'), []);
  const pages: Blob[] = [];
  const addPage = (games: object[]): void => {
    if (games.length > 0) pages.push(new Blob([pages.length > 0 ? ',\n' : '', games.map(gameLine).join(',\n')]));
  };
  const isGame = (row: StoredGame): boolean => isNewerRow(row) || gameIn(row) !== undefined;
  let range: IDBKeyRange | undefined;
  for (let seen = 0; seen < total; seen += PAGE) {
    const rows = await store.read((connection) => connection.getAll('games', range, PAGE), []);
    if (rows.length === 0) break;
    damaged.push(...rows.filter((row) => !isGame(row)));
    addPage(rows.filter((row) => isGame(row) && !waiting.has(row.id)));
    range = IDBKeyRange.lowerBound(rows.at(-1)!.id, true);
    progress(seen / total);
  }
  addPage([
    ...[...waiting.values()].filter((game) => isUnfinished(game) || !isUntouched(game)),
    ...((await store.read((connection) => connection.getAll('newer'), [])) as object[]),
  ]);

  const saved = await Promise.all(
    ['players' as const, ...SAVED_KINDS].map(async (kind) => [kind, [...(await store.rows(kind)).values()]] as const),
  );
  const head = JSON.stringify({
    format: FORMAT,
    version: BACKUP_VERSION,
    madeAt: Date.now(),
    settings: await settingsOf(store),
    ...Object.fromEntries(saved),
  });
  const tail = `\n],"damaged":[${damaged.flatMap(damagedLine).join(',')}]}\n`;
  return new Blob([`${head.slice(0, -1)},"games":[\n`, ...pages, tail], { type: 'application/json' });
}

/** Everything, with one game to a line. It includes what could not be saved, so it works with no storage at all. */
export function exportBackup(store: Store, progress: (share: number) => void): Promise<Export> {
  return exported(store, () => writeBackup(store, progress));
}
