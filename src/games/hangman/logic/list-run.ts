import { shuffled } from '../../../core/dice.js';
import type { GameRecord } from '../../../core/record.js';
import { stateOf } from '../../../core/rules.js';
import { hangmanRules, type HangmanOptions, type ListRun } from './rules.js';

/** The words of a run not guessed so far, this game's included. */
export function missedAfter(record: GameRecord<HangmanOptions>): string[] {
  const { word, outcomes } = stateOf(hangmanRules, record);
  return [...(record.options.run?.missed ?? []), ...(outcomes[0] === 'won' ? [] : [word])];
}

export function isLastOf(run: ListRun): boolean {
  return run.position === run.length - 1;
}

/** The entry that follows `previous` in a list. A finished run, or a list of another length, starts afresh. */
export function nextInList<Entry>(
  entries: readonly Entry[],
  seed: string,
  previous?: GameRecord<HangmanOptions>,
): Entry & { run: ListRun } {
  const before = previous?.options.run;
  const run =
    before?.length === entries.length && !isLastOf(before)
      ? { ...before, position: before.position + 1, missed: missedAfter(previous!) }
      : { seed, position: 0, length: entries.length, missed: [] };
  return { ...shuffled(entries, run.seed)[run.position]!, run };
}
