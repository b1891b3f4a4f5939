import type { GameRecord, Seat } from '../../core/record.js';
import type { Entry } from './lists/entry.js';
import { chooseWord, type WordChoice } from './logic/bank.js';
import { nextInList } from './logic/list-run.js';
import type { HangmanOptions } from './logic/rules.js';
import { loadBank } from './words/load.js';

export type HangmanRecord = GameRecord<HangmanOptions>;

/** The entries of a page's list. What cannot be used is reported, and left out. */
export async function entriesOf(source: string | Entry[], report: (fault: unknown) => void): Promise<Entry[]> {
  if (typeof source !== 'string') return source;
  if (!source) return [];
  const { readWordList } = await import('./lists/read.js');
  try {
    const { entries, skipped } = await readWordList(source);
    for (const { line, reason } of skipped) report(`words, line ${line}: ${reason}`);
    return entries;
  } catch (error) {
    report(error);
    return [];
  }
}

/** The next word of a list, or with no list one from the bank. */
export async function nextWord(
  entries: Entry[],
  choice: WordChoice,
  previous?: HangmanRecord,
): Promise<HangmanOptions> {
  if (entries.length === 0) return chooseWord(await loadBank(), choice);
  return entries.length > 1 ? nextInList(entries, choice.seed, previous) : entries[0]!;
}

/** The first person hides the first word. After that, whoever has just guessed hides the next. */
export function rolesOf(people: Seat[], previous?: HangmanRecord): { guesser: Seat; setter?: Seat } {
  const swap = JSON.stringify(previous?.seats[0]) === JSON.stringify(people.at(-1));
  const [guesser, setter] = swap ? people : people.toReversed();
  return { guesser: guesser!, setter };
}
