import { BANK_HEADER } from '../../src/games/hangman/logic/bank.js';
import { faultInClue } from './clue-faults.js';
import { faultInBankWord } from './word-faults.js';

/** A row of bank.tsv as someone typed it. Its difficulty may be blank or out of date. */
export interface Row {
  /** The line in the file, counted from 1. */
  line: number;
  word: string;
  category: string;
  difficulty: string;
  clue: string;
}

export const faultAt = ({ line, word }: Row, cause: string): string => `bank.tsv row ${line}: "${word}" ${cause}.`;

/** Forgives what editors and spreadsheets add: a byte order mark, any line ends and quoted cells. */
export function cellsIn(text: string): string[][] {
  const unquote = (cell: string): string => /^"(.*)"$/.exec(cell)?.[1]!.replaceAll('""', '"') ?? cell;
  return text.split(/\r\n?|\n/).map((line) => line.split('\t').map((cell) => unquote(cell.trim())));
}

export function readRows(text: string): { rows: Row[]; faults: string[] } {
  const [header, ...lines] = cellsIn(text);
  const rows: Row[] = [];
  const faults = header!.join('\t') === BANK_HEADER ? [] : ['bank.tsv row 1: the header is missing.'];
  lines.forEach((cells, at) => {
    if (cells.every((cell) => !cell)) return;
    const [word = '', category = '', difficulty = '', clue = ''] = cells;
    const row = { line: at + 2, word, category, difficulty, clue };
    if (cells.length === 4) rows.push(row);
    else faults.push(faultAt(row, `has ${cells.length} cells, but needs 4 with tabs between them`));
  });
  return { rows, faults };
}

export function writeRows(rows: readonly Row[]): string {
  const lines = rows.map(({ word, category, difficulty, clue }) => [word, category, difficulty, clue].join('\t'));
  return `${[BANK_HEADER, ...lines].join('\n')}\n`;
}

export function faultsInRows(rows: readonly Row[], categories: readonly string[]): string[] {
  const words = new Map(rows.toReversed().map(({ word, line }) => [word, line]));
  const clues = new Map(rows.toReversed().map(({ clue, line }) => [clue, line]));
  return rows.flatMap((row) => {
    const { line, word, category, clue } = row;
    const clueFault = faultInClue(clue, word);
    const cause =
      faultInBankWord(word) ??
      (words.get(word) !== line ? `is already in row ${words.get(word)}` : undefined) ??
      (!categories.includes(category) ? `has the category "${category}", which is not in categories.ts` : undefined) ??
      (clueFault && `has a clue that ${clueFault}`) ??
      (clues.get(clue) !== line ? `has the same clue as row ${clues.get(clue)}` : undefined);
    return cause ? [faultAt(row, cause)] : [];
  });
}
