import { isDate } from '../../core/calendar.js';
import { checkObject, checkText, checkWhole, refuse } from '../../core/check.js';
import { checkRecord, type GameRecord } from '../../core/record.js';
import { resultsOf } from '../../core/results.js';
import { statesOf } from '../../core/rules.js';
import { messageOf } from '../../core/wording.js';
import { decodeText } from '../../formats/text.js';
import { checkEntries } from '../../games/hangman/lists/entry.js';
import { MAX_NAME_LENGTH } from '../../games/hangman/logic/rules.js';
import { chapterFor, replay } from '../../games/rulebook.js';
import type { StoredList } from '../database.js';
import { tableOf, type StoredGame } from '../stored-game.js';

export const FORMAT = 'parlour-backup';
export const VERSION = 1;
const MAX_BYTES = 200_000_000;
const LAST_DATE = 8.64e15;

export interface Backup {
  games: readonly unknown[];
  lists: readonly unknown[];
  settings: Record<string, unknown>;
}

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new RangeError('This file is over 200 MB, which is more than a backup can be.');
}

/** Opens a backup file, leaving its games and lists unchecked. Throws a message for the player. */
export function openBackup(bytes: Uint8Array): Backup {
  const text = decodeText(bytes);
  const foreign = new RangeError('This file is not a Parlour backup. A backup is named like parlour-2025-03-09.json.');
  if (text.trim() === '') throw new RangeError('This file is empty.');
  let file: Record<string, unknown> | null;
  try {
    file = JSON.parse(text) as typeof file;
  } catch {
    const ours = text.includes(FORMAT) || `{"format":"${FORMAT}`.startsWith(text.replace(/\s/g, ''));
    throw ours ? new RangeError('This backup is cut short or damaged. Copy it again, or make a new one.') : foreign;
  }
  if (file?.format !== FORMAT) throw foreign;
  const { version, games, lists, settings } = file;
  if (typeof version === 'number' && version > VERSION) {
    throw new RangeError('This backup was made by a newer version of Parlour. Update the app, then try again.');
  }
  if (version !== VERSION || !Array.isArray(games) || !Array.isArray(lists) || !(settings instanceof Object)) {
    throw new RangeError('This backup is damaged: its version, games, lists or settings are missing.');
  }
  return { games, lists, settings: settings as Record<string, unknown> };
}

const checkDate = (field: string, value: unknown): string => (isDate(value) ? value : refuse(field, 'a date', value));

function checkSetup(value: unknown): Record<string, string> {
  return Object.fromEntries(
    Object.entries(checkObject('setup', value)).map(([name, text]) => [name, checkText(`setup.${name}`, text, 200)]),
  );
}

function checkRival(value: unknown, game: string): GameRecord {
  const rival = checkRecord(value);
  if (rival.game !== game || !replay(rival).seats.some(({ kind }) => kind === 'person')) {
    refuse('rival', 'a person’s game of the same kind', value);
  }
  return rival;
}

/** A game from a backup, checked by replay, with its results worked out afresh. */
export function checkGame(value: unknown): StoredGame {
  const given = checkObject('game', value);
  const { rules, scoring } = chapterFor(given.record);
  const record = checkRecord(given.record);
  const states = statesOf(rules, record);
  const game: StoredGame = {
    id: checkText('id', given.id, 100),
    record,
    startedAt: checkWhole('startedAt', given.startedAt, 0, LAST_DATE),
    day: checkDate('day', given.day),
    results: resultsOf(scoring, states, record),
  };
  if (game.results.length === 0) refuse('seats', 'a list with a person in it', record.seats);
  if (given.daily !== undefined) game.daily = checkDate('daily', given.daily);
  if (given.setup !== undefined) game.setup = checkSetup(given.setup);
  if (given.rival !== undefined) game.rival = checkRival(given.rival, record.game);
  if (given.endedAt === undefined && !states.at(-1)!.over) game.table = tableOf(record.game, game.daily);
  else game.endedAt = checkWhole('endedAt', given.endedAt, 0, LAST_DATE);
  return game;
}

export function checkStoredList(value: unknown): StoredList {
  const { id, name, entries, editedAt } = checkObject('list', value);
  return {
    id: checkText('id', id, 100),
    name: checkText('name', name, MAX_NAME_LENGTH),
    entries: checkEntries('entries', entries),
    editedAt: checkWhole('editedAt', editedAt, 0, LAST_DATE),
  };
}

/** The items that pass, and a line on each that does not. `first` numbers the first item. */
export function sift<T>(
  noun: string,
  items: readonly unknown[],
  check: (item: unknown) => T,
  first = 1,
): { good: T[]; bad: string[] } {
  const bad: string[] = [];
  const good = items.flatMap((item, at) => {
    try {
      return [check(item)];
    } catch (error) {
      bad.push(`${noun} ${first + at}: ${messageOf(error)}`);
      return [];
    }
  });
  return { good, bad };
}
