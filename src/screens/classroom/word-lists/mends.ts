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
  isUnticked: boolean;
  isMended: boolean;
}

export const keptIn = <Value>(kept: Record<string, Value> = {}, keys: string[]): Value | undefined =>
  kept[keys.find((key) => key in kept) ?? ''];

function counter(): (text: string, step?: number) => number {
  const counts = new Map<string, number>();
  return (text, step = 1) => counts.set(text, (counts.get(text) ?? 0) + step).get(text)!;
}

export function mended(rows: Found[], { ticks, texts }: Mends = {}): Line[] {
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
    const tick = keptIn(ticks, [...keys.tick, rowKey]);
    const changes = FIELDS.map((field) => [field, keptIn(texts, keys[field])] as const).filter(
      ([, to]) => to !== undefined,
    );
    return {
      ...(changes.length > 0 ? checked({ ...row, ...Object.fromEntries(changes) }) : row),
      ...(tick && { doubt: undefined, isHeading: false }),
      keys,
      isUnticked: tick === false,
      isMended: tick !== undefined || changes.length > 0,
    };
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
