import { checkList, checkObject, checkOneOf, checkText } from '../../../core/check.js';
import type { Entry } from './entry.js';

export const COLUMNS = ['word', 'clue', 'category', 'ignore'] as const;
export type Column = (typeof COLUMNS)[number];
export const MAX_COLUMNS = 200;

/** How a list is read. The reader proposes whatever it is not told. */
export interface Reading {
  /** The text between cells, or one of `any` (each line's first dash, colon or the like), `none`, `labels` and `json`. */
  separator: string;
  header: boolean;
  /** Each `word` column is an entry of its own. Several `clue` columns are joined. */
  columns: Column[];
  /** For bytes: a label that `TextDecoder` knows. */
  encoding?: string;
}

export interface WordList {
  entries: Entry[];
  /** `line` is the physical line, counted from 1; `reason` is a sentence for the list's author. */
  skipped: { line: number; reason: string }[];
  /** Sentences on what else was left out or guessed. */
  notices: string[];
  reading: Reading;
  /** The language that the words are most likely in, such as `tr`. */
  language: string;
}

export function checkReading(value: unknown): Partial<Reading> {
  const { separator, header, columns, encoding } = checkObject('reading', value);
  if (separator !== undefined) checkText('separator', separator, 20);
  if (header !== undefined) checkOneOf('header', header, [true, false]);
  if (encoding !== undefined) checkText('encoding', encoding, 40);
  for (const column of checkList('columns', columns ?? [], 0, MAX_COLUMNS)) checkOneOf('columns', column, COLUMNS);
  return value as Partial<Reading>;
}
