import { proposeLanguage } from '../languages/language.js';
import { cardsIn } from './cards.js';
import { collect, excerpt } from './collect.js';
import { proposeColumns } from './columns.js';
import { candidatesOf, withWholeClues } from './entries.js';
import { divide, labelOf, languageOf } from './headings.js';
import { MAX_COLUMNS, type Reading, type WordList } from './reading.js';
import { hasLetters, limitCount, type Row } from './row.js';
import { linesOf } from './source.js';
import { proposeSeparator, settingsOf, delimitedRows } from './cells.js';
import { typedRows } from './typed.js';

export const INSTEAD = 'Copy the words and paste them here, or save them as CSV or plain text.';

/** A list, and for each of its columns the header's name and the first few cells. */
export interface Preview {
  list: WordList;
  samples: { name?: string; cells: string[] }[];
}

/** Cuts the text into rows and cells, sets titles aside, and takes each column for what it is. */
export async function readText(text: string, chosen: Partial<Reading> = {}): Promise<Preview> {
  if (/^\s*<(?:\?xml|!doctype|html)/i.test(text))
    throw new Error(`This is a web page or XML, not a word list. ${INSTEAD}`);
  const settings = settingsOf(linesOf(text));
  const cards = cardsIn(settings.lines, chosen.separator);
  const separator = cards?.separator ?? chosen.separator ?? settings.separator ?? proposeSeparator(settings.lines);
  const rows: Row[] =
    cards?.rows ?? (separator === 'any' ? typedRows(settings.lines) : await delimitedRows(settings, separator));
  limitCount(rows.length);

  const { header, body, titles } = cards
    ? { ...cards, body: rows, titles: [] }
    : divide(rows, separator, chosen.header);
  // A lone name, such as "Words", says nothing about columns.
  const names = header && header.cells.filter(hasLetters).length > 1 ? header : undefined;
  const proposed = chosen.columns ?? proposeColumns(body, separator, names, settings.ignored);
  const whole = withWholeClues(body, proposed, separator, names);
  const { candidates, unused, hasLabels, width } = candidatesOf(whole, proposed);
  const { entries, skipped } = collect([...titles, ...candidates].sort((a, b) => a.line - b.line));

  const columns = Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, at) => proposed[at] ?? 'ignore');
  const samples = columns.map((_, at) => ({
    name: header?.cells[at]?.trim(),
    cells: whole.slice(0, 3).flatMap(({ cells }) => cells[at]?.trim() || []),
  }));
  const nameOf = (at: number): string => (samples[at]?.name ? excerpt(samples[at].name) : String(at + 1));
  const notices = unused.map((at) =>
    at < MAX_COLUMNS ? `Column ${nameOf(at)} is not used.` : `Columns after the first ${at} are not used.`,
  );
  const [{ word: first = '' } = {}] = entries;
  if (!header && chosen.header === undefined && labelOf(first) === 'word')
    notices.push(`${excerpt(first)} is read as a word, not a header.`);
  if (hasLabels) notices.push('Grammar labels and phonetics beside the words are left out.');
  const language = proposeLanguage(
    entries.map(({ word }) => word),
    languageOf(samples[columns.indexOf('word')]?.name),
  );
  return { list: { entries, skipped, notices, reading: { separator, header: !!header, columns }, language }, samples };
}
