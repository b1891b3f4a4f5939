import { checked } from '../../../games/hangman/lists/collect.js';
import type { Found } from '../../../games/hangman/lists/reading.js';

export const FIELDS = ['word', 'clue', 'category'] as const;
export type Field = (typeof FIELDS)[number];

/**
 * What has been ticked and corrected in a preview. Each is kept under the text of its row and cell, not its place, so it
 * holds while other lines are edited and while the text is read in other ways.
 */
export interface Mends {
  ticks?: Record<string, boolean>;
  texts?: Record<string, string>;
}

/** A row of the preview. */
export interface Line extends Found {
  keys: Record<Field, string>;
  /** Where its tick is kept. */
  tickKeys: string[];
  isUnticked: boolean;
  isMended: boolean;
}

export function mended(rows: Found[], { ticks = {}, texts = {} }: Mends = {}): Line[] {
  const counts = new Map<string, number>();
  const numbered = (text: string): string => `${counts.set(text, (counts.get(text) ?? 0) + 1).get(text)} ${text}`;
  let rowKey = '';
  return rows.map((row, at) => {
    const [text = '', ...cells] = row.written;
    const isSameRow = (other?: Found): boolean => other?.line === row.line && other.written[0] === text;
    if (!isSameRow(rows[at - 1])) rowKey = numbered(text);
    const [word = '', clue = '', category = ''] = FIELDS.map((field, at) =>
      numbered(`${rowKey}\n${cells[at]?.trim() || field}`),
    );
    const keys = { word, clue, category };
    // Under its clue too, for when the two are swapped.
    const own = row.clue ? [word, clue] : [word];
    const tick = ticks[word] ?? ticks[rowKey];
    const changes = FIELDS.flatMap((field) => (keys[field] in texts ? [[field, texts[keys[field]]] as const] : []));
    return {
      ...(changes.length > 0 ? checked({ ...row, ...Object.fromEntries(changes) }) : row),
      ...(tick && { doubt: undefined, isHeading: false }),
      keys,
      tickKeys: isSameRow(rows[at - 1]) || isSameRow(rows[at + 1]) ? own : [rowKey, ...own],
      isUnticked: tick === false,
      isMended: tick !== undefined || changes.length > 0,
    };
  });
}

export function withTicks(mends: Mends | undefined, lines: Line[], isOn: boolean): Mends {
  const ticks = lines.flatMap(({ tickKeys }) => tickKeys.map((key) => [key, isOn] as const));
  return { ...mends, ticks: { ...mends?.ticks, ...Object.fromEntries(ticks) } };
}

export const withText = (mends: Mends | undefined, key: string, text: string): Mends => ({
  ...mends,
  texts: { ...mends?.texts, [key]: text },
});
