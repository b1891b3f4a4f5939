/** What lessons keep on a device, and the checks that it passes on its way in from a backup. */
import { checkList, checkObject, checkOneOf, checkText, checkTime, checkWhole, refuse } from '../../../core/check.js';
import type { Saved, SavedRun } from '../../../core/game-logic.js';
import type { GameRecord } from '../../../core/record.js';
import { replayed } from '../../../core/rules.js';
import { checkEntries, type Entry } from '../lists/entry.js';
import { checkLesson, type Lesson } from '../lists/lesson.js';
import { hangmanRules, MAX_LIST_ENTRIES, type HangmanOptions } from '../logic/rules.js';

export const MAX_TEAMS = 6;
export const MAX_PLAYER_NAME = 40;

export interface Team {
  name: string;
  /** The points that the teacher has added or taken away. */
  correction: number;
}

/** A list being played, with the words that it began with. `seed` fixes their order. */
export interface Run extends SavedRun {
  records: GameRecord<HangmanOptions>[];
  seed: string;
  entries: Entry[];
  lesson: Lesson;
  /** The id of the list that it began from. Practice of missed words has none, and neither has the word bank. */
  listId?: string;
  /** The name that it was handed in under. */
  pupil?: string;
  teams?: Team[];
}

/** How one word went. */
export interface Mark {
  found: boolean;
  misses: number;
  /** The clue was asked for. */
  clue: boolean;
}

/** One pupil's attempt, on the teacher's device. Its name is the pupil's. */
export interface HandIn extends Saved {
  /** The id of its lesson, which is the `keyOf` its words. */
  lesson: string;
  endedAt: number;
  /** One for each word, in the list's order. A word that was not reached has null. */
  marks: (Mark | null)[];
}

type Given = Record<string, unknown>;

export function checkWords({ entries, lesson }: Given): { entries: Entry[]; lesson?: Lesson } {
  return { entries: checkEntries('entries', entries), ...(lesson !== undefined && { lesson: checkLesson(lesson) }) };
}

function checkTeam(value: unknown): Team {
  const { name, correction } = checkObject('team', value);
  return {
    name: checkText('team.name', name, MAX_PLAYER_NAME),
    correction: checkWhole('team.correction', correction, -1e6, 1e6),
  };
}

export function checkRun(given: Given): Omit<Run, keyof Saved> {
  const { entries, lesson = {} } = checkWords(given);
  const { endedAt, listId, pupil, teams } = given;
  const seed = checkText('seed', given.seed, 100);
  const words = new Set(entries.map(({ word }) => word));
  const records = checkList('records', given.records, 1, entries.length).map((value) => {
    const record = replayed(hangmanRules, value).record as GameRecord<HangmanOptions>;
    return words.has(record.options.word) ? record : refuse('records', 'games of its own words', record.options.word);
  });
  return {
    ...{ seed, entries, lesson, records, startedAt: checkTime('startedAt', given.startedAt) },
    ...(endedAt !== undefined && { endedAt: checkTime('endedAt', endedAt) }),
    ...(listId !== undefined && { listId: checkText('listId', listId, 100) }),
    ...(pupil !== undefined && { pupil: checkText('pupil', pupil, MAX_PLAYER_NAME) }),
    ...(teams !== undefined && { teams: checkList('teams', teams, 2, MAX_TEAMS).map(checkTeam) }),
  };
}

function checkMark(value: unknown): Mark | null {
  if (value === null) return null;
  const { found, misses, clue } = checkObject('mark', value);
  return {
    found: checkOneOf('mark.found', found, [true, false]),
    misses: checkWhole('mark.misses', misses, 0, 20_000),
    clue: checkOneOf('mark.clue', clue, [true, false]),
  };
}

export function checkHandIn({ lesson, endedAt, marks }: Given): Omit<HandIn, keyof Saved> {
  return {
    lesson: checkText('lesson', lesson, 100),
    endedAt: checkTime('endedAt', endedAt),
    marks: checkList('marks', marks, 1, MAX_LIST_ENTRIES).map(checkMark),
  };
}
