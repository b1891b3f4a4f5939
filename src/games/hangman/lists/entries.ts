import { checked } from './collect.js';
import { asTitle, isTitleText, roleOf } from './headings.js';
import type { Column, Found } from './reading.js';
import { hasLetters, limitCount, unmarked, type Row } from './row.js';
import { unquoted } from './typed.js';
import { nameIn, namer, SECTION, weeksIn } from './weeks.js';

/** One or two letters, a short form with its full stop, or a word of grammar. */
const GRAMMAR =
  '(?:\\p{L}{1,2}|\\p{L}{3,6}(?=\\.)|vtr|ad[jv]|ad(?:jective|verb)|noun|verb|plural|masc|fem|prep|conj|pron|phr|der|die|das)';

/** `(nf)`, `(n., v.)`, `/brɪdʒ/` or `[reɪn]`, with a space on one side. */
const LABEL = RegExp(
  `(?:^| )(?:[({]${GRAMMAR}(?:[.,/][ ,]{0,2}${GRAMMAR}){0,3}\\.?[)}]|/[^/ ][^/]{0,60}/|\\[[^[\\]]{1,60}\\])(?= |$)`,
  'giu',
);

/** A word without its number, bullet, Markdown emphasis or quotes. */
const bare = (word: string): string => unquoted(unmarked(word.trim()).replace(/^(\*\*?|__?|`)(.+)\1$/, '$2'));

/** Mends clues that were cut at their own commas: unlike a separator, these have a space after them. */
export function withWholeClues(rows: Row[], columns: Column[], separator: string, header?: Row): Row[] {
  const clue = header ? columns.indexOf('clue') : Math.max(columns.indexOf('clue'), columns.indexOf('word'));
  if (!columns.includes('clue') || !',;'.includes(separator)) return rows;
  const width = header?.cells.length ?? columns.findLastIndex((column) => column !== 'ignore') + 1;
  return rows.map((row) => {
    const { cells } = row;
    let end = clue + 1;
    while (cells.length - (end - clue) >= width && /^ +\S/.test(cells[end] ?? '')) end++;
    if (end === clue + 1) return row;
    return { ...row, cells: cells.toSpliced(clue, end - clue, cells.slice(clue, end).join(separator)) };
  });
}

/** One for each word column, with the clues and category on its side. */
function setsOf(columns: Column[]): { word: number; clues: number[]; category?: number }[] {
  const all = (wanted: Column): number[] => columns.flatMap((column, at) => (column === wanted ? at : []));
  const [words, clues, categories] = [all('word'), all('clue'), all('category')];
  const ownerOf = (at: number): number =>
    (clues[0]! < words[0]! ? words.find((word) => word > at) : words.findLast((word) => word < at)) ?? words[0]!;
  return words.map((word) => ({
    word,
    clues: clues.filter((at) => ownerOf(at) === word),
    category: categories.find((at) => ownerOf(at) === word) ?? categories[0],
  }));
}

/** The word in a cell. Quotes at the start of its row are how it keeps what looks like a number, a bullet or a label. */
function wordIn(cell: string, { text }: Row, endsAtComma: boolean): Pick<Found, 'word' | 'notice'> {
  const whole = text.startsWith('"') ? cell : bare(cell);
  const rest = (!text.startsWith('"') && whole.replace(LABEL, '').trim()) || whole;
  const word = rest === whole ? whole : bare(rest);
  const notice: Found['notice'] = rest === whole ? undefined : { code: 'grammar' };
  return { word: endsAtComma ? word.split(/[,，、،]/, 1)[0]! : word, notice };
}

/** What the rows hold when their columns are taken so. */
export function foundIn(rows: Row[], columns: Column[], header?: Row, endsAtComma = false): Found[] {
  const [sets, weekColumn, nameOf, found] = [setsOf(columns), columns.indexOf('list'), namer(), [] as Found[]];
  const areRuns = sets.length > 1 && !columns.includes('clue') && rows.some(({ typed, run }) => typed && run);
  const isDelimited = rows.some(({ typed, doubt }) => !typed && !doubt);
  /** The list that each column is in, which holds for those to its right too. */
  let lists = sets.length > 1 ? (header?.cells ?? []).map((cell) => (roleOf(cell) ? '' : nameOf(cell))) : [];
  const namedAt = lists.some(Boolean) ? header!.line : 0;
  const weeks = rows.flatMap(({ cells, doubt }) => (doubt ? [] : (cells[weekColumn]?.trim() ?? '')));
  // Where a week has one row, its words are in one cell.
  const isRowEach = weeks.every(Boolean) && new Set(weeks).size === weeks.length && !endsAtComma;
  const add = (row: Row, column: number, cell = '', clue = '', category = ''): void => {
    const { line, text, cells } = row;
    // Among columns of words, one cell may be a title by itself.
    const isTitle = !row.doubt && sets.length > 1 && isTitleText(cell);
    const [doubt, isHeading] = isTitle ? [asTitle([cell]), SECTION.test(cell)] : [row.doubt, row.isHeading];
    if (isHeading && line > namedAt)
      lists = (isTitle ? [cell] : weeksIn(cells).length > 0 ? cells : [row.typed ? text : cell]).map(nameOf);
    const list = lists.slice(0, column + 1).findLast(Boolean);
    const written = [(text || cells.join()).trim().slice(0, 100), cell, clue, category];
    const { word, notice } = wordIn(cell, row, endsAtComma);
    limitCount(found.push(checked({ word, clue, category, notice, line, written, list, doubt, isHeading })));
  };
  for (const row of rows) {
    const { cells, run, doubt, typed } = row;
    const week = !doubt && !typed && cells[weekColumn]?.trim();
    if (week) lists = [nameIn(hasLetters(week) ? week : `${header?.cells[weekColumn] ?? ''} ${week}`)];
    const present = sets.filter(({ word }) => cells[word]?.trim());
    const [first = '', second] = doubt ? cells.filter(hasLetters) : [];
    if (doubt) add(row, 0, first.replace(/^#+ /, ''), second);
    else if (areRuns && run) for (const part of run) add(row, 0, part);
    else if (typed && (areRuns || isDelimited)) add(row, 0, cells[0], cells[1]);
    else
      for (const { word, clues, category = -1 } of present.length > 0 ? present : sets.slice(0, 1))
        for (const cell of isRowEach ? (cells[word] ?? '').split(/[,;]/) : [cells[word]])
          add(row, word, cell, clues.flatMap((at) => cells[at]?.trim() || []).join('; '), cells[category]);
  }
  return found;
}
