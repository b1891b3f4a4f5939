import { deviceLanguages, proposeLanguage } from '../languages/language.js';
import { MAX_LIST_ENTRIES } from '../logic/rules.js';
import { collect } from './collect.js';
import { checkPlain, openFile } from './open.js';
import { MAX_LIST_BYTES } from './entry.js';
import { readText } from './read-text.js';
import { checkReading, type Reading, type WordList } from './reading.js';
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
  const { sheets, encoding } =
    typeof input === 'string' ? { sheets: [{ text: input }] } : await openFile(input, chosen.encoding);
  const reads = await Promise.all(sheets.map(({ text }) => readText(text, chosen)));
  const rows = reads.flatMap(({ rows }, at) => rows.map((row) => ({ ...row, sheet: sheets[at]!.name })));
  const { entries, reasons } = collect(rows);
  limitCount(entries.length, MAX_LIST_ENTRIES);
  const lists = reads
    .flatMap((read, at) =>
      [...byList(read.rows)].map(([name, own]) => ({
        name: listName(sheets[at]!.name, name),
        entries: collect(own).entries,
      })),
    )
    .filter((list) => list.entries.length > 0);
  const isGuessed = encoding && !chosen.encoding && !encoding.startsWith('utf');
  return {
    entries,
    lists: lists.length > 1 ? lists : [],
    skipped: rows.flatMap((row) =>
      reasons.has(row) ? { line: row.line, reason: reasons.get(row)!, ...(row.sheet && { sheet: row.sheet }) } : [],
    ),
    notices: [
      ...new Set(reads.flatMap(({ notices }) => notices)),
      ...(isGuessed ? [`The file does not name its encoding. It was read as ${encoding}.`] : []),
    ],
    reading: { ...reads[0]!.reading, ...(encoding && { encoding }) },
    language: proposeLanguage(
      entries.map(({ word }) => word),
      reads[0]!.named,
      deviceLanguages(),
    ),
  };
}
