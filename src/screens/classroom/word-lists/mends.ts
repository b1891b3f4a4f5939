import { checked } from '../../../games/hangman/lists/collect.js';
import type { Found } from '../../../games/hangman/lists/reading.js';

export const FIELDS = ['word', 'clue', 'category'] as const;
export type Field = (typeof FIELDS)[number];

/**
 * What has been ticked and corrected in a preview. Each is kept under the text of its cell and of its row, not its
 * place, so it holds while the text is edited or read in other ways.
 */
export interface Mends {
  ticks?: Record<string, boolean>;
  texts?: Record<string, string>;
}

/** A row of the preview. */
export interface Line extends Found {
  /** Where each of its mends is kept. The first key of each is that of no other line. */
  keys: Record<Field | 'tick', string[]>;
  /** A tick that was given to a whole row holds for each word that the row is later cut into. */
  rowKey: string;
  isUnticked?: boolean;
  isMended?: boolean;
}

export const keptIn = <Value>(kept: Record<string, Value> = {}, keys: string[]): Value | undefined =>
  kept[keys.find((key) => key in kept) ?? ''];

function counter(): (text: string, step?: number) => number {
  const counts = new Map<string, number>();
  return (text, step = 1) => counts.set(text, (counts.get(text) ?? 0) + step).get(text)!;
}

function linesOf(rows: Found[]): Line[] {
  const [inAll, soFar] = [counter(), counter()];
  // An empty cell goes by its word.
  const cellsOf = ({ written: [, ...cells] }: Found): string[] =>
    FIELDS.map((field, at) => cells[at]!.trim() || `${field} of ${cells[0]!.trim()}`);
  for (const cell of rows.flatMap(cellsOf)) inAll(cell);
  let rowKey = '';
  return rows.map((row, at) => {
    const text = row.written[0]!;
    const isSameRow = (other?: Found): boolean => other?.line === row.line && other.written[0] === text;
    if (!isSameRow(rows[at - 1])) rowKey = `row ${soFar(text)} ${text}`;
    const [word = [], clue = [], category = []] = cellsOf(row).map((cell) => [
      `${soFar(`${rowKey}\n${cell}`)} ${rowKey}\n${cell}`,
      ...(inAll(cell, 0) === 1 ? [`cell ${cell}`] : []),
    ]);
    const wholeRow = isSameRow(rows[at - 1]) || isSameRow(rows[at + 1]) ? [] : [rowKey];
    // A tick is under its clue too, for when the two are swapped.
    const keys = { word, clue, category, tick: [...word, ...wholeRow, ...(row.clue ? clue : [])] };
    return { ...row, keys, rowKey };
  });
}

/** A long list takes a while, and is mended at every key. */
const unmended = new WeakMap<Found[], Line[]>();

export function mended(rows: Found[], mends?: Mends): Line[] {
  const lines = unmended.get(rows) ?? unmended.set(rows, linesOf(rows)).get(rows)!;
  if (!mends) return lines;
  return lines.map((line) => {
    const tick = keptIn(mends.ticks, line.keys.tick) ?? mends.ticks?.[line.rowKey];
    const changes = FIELDS.filter((field) => keptIn(mends.texts, line.keys[field]) !== undefined);
    if (tick === undefined && changes.length === 0) return line;
    const copy: Line = { ...line, isUnticked: tick === false, isMended: true };
    for (const field of changes) copy[field] = keptIn(mends.texts, line.keys[field])!;
    checked(copy);
    return tick ? { ...copy, doubt: undefined, isHeading: false } : copy;
  });
}

const withValue = <Value>(kept: Record<string, Value> = {}, keys: string[], value: Value): Record<string, Value> => ({
  ...kept,
  ...Object.fromEntries(keys.map((key) => [key, value])),
});

export function withTicks(mends: Mends | undefined, lines: Line[], isOn: boolean): Mends {
  const keys = lines.flatMap((line) => line.keys.tick);
  return { ...mends, ticks: withValue(mends?.ticks, keys, isOn) };
}

export function withText(mends: Mends | undefined, keys: string[], text: string): Mends {
  return { ...mends, texts: withValue(mends?.texts, keys, text) };
}
