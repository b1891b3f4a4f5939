import type { Entry } from './entry.js';
import { isHeading } from './headings.js';
import { readText } from './read-text.js';
import { MARKER, wordCount } from './row.js';
import { tidy } from './source.js';

const quoted = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;

async function readsBack(text: string, rows: string[][]): Promise<boolean> {
  const read = await readText(text).then(
    ({ entries }) => entries,
    () => [],
  );
  return rows.every(([word, clue], at) => read[at]?.word === word && (read[at]!.clue ?? '') === clue);
}

function delimitedLine([word = '', ...rest]: string[]): string {
  while (rest.at(-1) === '') rest.pop();
  const cells = rest.map((cell) => (/["|]/.test(cell) ? quoted(cell) : cell));
  const text = [word, ...cells].join(' | ');
  const mayBeMisread = cells.length === 0 && (wordCount(word) > 1 || /[^\p{L}\p{M}\d]/u.test(word));
  const plain = /^(?!Word$)[\p{L}\d][^"|([{/]*$/u.test(word) && !MARKER.test(word) && !mayBeMisread;
  return plain && !isHeading({ line: 0, text, cells: [word, ...rest] }) ? text : [quoted(word), ...cells].join(' | ');
}

/** Text for an edit box that `readWordList` reads back: `word - clue` lines where that is enough, or else columns. */
export async function writeWordList(entries: readonly Entry[]): Promise<string> {
  const rows = entries.map(({ word, clue = '', category = '' }) => [word, clue, category].map(tidy));
  const categorised = rows.some(([, , category]) => category);
  const simple = rows.map((cells) => cells.filter(Boolean).join(' - ')).join('\n');
  if (!categorised && (await readsBack(simple, rows))) return simple;
  return [`Word | Clue${categorised ? ' | Category' : ''}`, ...rows.map(delimitedLine)].join('\n');
}
