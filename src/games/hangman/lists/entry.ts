import { checkList, checkObject, checkText } from '../../../core/check.js';
import { checkWord } from '../text/word-faults.js';
import { MAX_NAME_LENGTH, type Saved } from '../../../core/game-logic.js';
import type { Lesson } from './lesson.js';
import { MAX_CLUE_LENGTH, MAX_LIST_ENTRIES } from '../logic/rules.js';

export const MAX_LIST_BYTES = 2 * 1024 * 1024;

export interface Entry {
  word: string;
  clue?: string;
  category?: string;
}

/** A word list that a player keeps. */
export interface SavedList extends Saved {
  entries: Entry[];
  lesson?: Lesson;
  /** It came by link, to be played, so its words are not shown. */
  isSent?: boolean;
}

/** A copy of 1 to 20,000 playable entries, without any other properties. Throws a RangeError naming the field. */
export function checkEntries(field: string, value: unknown): Entry[] {
  return checkList(field, value, 1, MAX_LIST_ENTRIES).map((item, at) => {
    const name = `${field}[${at}]`;
    const { word, clue, category } = checkObject(name, item);
    const entry: Entry = { word: checkWord(`${name}.word`, word) };
    if (clue !== undefined) entry.clue = checkText(`${name}.clue`, clue, MAX_CLUE_LENGTH);
    if (category !== undefined) entry.category = checkText(`${name}.category`, category, MAX_NAME_LENGTH);
    return entry;
  });
}
