/** What lessons keep on a device, and the checks that it passes on its way in from a backup. */
import { checkList, checkObject, checkOneOf, checkText, checkTime, checkWhole, refuse } from '../../../core/check.js';
import { MAX_PLAYER_NAME, MAX_PLAYER_ID, type Saved, type SavedRun } from '../../../core/game-logic.js';
import type { GameRecord } from '../../../core/record.js';
import { replayed } from '../../../core/rules.js';
import { checkEntries, type Entry } from '../lists/entry.js';
import { checkLesson, type Lesson } from '../lists/lesson.js';
import { hangmanRules, MAX_LIST_ENTRIES, type HangmanOptions } from '../logic/rules.js';
import { recordsOf } from './steps.js';

export const MAX_TEAMS = 6;

/** A `deal` is a word's game before its first move. `correct` is the teacher's change to a team's score. */
export type Step =
  | [kind: 'deal', record: GameRecord<HangmanOptions>]
  | [kind: 'move', move: string]
  | [kind: 'coach']
  | [kind: 'correct', team: number, points: number]
  | [kind: 'end', at: number]
  | [kind: 'pupil', name: string];

/** A list being played, with the words that it began with. `seed` fixes their order. */
export interface Run extends SavedRun {
  steps: Step[];
  seed: string;
  entries: Entry[];
  lesson: Lesson;
  /** The id of the list that it began from. Practice of missed words has none, and neither has the word bank. */
  listId?: string;
  /** Their names, in the order of play. */
  teams?: string[];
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

function checkStep(value: unknown, teams: number): Step {
  const [name, first, second] = checkList('step', value, 1, 3);
  const kind = checkOneOf('step', name, ['deal', 'move', 'coach', 'correct', 'end', 'pupil'] as const);
  if (kind === 'coach') return [kind];
  if (kind === 'deal') return [kind, replayed(hangmanRules, first).record as GameRecord<HangmanOptions>];
  if (kind === 'correct') return [kind, checkWhole('team', first, 0, teams - 1), checkWhole(kind, second, -1e6, 1e6)];
  if (kind === 'end') return [kind, checkTime('endedAt', first)];
  return [kind, checkText(kind, first, kind === 'pupil' ? MAX_PLAYER_NAME : 250)];
}

export function checkRun(given: Given): Omit<Run, keyof Saved> {
  const { entries, lesson = {} } = checkWords(given);
  const teams = checkList('teams', given.teams ?? [], given.teams ? 2 : 0, MAX_TEAMS).map((name) =>
    checkText('team', name, MAX_PLAYER_NAME),
  );
  const steps = checkList('steps', given.steps, 1, Infinity).map((step) => checkStep(step, teams.length));
  const words = new Set(entries.map(({ word }) => word));
  for (const value of checkList('records', recordsOf({ steps }), 1, entries.length)) {
    const { word } = replayed(hangmanRules, value).record.options as HangmanOptions;
    if (!words.has(word)) refuse('records', 'games of its own words', word);
  }
  const endedAt = steps.find((step) => step[0] === 'end')?.[1];
  return {
    seed: checkText('seed', given.seed, 100),
    ...{ entries, lesson, steps, startedAt: checkTime('startedAt', given.startedAt) },
    ...(endedAt !== undefined && { endedAt }),
    ...(given.listId !== undefined && { listId: checkText('listId', given.listId, 100) }),
    ...(given.player !== undefined && { player: checkText('player', given.player, MAX_PLAYER_ID) }),
    ...(teams.length > 0 && { teams }),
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
