import { checkList, checkObject, checkText } from '../../../core/check.js';
import { faultInWord, MAX_WORD_LENGTH } from '../logic/alphabet.js';
import { MAX_CLUE_LENGTH, MAX_LIST_ENTRIES, MAX_NAME_LENGTH } from '../logic/rules.js';

export const MAX_LIST_BYTES = 2 * 1024 * 1024;

export interface Entry {
  word: string;
  clue?: string;
  category?: string;
}

export interface WordList {
  entries: Entry[];
  /** `line` is the physical line, counted from 1; `reason` is a sentence for the list's author. */
  skipped: { line: number; reason: string }[];
}

/** A copy of 1 to 20,000 playable entries, without any other properties. Throws a RangeError naming the field. */
export function checkEntries(field: string, value: unknown): Entry[] {
  return checkList(field, value, 1, MAX_LIST_ENTRIES).map((item, at) => {
    const name = `${field}[${at}]`;
    const { word, clue, category } = checkObject(name, item);
    const entry: Entry = { word: checkText(`${name}.word`, word, 4 * MAX_WORD_LENGTH) };
    const fault = faultInWord(entry.word);
    if (fault) throw new RangeError(`${name}.word ${fault}.`);
    if (clue !== undefined) entry.clue = checkText(`${name}.clue`, clue, MAX_CLUE_LENGTH);
    if (category !== undefined) entry.category = checkText(`${name}.category`, category, MAX_NAME_LENGTH);
    return entry;
  });
}
