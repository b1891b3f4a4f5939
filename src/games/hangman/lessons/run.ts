import { fingerprint } from '../../../core/draws.js';
import { newRecord, stateOf, withMove } from '../../../core/rules.js';
import { keysOfList, proposeLanguage } from '../languages/language.js';
import type { Entry } from '../lists/entry.js';
import type { Lesson } from '../lists/lesson.js';
import { guessMove, hangmanRules, type HangmanOptions } from '../logic/rules.js';
import { isMissed, roundsOf } from './marks.js';
import { lengthOf, orderOf } from './order.js';
import type { Run } from './saved.js';
import { recordsOf, withRecord, withSteps } from './steps.js';

export const wordsOf = (entries: readonly Entry[]): string[] => entries.map(({ word }) => word);

/** The same on every device for the same words in the same order, whatever their clues or the list's name. */
export const keyOf = (entries: readonly Entry[]): string => fingerprint(wordsOf(entries));

/** The options of each word's game. */
export function dealerFor(entries: readonly Entry[], lesson: Lesson): (place: number) => HangmanOptions {
  const keysOf = keysOfList(wordsOf(entries), lesson);
  return (place) => {
    const { clue, ...entry } = entries[place]!;
    const clued = clue && lesson.clue !== 'none' && { clue, ...(lesson.clue === 'shown' && { clueShown: true }) };
    return { ...entry, ...clued, ...keysOf(entry.word), relaxed: !!lesson.relaxed };
  };
}

/** The run with the word at this place in the order of play dealt, if that is the next. */
export function withWord(run: Run, at: number): Run {
  const records = recordsOf(run);
  const isDue = records.length === at && (at === 0 || stateOf(hangmanRules, records[at - 1]).over);
  if (!isDue || at >= lengthOf(run) || run.endedAt !== undefined) return run;
  const options = dealerFor(run.entries, run.lesson)(orderOf(run)[at]!);
  return withSteps(run, ['deal', newRecord(hangmanRules, `${run.seed}/${at}`, options, [{ kind: 'person' }])]);
}

/** The run with the word at this place in the order of play written, or else skipped. There is one try. */
export function withSpelling(run: Run, at: number, written: string): Run {
  const record = recordsOf(run)[at];
  if (record?.moves.length !== 0) return run;
  const guessed = written ? withMove(hangmanRules, record, guessMove(written)) : record;
  return withRecord(run, stateOf(hangmanRules, guessed).over ? guessed : withMove(hangmanRules, guessed, 'quit'));
}

export function newRun(
  seed: string,
  now: number,
  list: Pick<Run, 'name' | 'entries' | 'lesson' | 'listId' | 'practises' | 'teams' | 'player'>,
): Run {
  const lesson = { ...list.lesson, language: list.lesson.language ?? proposeLanguage(wordsOf(list.entries)) };
  if (list.teams) delete lesson.task;
  return withWord({ id: seed, seed, editedAt: now, startedAt: now, ...list, lesson, steps: [] }, 0);
}

export function missedIn(run: Run): Entry[] {
  const { marks, spellings } = roundsOf(run);
  return run.entries.filter((_, place) => isMissed(marks?.[place]) || isMissed(spellings?.[place]));
}
