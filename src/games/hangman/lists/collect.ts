import { MAX_NAME_LENGTH } from '../../../core/game-logic.js';
import { MAX_CLUE_LENGTH, MAX_LIST_ENTRIES } from '../logic/rules.js';
import { whyUnplayable } from '../text/word-faults.js';
import type { Entry } from './entry.js';
import type { WordList } from './reading.js';
import { limitCount } from './row.js';
import { tidy, visible } from './source.js';

/** What a line seems to hold, or why it holds nothing. */
export type Candidate = { line: number } & (Entry | { reason: string });

export function excerpt(text: string): string {
  const characters = [...tidy(text.slice(0, 80))];
  return `“${characters.slice(0, 30).join('')}${characters.length > 30 ? '…' : ''}”`;
}

function clean(cell = ''): string {
  if (!cell) return '';
  const text = tidy(visible(cell));
  // Normalising a long run of accents takes quadratic time, and so long a cell is refused anyway.
  return text.length > 4 * MAX_CLUE_LENGTH ? text : text.normalize('NFC');
}

const UNREADABLE = /[\p{Cc}\p{Cs}\uFFFD]/u;

function faultIn({ word, clue = '', category = '' }: Entry): string | undefined {
  if (!word) return 'There is no word on this line.';
  const name = excerpt(word);
  const fault = whyUnplayable(word, name);
  if (fault) return fault;
  if (clue.length > MAX_CLUE_LENGTH) return `The clue for ${name} is longer than ${MAX_CLUE_LENGTH} characters.`;
  if (UNREADABLE.test(clue)) return `The clue for ${name} has an unreadable character.`;
  if (category.length > MAX_NAME_LENGTH)
    return `The category for ${name} is longer than ${MAX_NAME_LENGTH} characters.`;
  return UNREADABLE.test(category) ? `The category for ${name} has an unreadable character.` : undefined;
}

/** Keeps the first of each playable word, and gives a reason for everything else. */
export function collect(candidates: Candidate[]): Pick<WordList, 'entries' | 'skipped'> {
  limitCount(candidates.length);
  const list: ReturnType<typeof collect> = { entries: [], skipped: [] };
  const firstLines = new Map<string, number>();
  const isTurkish = candidates.some((candidate) => 'word' in candidate && /[ıİ]/.test(candidate.word));
  for (const { line, ...candidate } of candidates) {
    if ('reason' in candidate) {
      list.skipped.push({ line, reason: candidate.reason });
      continue;
    }
    const [word, clue, category] = [clean(candidate.word), clean(candidate.clue), clean(candidate.category)];
    const entry = { word, ...(clue && { clue }), ...(category && { category }) };
    // With a dotless ı, the capital I is not the capital of i.
    const key = (isTurkish ? word.toLocaleLowerCase('tr') : word.toLowerCase()).replaceAll('’', "'");
    const first = firstLines.get(key);
    const reason = first ? `${excerpt(word)} is already on line ${first}.` : faultIn(entry);
    if (reason) list.skipped.push({ line, reason });
    else {
      firstLines.set(key, line);
      limitCount(list.entries.push(entry), MAX_LIST_ENTRIES);
    }
  }
  return list;
}
