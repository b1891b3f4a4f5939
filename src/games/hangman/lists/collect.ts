import { MAX_NAME_LENGTH } from '../../../core/game-logic.js';
import { faultInWord } from '../logic/alphabet.js';
import { MAX_CLUE_LENGTH } from '../logic/rules.js';
import type { Entry } from './entry.js';
import { inEnglish, type Note } from './notes.js';
import type { Found } from './reading.js';
import { tidy, visible } from './source.js';

// Normalising a long run of accents takes quadratic time, and so long a cell is cut or refused anyway.
const clean = (cell = ''): string => cell && tidy(visible(cell.slice(0, 4 * MAX_CLUE_LENGTH))).normalize('NFC');

const UNREADABLE = /[\p{Cc}\p{Cs}\uFFFD]/u;

function faultIn({ word: text, clue = '', category = '' }: Entry): Note | undefined {
  if (!text) return { code: 'noWord' };
  if (faultInWord(text)) return { code: 'unplayable', text };
  if (UNREADABLE.test(clue)) return { code: 'clueUnreadable', text };
  if (category.length > MAX_NAME_LENGTH) return { code: 'categoryLong', text, limit: MAX_NAME_LENGTH };
  return UNREADABLE.test(category) ? { code: 'categoryUnreadable', text } : undefined;
}

/** Tidies in place what was found, cuts a clue that is too long, and says why it cannot be played. */
export function checked(found: Found): Found {
  const [word, whole, category] = [clean(found.word), clean(found.clue), clean(found.category)];
  const isCut = whole.length > MAX_CLUE_LENGTH;
  const clue = isCut ? `${whole.slice(0, MAX_CLUE_LENGTH - 1).replace(/\p{Cs}$/u, '')}…` : whole;
  if (isCut) found.notice = { code: 'clueCut', text: word, limit: MAX_CLUE_LENGTH };
  return Object.assign(found, { word, clue, category, fault: faultIn({ word, clue, category }) });
}

/** Keeps the first of each playable word, and gives a reason for everything else. */
export function collect(rows: Found[]): { entries: Entry[]; reasons: Map<Found, Note> } {
  const [entries, reasons, firstLines] = [[] as Entry[], new Map<Found, Note>(), new Map<string, number>()];
  const isTurkish = rows.some(({ word, doubt }) => !doubt && /[ıİ]/.test(word));
  for (const row of rows) {
    const { word, clue, category } = row;
    // With a dotless ı, the capital I is not the capital of i.
    const key = (isTurkish ? word.toLocaleLowerCase('tr') : word.toLowerCase()).replaceAll('’', "'");
    const first = firstLines.get(key);
    const reason = row.doubt ?? row.fault ?? (first && { code: 'repeated' as const, text: word, line: first });
    if (reason) reasons.set(row, reason);
    else entries.push({ word, ...(clue && { clue }), ...(category && { category }) });
    if (!reason) firstLines.set(key, row.line);
  }
  return { entries, reasons };
}

/** The same, with the reasons as the engine and the element give them. */
export function collectInEnglish(rows: Found[]): { entries: Entry[]; reasons: Map<Found, string> } {
  const { entries, reasons } = collect(rows);
  return { entries, reasons: new Map([...reasons].map(([row, note]) => [row, inEnglish(note)])) };
}
