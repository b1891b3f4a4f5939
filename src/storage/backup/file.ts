import { CodedError } from '../../core/fault.js';
import { SAVED_KINDS, type SavedKind } from '../../core/game-logic.js';
import { upgrade, type Upgrades } from '../../core/versions.js';
import { nestsDeeperThan } from '../../formats/json.js';
import { upgraded } from '../saved.js';

export const FORMAT = 'parlour-backup';
export const BACKUP_VERSION = 7;
const MAX_BYTES = 200_000_000;
/** Well above a link's limit, since a backup can hold what came in one. */
export const MAX_DEPTH = 64;

export interface Backup extends Record<SavedKind, readonly unknown[]> {
  games: readonly unknown[];
  players: readonly unknown[];
  settings: Record<string, unknown>;
}

/** Games carry their own versions, so only a change to the file around them needs a step here. */
const UPGRADES: Upgrades<Record<string, unknown>> = {
  2: (file) => ({ ...file, rules: [], sheets: [] }),
  3: (file) => ({ ...file, runs: [], lessons: [], handIns: [] }),
  4: (file) => ({ ...file, runs: Array.isArray(file.runs) && file.runs.map((run) => upgraded('runs', run)) }),
  5: (file) => ({ ...file, players: [] }),
  6: (file) => ({ ...file, classes: [] }),
};

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES)
    throw new CodedError('backupLarge', 'This file is over 200 MB, which is more than a backup can be.', {
      values: { limit: MAX_BYTES / 1e6 },
    });
}

function parse(text: string): Record<string, unknown> {
  const foreign = new CodedError(
    'backupForeign',
    'This file is not a Parlour backup. A backup is named like parlour-2025-03-09.json.',
  );
  if (text.trim() === '') throw new CodedError('backupEmpty', 'This file is empty.');
  if (nestsDeeperThan(MAX_DEPTH, text))
    throw text.includes(FORMAT)
      ? new CodedError('backupDeep', `This backup is damaged: it has brackets over ${MAX_DEPTH} deep.`, {
          values: { limit: MAX_DEPTH },
        })
      : foreign;
  let file: Record<string, unknown> | null;
  try {
    file = JSON.parse(text) as typeof file;
  } catch {
    const ours = text.includes(FORMAT) || `{"format":"${FORMAT}`.startsWith(text.replace(/\s/g, ''));
    throw ours
      ? new CodedError('backupShort', 'This backup is cut short or damaged. Copy it again, or make a new one.')
      : foreign;
  }
  if (file?.format !== FORMAT) throw foreign;
  return file;
}

/** Opens a backup of any version up to ours, leaving what it holds unchecked. Throws a `CodedError`. */
export function openBackup(text: string): Backup {
  const file = parse(text);
  const damaged = new CodedError(
    'backupIncomplete',
    'This backup is damaged: its version, games, settings or saved things are missing.',
  );
  const { version } = file;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) throw damaged;
  if (version > BACKUP_VERSION)
    throw new CodedError(
      'backupNewer',
      'This backup was made by a newer version of Parlour. Update the app, then try again.',
    );
  const latest = upgrade(file, version, BACKUP_VERSION, UPGRADES);
  const lists = ['games', 'players', ...SAVED_KINDS].map((kind) => [kind, latest[kind]] as const);
  if (!lists.every(([, items]) => Array.isArray(items)) || !(latest.settings instanceof Object)) throw damaged;
  return { ...Object.fromEntries(lists), settings: latest.settings } as Backup;
}
