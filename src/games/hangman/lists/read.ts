import { collect } from './collect.js';
import type { WordList } from './entry.js';
import { interpret } from './interpret.js';
import { labelledEntries } from './labelled.js';
import { layoutOf } from './layout.js';
import { linesOf, textOf } from './source.js';
import { tableRows } from './table.js';
import { typedRows } from './typed.js';

/**
 * Reads a word list as people type or save it: see docs/word-lists.md. Every entry can be played and won.
 * Rejects, with a message for the list's author, a file that is no text, is over 2 MB or has over 20,000 entries.
 */
export async function readWordList(input: string | Uint8Array): Promise<WordList> {
  const lines = linesOf(textOf(input));
  const layout = layoutOf(lines);
  const labelled = labelledEntries(lines);
  if (labelled) return collect(labelled);
  return interpret(layout.delimiter ? await tableRows(layout) : typedRows(layout.lines), layout.delimiter);
}
