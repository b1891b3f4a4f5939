import { withWholeClues } from './entries.js';
import { isHeader, roleOf, type Role } from './headings.js';
import { MAX_COLUMNS, type Column } from './reading.js';
import { hasLetters, isCapitalised, share, unmarked, wordCount, type Row } from './row.js';
import { hasWeekColumn, weeksIn } from './weeks.js';

type Places = Partial<Record<Column, number>>;

function columnsAt(...sets: Places[]): Column[] {
  const columns: Column[] = [];
  for (const [column, at] of sets.flatMap((places) => Object.entries(places)))
    if (at !== undefined) columns[at] ??= column as Column;
  return Array.from(columns.slice(0, MAX_COLUMNS), (column) => column ?? 'ignore');
}

const isWordy = (cell = ''): boolean => hasLetters(unmarked(`${cell} `));

/** The columns that hold something, other than the names of languages, or numbers and bullets before any words. */
function usedColumns(rows: Row[], ignored: number[]): number[] {
  const cellsIn = (column: number): string[] => rows.flatMap(({ cells }) => cells[column]?.trim() || []);
  const all = [...Array(MAX_COLUMNS).keys()].filter((at) => !ignored.includes(at) && cellsIn(at).length > 0);
  const others = all.filter((at) => !cellsIn(at).every((cell) => roleOf(cell) === 'language'));
  // One such column beside one other is the words themselves, unless it repeats.
  const used = others.length > 1 || (others.length > 0 && new Set(cellsIn(all[0]!)).size < rows.length) ? others : all;
  const first = used.findIndex((column) => share(cellsIn(column), isWordy) >= 0.5);
  return used.slice(Math.max(0, first));
}

/** Word, clue, category; unless the first column is plainly categories (it repeats) or clues (it is sentences). */
function guessed(rows: Row[], [word = 0, clue, category]: number[]): Places {
  const distinct = (column = -1): number => new Set(rows.map(({ cells }) => cells[column])).size / rows.length;
  if (category && rows.length > 3 && distinct(word) <= 0.5 && distinct(clue) > 0.9)
    return { word: clue, clue: category, category: word };
  const clueFirst = share(rows, ({ cells: { [word]: left = '', [clue ?? -1]: right = '' } }) => {
    const words = wordCount(right);
    return isCapitalised(left) && hasLetters(right) && words < 3 && wordCount(left) > words + 1;
  });
  const named = share(rows, ({ cells }) => /^ ?\p{L}\S*(?: \S+){0,2} ?$/u.test(cells[category ?? -1] ?? '')) > 0.5;
  const places = clueFirst > 0.6 && rows.length > 1 ? { word: clue, clue: word } : { word, clue };
  return named ? { ...places, category } : places;
}

/** A name that comes again means the same again, as in lists printed side by side. */
function named({ cells }: Row, used: number[], rows: Row[]): Column[] {
  const weeks = weeksIn(cells);
  const areClued = weeks.every((at) => used.includes(at + 1) && !weeks.includes(at + 1));
  if (weeks.length > 0) return columnsAt(...weeks.map((word) => ({ word, clue: areClued ? word + 1 : undefined })));
  const roles = cells.slice(0, MAX_COLUMNS).map(roleOf);
  const find = (...wanted: Role[]): number | undefined =>
    wanted.map((role) => roles.indexOf(role)).find((at) => at >= 0);
  const firstAlike = (at: number): number =>
    hasLetters(cells[at] ?? '') ? cells.findIndex((cell) => cell.trim() === cells[at]!.trim()) : at;
  const spare = used.filter((at) => (roles[at] ?? 'language') === 'language' || cells[at]?.trim() === '');
  const word = find('word', 'answer') ?? spare[0] ?? find('name') ?? 0;
  const others = used.filter((at) => roles[at] === 'language' || roles[at] === 'word');
  const clue = [find('clue', 'question', 'answer'), ...others, find('example'), ...spare].find(
    (at = word) => firstAlike(at) !== word,
  );
  const list = find('list');
  const isSplit = new Set(rows.flatMap((row) => row.cells[list ?? -1]?.trim() || [])).size > 1;
  const columns = columnsAt({ word, clue, category: find('category'), list: isSplit ? list : undefined });
  return Array.from(columns.length > roles.length ? columns : roles, (_, at) => columns[firstAlike(at)] ?? 'ignore');
}

/** Whether rows of several parts are several words each, rather than a word and its clue. */
function areRunsOfWords(rows: Row[]): boolean {
  const runs = rows.flatMap(({ run }) => (run && run.length > 1 ? [run] : []));
  const [first = '', second = ''] = runs[0] ?? [];
  if (rows.length === 1) {
    const sentence = /^\p{Lu}\S* \p{Ll}/u.test(second) && (!isCapitalised(first) || wordCount(second) > 2);
    const pair = runs[0]?.length === 2 && (wordCount(second) > wordCount(first) + 1 || rows[0]!.text.includes('\t'));
    return runs.length > 0 && !sentence && !pair;
  }
  if (rows.filter(({ run, cells }) => !run && cells[1]).length >= runs.length) return false;
  const words = runs.flat();
  const wrapped = share(rows.slice(0, -1), ({ text }) => text.endsWith(',') && text.includes(', ')) === 1;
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

type Known = { separator: string; header?: Row; ignored: number[]; mayRun: boolean };

/** What each column seems to be, going by the header and the first 200 rows. */
export function proposeColumns(all: Row[], { separator, header, ignored, mayRun }: Known): Column[] {
  const rows = all.slice(0, 200);
  const inColumns = separator === 'any' ? rows : rows.filter(({ typed }) => !typed);
  const list = header || separator === 'any' ? undefined : [0, 1, 2].find((at) => hasWeekColumn(inColumns, at));
  const used = usedColumns(inColumns, [...ignored, list ?? -1]);
  if (
    header &&
    (isHeader(header.cells) ||
      rows.length < 2 ||
      used.some((at) => isWordy(header.cells[at]) && roleOf(header.cells[at]!)))
  )
    return named(header, used, all);
  if (separator === 'any') return mayRun && areRunsOfWords(rows) ? ['word', 'word'] : ['word', 'clue'];
  const runOf = ({ cells }: Row): string[] => used.flatMap((at) => (isWordy(cells[at]) ? cells[at]! : []));
  const withRuns = rows.map((row) => (row.typed ? row : { ...row, run: runOf(row) }));
  if (mayRun && areRunsOfWords(withRuns)) return columnsAt(...used.map((word) => ({ word, list })));
  if (header) return named(header, used, all);
  const { word = 0, clue = word + 1 } = guessed(inColumns, used);
  const whole = withWholeClues(inColumns, columnsAt({ word, clue }), separator);
  const places = guessed(whole, usedColumns(whole, [...ignored, list ?? -1]));
  // Rows further down may have the clues that these lack.
  return columnsAt({ ...places, list }, all.length > 200 && places.clue === undefined ? { clue } : {});
}
