import type { Entry } from '../lists/entry.js';
import type { HandIn, Mark } from './saved.js';

export interface GridWord {
  entry: Entry;
  /** Its place in the list, and so in each hand-in's marks. */
  place: number;
  /** How many pupils did not find it at their first attempt. */
  missedBy: number;
  /** The misses that it cost them all. */
  misses: number;
}

export interface GridRow extends HandIn {
  /** Counted from 1, among those of the same name. */
  attempt: number;
  found: number;
}

export interface Grid {
  /** The hardest first. */
  words: GridWord[];
  /** By name, and then by time. */
  rows: GridRow[];
}

const byName = new Intl.Collator(undefined, { sensitivity: 'accent', numeric: true });

export function gridOf(entries: readonly Entry[], handIns: readonly HandIn[]): Grid {
  const rows: GridRow[] = [];
  for (const handIn of handIns.toSorted((a, b) => byName.compare(a.name, b.name) || a.endedAt - b.endedAt)) {
    const before = rows.at(-1);
    const attempt = before && byName.compare(before.name, handIn.name) === 0 ? before.attempt + 1 : 1;
    rows.push({ ...handIn, attempt, found: handIn.marks.filter((mark) => mark?.found).length });
  }
  const firsts = rows.filter(({ attempt }) => attempt === 1);
  const words = entries.map((entry, place) => {
    const marks = firsts.flatMap((row): Mark | [] => row.marks[place] ?? []);
    return {
      entry,
      place,
      missedBy: marks.filter(({ found }) => !found).length,
      misses: marks.reduce((sum, { misses }) => sum + misses, 0),
    };
  });
  return { rows, words: words.sort((a, b) => b.missedBy - a.missedBy || b.misses - a.misses) };
}
