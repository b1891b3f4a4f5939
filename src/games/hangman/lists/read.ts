import { deviceLanguages, proposeLanguage } from '../languages/language.js';
import { MAX_LIST_ENTRIES } from '../logic/rules.js';
import { collect, collectInEnglish } from './collect.js';
import { inEnglish } from './notes.js';
import { checkPlain, openFile } from './open.js';
import { MAX_LIST_BYTES } from './entry.js';
import { readText } from './read-text.js';
import { checkReading, type Found, type Reading, type WordList } from './reading.js';
import { limitCount } from './row.js';
import { byList, listName } from './weeks.js';

/**
 * Reads a word list as people type or save it: see docs/word-lists.md. Every entry can be played and won.
 * Rejects, with a message for the list's author, a file that it cannot read or that is past a limit.
 */
export async function readWordList(input: string | Uint8Array, reading: Partial<Reading> = {}): Promise<WordList> {
  const chosen = checkReading(reading);
  if (typeof input === 'string') checkPlain(new TextEncoder().encode(input.slice(0, MAX_LIST_BYTES + 1)));
  else if (!ArrayBuffer.isView(input)) throw new TypeError('A word list must be a string or a Uint8Array.');
  const file = typeof input === 'string' ? { sheets: [{ text: input }] } : await openFile(input, chosen.encoding);
  const { encoding, sheets } = file;
  const reads = await Promise.all(sheets.map(async ({ name, text }) => ({ name, ...(await readText(text, chosen)) })));
  const withSheets = (): Found[] => reads.flatMap(({ rows, name }) => rows.map((row) => ({ ...row, sheet: name })));
  const { entries, reasons } = reads.length > 1 ? collectInEnglish(withSheets()) : reads[0]!;
  limitCount(entries.length, MAX_LIST_ENTRIES);
  const skipped = [...reasons].map(([{ line, sheet }, reason]) => ({ line, reason, ...(sheet && { sheet }) }));
  const groups = reads.flatMap(({ name, rows }) =>
    [...byList(rows)].map(([week, own]) => [listName(name, week), own] as const),
  );
  const lists = (groups.length > 1 ? groups : [])
    .map(([name, own]) => ({ name, entries: collect(own).entries }))
    .filter((list) => list.entries.length > 0);
  const notices = [...new Set(reads.flatMap((read) => read.notices.map(inEnglish)))];
  if (sheets.length > 1) notices.push(`The words of all ${sheets.length} sheets are read.`);
  if (encoding && !chosen.encoding && !encoding.startsWith('utf'))
    notices.push(`The file does not name its encoding. It was read as ${encoding}.`);
  const [{ reading: used, named }, words] = [reads[0]!, entries.map(({ word }) => word)];
  const language = proposeLanguage(words, named, deviceLanguages());
  if (encoding) used.encoding = encoding;
  return { entries, lists: lists.length > 1 ? lists : [], skipped, notices, reading: used, language };
}
