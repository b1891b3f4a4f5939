import { checkList, checkObject, checkOneOf, checkText } from '../../../core/check.js';
import type { Entry } from './entry.js';
import type { Note } from './notes.js';

export const COLUMNS = ['word', 'clue', 'category', 'list', 'ignore'] as const;
export type Column = (typeof COLUMNS)[number];
export const MAX_COLUMNS = 200;

/** How a list is read: see docs/word-lists.md. The reader proposes whatever it is not told. */
export interface Reading {
  separator: string;
  header: boolean;
  columns: Column[];
  clueBelow?: boolean;
  endsAtComma?: boolean;
  encoding?: string;
}

/** What a line, or part of one, seems to hold. */
export interface Found extends Entry {
  line: number;
  sheet?: string;
  /** The start of its row, and its word, clue and category as written. */
  written: string[];
  /** The week or the like that it is under, or that it names as a heading. */
  list?: string;
  isHeading?: boolean;
  /** What was left out of it. */
  notice?: Note;
  /** Why it is taken for no entry, and why it could not be played. */
  doubt?: Note;
  fault?: Note;
}

export interface WordList {
  entries: Entry[];
  /** The same words, where the text has a column, a heading or a sheet for each of several lists. */
  lists: { name: string; entries: Entry[] }[];
  /** `line` is the physical line, counted from 1; `reason` is a sentence for the list's author. */
  skipped: { line: number; reason: string; sheet?: string }[];
  /** Sentences on what else was left out or guessed. */
  notices: string[];
  reading: Reading;
  /** The language that the words are most likely in, such as `tr`. */
  language: string;
}

export function checkReading(value: unknown): Partial<Reading> {
  const given = checkObject('reading', value);
  if (given.separator !== undefined) checkText('separator', given.separator, 20);
  if (given.encoding !== undefined) checkText('encoding', given.encoding, 40);
  for (const name of ['header', 'clueBelow', 'endsAtComma']) checkOneOf(name, given[name] ?? false, [true, false]);
  for (const column of checkList('columns', given.columns ?? [], 0, MAX_COLUMNS))
    checkOneOf('columns', column, COLUMNS);
  return given;
}
