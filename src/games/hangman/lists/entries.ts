import type { Candidate } from './collect.js';
import { isTitleText, titleAt } from './headings.js';
import { MAX_COLUMNS, type Column } from './reading.js';
import { limitCount, unmarked, type Row } from './row.js';
import { unquoted } from './typed.js';

const GRAMMAR =
  '(?:n?[mf]|n|nt|v[ti]?|v?tr|adj|adv|pl|sg|prep|conj|pron|phr|noun|verb|adjective|adverb|plural|masc|fem|der|die|das)';

/** `(nf)`, `(n., v.)`, `/brɪdʒ/` or `[reɪn]`, with a space on one side. */
const LABEL = RegExp(
  `(?:^| )(?:[({](?:${GRAMMAR}[.,/ ]{0,3}){1,4}[)}]|/[^/ ][^/]{0,60}/|\\[[^[\\]]{1,60}\\])(?= |$)`,
  'gi',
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
    return end === clue + 1
      ? row
      : { ...row, cells: cells.toSpliced(clue, end - clue, cells.slice(clue, end).join(separator)) };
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

/** What the rows hold when their columns are taken so, and which columns hold something that is left out. */
export function candidatesOf(
  rows: Row[],
  columns: Column[],
): { candidates: Candidate[]; unused: number[]; hasLabels: boolean; width: number } {
  const sets = setsOf(columns);
  const used = new Set(sets.flatMap(({ word, clues, category }) => [word, ...clues, category]));
  const areRuns = sets.length > 1 && !columns.includes('clue') && rows.some(({ typed, run }) => typed && run);
  const isDelimited = rows.some(({ typed }) => !typed);
  const found = { candidates: [] as Candidate[], unused: [] as number[], hasLabels: false, width: 1 };
  const add = ({ line, text }: Row, cell = '', clue?: string, category?: string): void => {
    // Quotes are how a word keeps what looks like a number, a bullet or a label.
    const written = text.startsWith('"') ? cell : bare(cell);
    const word = (!text.startsWith('"') && written.replace(LABEL, '').trim()) || written;
    found.hasLabels ||= word !== written;
    limitCount(
      found.candidates.push(
        sets.length > 1 && isTitleText(word)
          ? titleAt(line, word)
          : { line, word: word === written ? word : bare(word), clue, category },
      ),
    );
  };
  for (const row of rows) {
    const { line, cells, run, fault } = row;
    if (fault) found.candidates.push({ line, reason: fault });
    else if (areRuns && run) for (const part of run) add(row, part);
    else if (row.typed && (areRuns || isDelimited)) add(row, cells[0], cells[1]);
    else {
      const present = sets.filter(({ word }) => cells[word]?.trim());
      for (const { word, clues, category = -1 } of present.length > 0 ? present : sets.slice(0, 1))
        add(row, cells[word], clues.flatMap((at) => cells[at]?.trim() || []).join('; '), cells[category]);
      cells.forEach((cell, at) => {
        if (!cell.trim()) return;
        const column = Math.min(at, MAX_COLUMNS);
        found.width = Math.max(found.width, column + 1);
        if (!used.has(at) && !found.unused.includes(column)) found.unused.push(column);
      });
    }
  }
  return {
    ...found,
    unused: found.unused.sort((a, b) => a - b),
    width: Math.max(found.width, ...[...used].map((at = 0) => at + 1)),
  };
}
