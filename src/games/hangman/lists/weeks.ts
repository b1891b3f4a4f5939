/** Several lists in one text, such as a term's weeks. */
import type { Found } from './reading.js';
import { hasLetters, type Row } from './row.js';
import { tidy } from './source.js';

export const SECTION =
  /(?<!\p{L})(week|wk|unit|lesson|list|set|group|year|grade|term|chapter|page|semaine|woche|lektion|semana) ?#?\d/iu;

/** The columns of a row such as `Week 1 | Week 2`, in any language: their names are the same up to a number. */
export function weeksIn(cells: string[]): number[] {
  const stemOf = (cell: string): unknown =>
    (SECTION.exec(cell) ?? /^ ?(\p{L}{2,20})\.? \d/u.exec(cell))?.[1]!.toLowerCase();
  const stems = cells.slice(0, 200).map((cell) => stemOf(cell.slice(0, 80)));
  const weeks = stems.flatMap((stem, at) => (stem && stem === stems.findLast(Boolean) ? at : []));
  return weeks.length > Math.max(1, cells.filter(hasLetters).length / 2) ? weeks : [];
}

/** Whether this column names each row's week, or leaves it to the row above. */
export const hasWeekColumn = (rows: Row[], at: number): boolean =>
  rows.filter(({ cells }) => cells[at]?.trim()).length > 1 &&
  rows.every(({ cells }) => !cells[at]?.trim() || SECTION.test(cells[at]));

/** A heading without the signs around it. */
export const nameIn = (heading: string): string =>
  tidy(/[\p{L}\p{N}(](?:.{0,70}[\p{L}\p{M}\p{N})?!])?/u.exec(heading.slice(0, 70))?.[0] ?? '');

/** Makes names of headings, and numbers those that come again: each term may have a Week 1. */
export function namer(): (heading: string) => string {
  const seen = new Map<string, number>();
  return (heading) => {
    const name = nameIn(heading);
    const count = seen.set(name, (seen.get(name) ?? 0) + 1).get(name)!;
    return name && count > 1 ? `${name} (${count})` : name;
  };
}

/** The rows of each list that has words. With fewer than two such lists, all rows are under no name. */
export function byList<Item extends Found>(rows: Item[]): Map<string, Item[]> {
  const lists = new Map(rows.flatMap(({ list = '', doubt, fault }) => (doubt || fault ? [] : [[list, [] as Item[]]])));
  let last: Item[] | undefined = lists.values().next().value;
  for (const row of rows) (last = lists.get(row.list ?? '') ?? last)?.push(row);
  return lists.size > 1 ? lists : new Map([['', rows]]);
}

export const listName = (sheet = '', heading = ''): string => [sheet, heading].filter(Boolean).join(': ');
