import { collect, excerpt, type Candidate } from './collect.js';
import { areRunsOfWords, guessColumns, namedColumns, type Columns } from './columns.js';
import type { WordList } from './entry.js';
import { countTitles, HEADER_DEPTH, isHeader, isHeading, isTitleText, roleOf } from './headings.js';
import { hasLetters, limitCount, unmarked, wordCount, type Row } from './row.js';
import { cut, typedRow, unquoted } from './typed.js';

function heading(line: number, text: string): Candidate {
  return { line, reason: `${excerpt(text.replace(/^[\s|,;]+/, ''))} looks like a title or heading.` };
}

const headingOf = ({ line, cells }: Row): Candidate => heading(line, cells.filter((cell) => cell.trim()).join(', '));

/** A word without its number, bullet, Markdown emphasis or quotes. */
const bare = (word: string): string => unquoted(unmarked(word.trim()).replace(/^(\*\*?|__?|`)(.+)\1$/, '$2'));

/** Mends a clue that was cut at its own commas: unlike a delimiter, these have a space after them. */
function rejoined({ cells }: Row, clue: number | undefined, delimiter: string, width = 0): string[] {
  if (clue === undefined || !',;'.includes(delimiter)) return cells;
  let end = clue + 1;
  while (cells.length - (end - clue) >= width && /^ +\S/.test(cells[end] ?? '')) end++;
  return [...cells.slice(0, clue), cells.slice(clue, end).join(delimiter), ...cells.slice(end)];
}

function candidateOf({ line, text, cells, fault }: Row, { word, clue = -1, category = -1 }: Columns): Candidate {
  if (fault) return { line, reason: fault };
  const cell = cells[word] ?? '';
  // Quotes are how a word keeps a start that looks like a number or bullet.
  return { line, word: text.startsWith('"') ? cell : bare(cell), clue: cells[clue], category: cells[category] };
}

function underHeader(header: Row, rows: Row[], delimiter = '\t'): Candidate[] {
  const sets = namedColumns(header, rows);
  limitCount(sets.length * rows.length);
  return rows.flatMap((row) => {
    if (row.text === header.text) return [];
    if (!row.text.startsWith('"') && isHeading(row)) return headingOf(row);
    const cells = rejoined(row, sets[0]!.clue, delimiter, header.cells.length);
    const present = sets.filter(({ word }) => cells[word]?.trim());
    return (present.length > 0 ? present : [sets[0]!]).map((columns) => candidateOf({ ...row, cells }, columns));
  });
}

/** A line with a separator of its own may stray into a table. */
function isStray({ text }: Row, delimiter: string): boolean {
  const separator = cut(unmarked(text.trim()))[1];
  const delimited = text.split(delimiter).some((cell, at) => at > 0 && !(',;'.includes(delimiter) && cell[0] === ' '));
  return separator !== '' && !delimited;
}

function withoutHeader(rows: Row[], delimiter?: string): Candidate[] {
  const headings = new Set(rows.filter(isHeading));
  const strays = new Set(rows.filter((row) => !delimiter || isStray(row, delimiter)));
  const body = rows.filter((row) => !headings.has(row));
  const table = body.filter((row) => !strays.has(row));
  for (const row of body) {
    if (!strays.has(row)) row.run = row.cells.filter((cell) => hasLetters(unmarked(`${cell} `)));
    else if (delimiter) Object.assign(row, typedRow(row.line, row.text));
  }
  const runs = areRunsOfWords(body);
  const { word, clue } = guessColumns(table);
  for (const row of table) row.cells = rejoined(row, Math.max(word, clue ?? word + 1), delimiter!);
  const columns = guessColumns(table);
  return rows.flatMap((row) => {
    const { line, run, fault } = row;
    if (headings.has(row)) return headingOf(row);
    if (!runs || !run?.length || fault) return candidateOf(row, strays.has(row) ? { word: 0, clue: 1 } : columns);
    limitCount(run.length);
    return run.map((part) => (isTitleText(part) ? heading(line, part) : { line, word: bare(part) }));
  });
}

/** Short names, of which one is known, or any names above a Markdown rule. */
function mayBeHeader({ cells, above, text }: Row): boolean {
  const names = cells.filter(hasLetters);
  if (above === 'rule' && text.includes('|')) return true;
  const short = names.length > 1 && names.every((name) => wordCount(name) < 3 && !/\d/.test(name));
  return short && names.some((name) => /word|clue/.test(roleOf(name) ?? ''));
}

/** Finds the titles, the header and the columns of a list. A table has a delimiter, and a typed list has none. */
export function interpret(rows: Row[], delimiter?: string): WordList {
  limitCount(rows.length);
  let at = rows.slice(0, HEADER_DEPTH).findIndex(({ cells }) => isHeader(cells));
  const titles = at < 0 ? countTitles(rows) : at;
  // A header that might have been an entry is reported, like a title.
  const doubtful = [titles - 1, titles].find(
    (row) => delimiter && rows[row + 1] && rows[row] && mayBeHeader(rows[row]),
  );
  const reported = at < 0 && doubtful !== undefined ? (at = doubtful) + 1 : titles;
  const body =
    at < 0 ? withoutHeader(rows.slice(titles), delimiter) : underHeader(rows[at]!, rows.slice(at + 1), delimiter);
  return collect([...rows.slice(0, reported).map(headingOf), ...body]);
}
