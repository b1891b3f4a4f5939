import { CodedError } from '../../../core/fault.js';
import { MAX_LIST_ENTRIES } from '../logic/rules.js';
import { cardsIn } from './cards.js';
import { delimitedRows, pairedRows, proposeSeparator, settingsOf } from './cells.js';
import { collectInEnglish } from './collect.js';
import { proposeColumns } from './columns.js';
import { foundIn, withWholeClues } from './entries.js';
import { divide, isHeader, labelOf, languageOf } from './headings.js';
import { inEnglish, type Note } from './notes.js';
import { MAX_COLUMNS, type Found, type Reading } from './reading.js';
import { hasLetters, limitCount, rowsOf, type Row } from './row.js';
import { linesOf } from './source.js';
import { typedRows } from './typed.js';

/** How one text reads. */
export interface Preview extends ReturnType<typeof collectInEnglish> {
  rows: Found[];
  notices: Note[];
  reading: Reading;
  /** For each column, its name in the header or else its first cell. */
  samples: string[];
  /** The language that the header names for the words. */
  named?: string;
}

const isEntry = ({ doubt }: Row): boolean => !doubt;

/** Cuts the text into rows and cells, sets titles aside, and takes each column for what it is. */
export async function readText(text: string, chosen: Partial<Reading> = {}): Promise<Preview> {
  if (/^\s*<(?:\?xml|!doctype|html)/i.test(text))
    throw new CodedError(
      'fileWebPage',
      'This is a web page or XML, not a word list. Copy the words and paste them here.',
    );
  const [{ clueBelow, endsAtComma }, lines] = [chosen, linesOf(text)];
  const { notices, ignored, html, ...said } = settingsOf(lines);
  const cards = clueBelow ? undefined : cardsIn(lines, chosen.separator);
  const separator = cards?.separator ?? chosen.separator ?? said.separator ?? proposeSeparator(lines);
  const whole = clueBelow ? pairedRows(rowsOf(lines), chosen.header) : cards?.rows;
  const all = whole ?? (separator === 'any' ? typedRows(rowsOf(lines)) : await delimitedRows(lines, separator, html));
  limitCount(all.length);

  const { header, rows: cutUp } = cards ?? divide(all, separator, chosen.header);
  // A lone name, such as "Words", says nothing about columns.
  const names = header && header.cells.filter(hasLetters).length > 1 ? header : undefined;
  const known = { separator, header: names, ignored, mayRun: !endsAtComma && !clueBelow };
  const proposed = chosen.columns ?? proposeColumns(cutUp.filter(isEntry), known);
  const mended = withWholeClues(cutUp, proposed, separator, names);
  const rows = foundIn(mended, proposed, header, endsAtComma);
  const { entries, reasons } = collectInEnglish(rows);
  limitCount(entries.length, MAX_LIST_ENTRIES);

  const firsts: string[] = [];
  for (const { cells } of mended.filter((row) => isEntry(row) && (!row.typed || separator === 'any')))
    cells.forEach((cell, at) => cell.trim() && (firsts[Math.min(at, MAX_COLUMNS)] ??= cell));
  const width = Math.max(1, firsts.length, proposed.findLastIndex((column) => column !== 'ignore') + 1);
  const columns = Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, at) => proposed[at] ?? 'ignore');
  const nameOf = (at: number): string | undefined => header?.cells[at]?.trim() || undefined;
  for (const at of columns.keys()) {
    const text = nameOf(at);
    if (firsts[at] && columns[at] === 'ignore')
      notices.push(text ? { code: 'namedColumnUnused', text } : { code: 'columnUnused', column: at + 1 });
  }
  if (width > MAX_COLUMNS) notices.push({ code: 'manyColumns', limit: MAX_COLUMNS });
  if (header?.line && !chosen.header && !isHeader(header.cells)) notices.push({ code: 'header', line: header.line });
  if (!header && chosen.header === undefined && labelOf(entries[0]?.word ?? '') === 'word')
    notices.push({ code: 'notHeader', text: entries[0]!.word });
  const ofRows = rows.flatMap((row) => (!reasons.has(row) && row.notice) || []);
  notices.push(...new Map(ofRows.map((notice) => [inEnglish(notice), notice])).values());
  const reading = { ...chosen, separator, header: !!header, columns };
  const samples = columns.map((_, at) => nameOf(at) ?? firsts[at] ?? '');
  return { rows, entries, reasons, notices, reading, samples, named: languageOf(nameOf(columns.indexOf('word'))) };
}
