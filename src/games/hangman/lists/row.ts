import { CodedError } from '../../../core/fault.js';
import { MAX_LIST_ENTRIES } from '../logic/rules.js';
import type { Note } from './notes.js';

/** A line, or part of one, cut into cells whose meaning is not yet known. */
export interface Row {
  line: number;
  text: string;
  cells: string[];
  /** Its parts, should it turn out to be several words rather than a word and its clue. */
  run?: string[];
  /** It was cut at a separator of its own, into a word and a clue. */
  typed?: boolean;
  /** What follows it: an empty line, or one of dashes or equals signs. */
  above?: 'gap' | 'rule';
  /** Why it is taken for no entry. */
  doubt?: Note;
  /** It names the rows under it. */
  isHeading?: boolean;
}

/** A number or bullet at the start of a line. 3D, 4-wheel and 2.5 litres have none. */
export const MARKER =
  /^(?:(?:\(?\d{1,5}(?:\.?\)|\.(?!\d)|[:,]\s| ?[-–—]\s|\t| {2})|#\d{1,5}[.):]?\s|\(?(?:[a-zA-Z]|[ivx]{2,4})\)\s|[a-z]\.\s|[ivx]{2,4}\.\s|o\t|[-–—*+>]\s|[-–*](?=\p{L}[^*]*$)|[•◦‣⁃·●○■□▪▫☐☑✓✔★➢➤►→\uF000-\uF0FF]|\[[ x]?\]\s)\s*){1,2}/u;

export const unmarked = (text: string): string => text.replace(MARKER, '');

export const isMarked = ({ text }: Row): boolean => MARKER.test(text.trim());

export const filled = ({ cells }: Row): string[] => cells.filter((cell) => cell.trim());

export const hasLetters = (text: string): boolean => /\p{L}/u.test(text);

export const wordCount = (text: string): number => text.trim().split(/ +/, 20).length;

export const isCapitalised = (text: string): boolean => /^\s*\p{Lu}/u.test(text);

/** Empty spreadsheet rows, ruled lines and Markdown fences count as blank. */
export const isBlank = (text: string): boolean => !/[^\s,;|"_=*:+–—-]/.test(text) || /^```\w*\s*$/.test(text);

/** A row of one cell for each line that is not blank. */
export function rowsOf(lines: string[]): Row[] {
  const above = (next = ''): Row['above'] => (isBlank(next) ? (/---|===/.test(next) ? 'rule' : 'gap') : undefined);
  return lines.flatMap((text, at) =>
    isBlank(text) ? [] : { line: at + 1, text, cells: [text], above: above(lines[at + 1]) },
  );
}

/** The part of `items`, from 0 to 1, that passes a test. */
export function share<T>(items: readonly T[], test: (item: T) => unknown): number {
  return items.filter(test).length / (items.length || 1);
}

/** A title or a note may lack what every entry has. */
export const NEARLY_ALL = 0.75;

/** Leaves room for as many skipped rows as entries unless told otherwise, and stops the work on any more. */
export function limitCount(count: number, limit = 2 * MAX_LIST_ENTRIES): void {
  if (count > limit)
    throw new CodedError('listLong', 'This list has more than 20,000 entries. Split it into smaller lists.', {
      values: { limit: MAX_LIST_ENTRIES },
    });
}
