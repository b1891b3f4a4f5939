import type { Entry } from './entry.js';
import { isHeading } from './headings.js';
import { interpret } from './interpret.js';
import { layoutOf } from './layout.js';
import { MARKER } from './row.js';
import { linesOf, textOf, tidy } from './source.js';
import { typedRows } from './typed.js';

const quoted = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;

function readsBack(text: string, rows: string[][]): boolean {
  try {
    const { lines, delimiter } = layoutOf(linesOf(textOf(text)));
    const read = delimiter ? [] : interpret(typedRows(lines)).entries;
    return rows.every(([word, clue], at) => read[at]?.word === word && (read[at]!.clue ?? '') === clue);
  } catch {
    return false;
  }
}

function tableLine([word = '', ...rest]: string[]): string {
  while (rest.at(-1) === '') rest.pop();
  const cells = rest.map((cell) => (/["|]/.test(cell) ? quoted(cell) : cell));
  const text = [word, ...cells].join(' | ');
  const plain = /^(?!Word$)[\p{L}\d][^"|]*$/u.test(word) && !MARKER.test(word);
  return plain && !isHeading({ line: 0, text, cells: [word, ...rest] }) ? text : [quoted(word), ...cells].join(' | ');
}

/** Text for an edit box that `readWordList` reads back: `word - clue` lines where that is enough, or else a table. */
export function writeWordList(entries: readonly Entry[]): string {
  const rows = entries.map(({ word, clue = '', category = '' }) => [word, clue, category].map(tidy));
  const categorised = rows.some(([, , category]) => category);
  const simple = rows.map((cells) => cells.filter(Boolean).join(' - ')).join('\n');
  if (!categorised && readsBack(simple, rows)) return simple;
  return [`Word | Clue${categorised ? ' | Category' : ''}`, ...rows.map(tableLine)].join('\n');
}
