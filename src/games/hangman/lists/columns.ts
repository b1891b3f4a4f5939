import { roleOf, type Role } from './headings.js';
import { hasLetters, isCapitalised, share, unmarked, wordCount, type Row } from './row.js';

/** Where the parts of an entry are, counted from 0. */
export interface Columns {
  word: number;
  clue?: number;
  category?: number;
}

/** The columns that hold something, leaving out numbers and bullets before the first column of words. */
function usedColumns(rows: Row[]): number[] {
  const sample = rows.slice(0, 200);
  const width = Math.min(200, Math.max(0, ...sample.map(({ cells }) => cells.length)));
  const cellsIn = (column: number): string[] => sample.flatMap(({ cells }) => cells[column]?.trim() || []);
  const used = Array.from({ length: width }, (_, column) => column).filter((column) => cellsIn(column).length > 0);
  const first = used.findIndex((column) => share(cellsIn(column), (cell) => hasLetters(unmarked(`${cell} `))) >= 0.5);
  return used.slice(Math.max(0, first));
}

/** Word, clue, category; unless the first column is plainly categories (it repeats) or clues (it is sentences). */
export function guessColumns(rows: Row[]): Columns {
  const [word = 0, clue, category] = usedColumns(rows);
  const distinct = (column = -1): number => new Set(rows.map(({ cells }) => cells[column])).size / rows.length;
  if (category && rows.length > 3 && distinct(word) <= 0.5 && distinct(clue) > 0.9) {
    return { word: clue!, clue: category, category: word };
  }
  const clueFirst = share(rows, ({ cells }) => {
    const [left = '', right = ''] = [cells[word], cells[clue ?? -1]];
    return isCapitalised(left) && hasLetters(right) && wordCount(right) < 3 && wordCount(left) > wordCount(right) + 1;
  });
  const named = share(rows, ({ cells }) => /^ ?\p{L}\S*( \S+){0,2} ?$/u.test(cells[category ?? -1] ?? '')) > 0.5;
  return {
    ...(clueFirst > 0.6 && rows.length > 1 ? { word: clue!, clue: word } : { word, clue }),
    ...(named && { category }),
  };
}

/** One set of columns for each time that the word column's name appears, as in lists printed side by side. */
export function namedColumns(header: Row, rows: Row[]): Columns[] {
  const roles = header.cells.slice(0, 200).map(roleOf);
  const find = (from: number, ...wanted: Role[]): number | undefined =>
    wanted.map((role) => roles.indexOf(role, from)).find((column) => column >= 0);
  const spare = usedColumns(rows).filter(
    (column) => (roles[column] ?? 'language') === 'language' || header.cells[column]?.trim() === '',
  );
  const word = find(0, 'word', 'answer') ?? spare[0] ?? 0;
  const named = find(0, 'clue', 'question', 'answer');
  const clue = named === word || named === undefined ? spare.find((column) => column !== word) : named;
  const category = find(0, 'category');
  const repeats = roles.flatMap((role, column) => (role === 'word' && column > word ? column : []));
  const beside = repeats.filter((column) => header.cells[column]!.trim() === header.cells[word]!.trim());
  return [word, ...beside].map((column) => {
    const shifted = (other: number | undefined): number | undefined =>
      other !== undefined && roles[other + column - word] === roles[other] ? other + column - word : undefined;
    return { word: column, clue: shifted(clue), category: shifted(category) ?? category };
  });
}

/** Whether rows of several parts are several words each, rather than a word and its clue. */
export function areRunsOfWords(rows: Row[]): boolean {
  const runs = rows.flatMap(({ run }) => (run && run.length > 1 ? [run] : []));
  const [first = '', second = ''] = runs[0] ?? [];
  if (rows.length === 1) {
    const sentence = /^\p{Lu}\S* \p{Ll}/u.test(second) && (!isCapitalised(first) || wordCount(second) > 2);
    const pair = runs[0]?.length === 2 && (wordCount(second) > wordCount(first) + 1 || rows[0]!.text.includes('\t'));
    return runs.length > 0 && !sentence && !pair;
  }
  if (rows.filter(({ run, cells }) => !run && cells[1]).length >= runs.length) return false;
  const words = runs.flat();
  const wrapped = share(rows.slice(0, -1), ({ text }) => /, .*,$/.test(text)) === 1;
  // Real columns repeat their values, or differ from each other in their capitals.
  const columnar = [1, 2].some(
    (column) => runs.length > 1 && runs.every((run) => !isCapitalised(run[0]!) && isCapitalised(run[column] ?? '')),
  );
  return (
    (wrapped || share(runs.slice(0, Math.max(1, runs.length - 1)), (run) => run.length > 2) > 0.5) &&
    share(words, (word) => wordCount(word) === 1) >= 0.65 &&
    share(runs, (run) => wordCount(run[1]!) > 2) < 0.3 &&
    (runs.length === 1 || new Set(words).size > 0.85 * words.length) &&
    !columnar
  );
}
