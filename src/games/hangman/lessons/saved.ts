/** What lessons keep on a device, and the checks that it passes on its way in from a backup. */
import { checkList, checkObject, checkOneOf, checkText, checkTime, checkWhole, refuse } from '../../../core/check.js';
import {
  MAX_NAME_LENGTH,
  MAX_PLAYER_NAME,
  MAX_PLAYER_ID,
  type Saved,
  type SavedRun,
} from '../../../core/game-logic.js';
import type { GameRecord } from '../../../core/record.js';
import { replayed } from '../../../core/rules.js';
import { checkEntries, type Entry, type SavedList } from '../lists/entry.js';
import { checkLesson, type Lesson } from '../lists/lesson.js';
import { hangmanRules, MAX_LIST_ENTRIES, type HangmanOptions } from '../logic/rules.js';
import { recordsOf } from './steps.js';

export const MAX_TEAMS = 6;
/** The longest that a playable word can be, in UTF-16 units. */
export const MAX_WRITTEN = 240;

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
  /** The id of the run whose missed words it practises. */
  practises?: string;
  /** Their names, in the order of play. */
  teams?: string[];
}

/** How one word went. */
export interface Mark {
  found: boolean;
  misses: number;
  /** The clue was asked for. In spelling, the word was looked at first. */
  clue: boolean;
  /** It was in play when the run was ended. */
  unfinished?: boolean;
  /** Only a spelling has this. It is empty for a word that was skipped. */
  written?: string;
  /** It was right for the list as it was given, and the word has been corrected since. This is never stored. */
  isOutdated?: boolean;
}

/** One for each word, in the list's order. A word that was not reached has null. */
export type Marks = (Mark | null)[];

/** How a run went, in the rounds that it had: guessing letters, and spelling. */
export interface Rounds {
  marks?: Marks;
  spellings?: Marks;
}

export type Round = keyof Rounds;

/** A list as it was given out. Its id is the `keyOf` its words. */
export interface GivenList extends SavedList {
  listId?: string;
}

/** One pupil's attempt, on the teacher's device. Its name is the pupil's. */
export interface HandIn extends Saved, Rounds {
  /** The id of the list as it was given out. */
  lesson: string;
  endedAt: number;
  /** Stands for the player, on the device where it was played. */
  player?: string;
  /** How many names it has been handed in under, which tells a correction from what it corrects. */
  signed?: number;
  /** Which attempt it was on the device where it was played, if not the first. */
  attempt?: number;
  /** The name that it came under, once the teacher has renamed it. */
  given?: string;
  /** The ids of its class and, unless that is in doubt, of the pupil there. */
  class?: string;
  pupil?: string;
}

export interface Pupil {
  id: string;
  name: string;
  /** When they were added, if that was to a register that was there already. */
  joinedAt?: number;
  /** They have been taken off the register, and their results stay. */
  hasLeft?: boolean;
}

export interface SavedClass extends Saved {
  pupils: Pupil[];
}

type Given = Record<string, unknown>;

/** Those of these fields that are there, each checked as text. */
function textsIn(given: Given, most: number, ...fields: string[]): Record<string, string> {
  const there = fields.filter((field) => given[field] !== undefined);
  return Object.fromEntries(there.map((field) => [field, checkText(field, given[field], most)]));
}

const flagIn = (given: Given, field: string): object =>
  given[field] === undefined ? {} : { [field]: checkOneOf(field, given[field], [true, false]) };

export function checkWords(given: Given): { entries: Entry[]; lesson?: Lesson } {
  return {
    entries: checkEntries('entries', given.entries),
    ...(given.lesson !== undefined && { lesson: checkLesson(given.lesson) }),
    ...flagIn(given, 'isSent'),
    ...textsIn(given, 100, 'listId'),
  };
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
  for (const value of checkList(
    'records',
    recordsOf({ steps }),
    1,
    entries.length * (lesson.task === 'both' ? 2 : 1),
  )) {
    const { word } = replayed(hangmanRules, value).record.options as HangmanOptions;
    if (!words.has(word)) refuse('records', 'games of its own words', word);
  }
  const endedAt = steps.find((step) => step[0] === 'end')?.[1];
  return {
    seed: checkText('seed', given.seed, 100),
    ...{ entries, lesson, steps, startedAt: checkTime('startedAt', given.startedAt) },
    ...(endedAt !== undefined && { endedAt }),
    ...textsIn(given, 100, 'listId', 'practises'),
    ...textsIn(given, MAX_PLAYER_ID, 'player'),
    ...(teams.length > 0 && { teams }),
  };
}

function checkMark(value: unknown): Mark | null {
  if (value === null) return null;
  const given = checkObject('mark', value);
  const { found, misses, clue, written } = given;
  return {
    found: checkOneOf('mark.found', found, [true, false]),
    misses: checkWhole('mark.misses', misses, 0, 20_000),
    clue: checkOneOf('mark.clue', clue, [true, false]),
    ...flagIn(given, 'unfinished'),
    ...(written === '' ? { written } : textsIn(given, MAX_WRITTEN, 'written')),
  };
}

export function checkHandIn(given: Given): Omit<HandIn, keyof Saved> {
  const round = (field: Round): Rounds => ({
    [field]: checkList(field, given[field], 1, MAX_LIST_ENTRIES).map(checkMark),
  });
  return {
    lesson: checkText('lesson', given.lesson, 100),
    endedAt: checkTime('endedAt', given.endedAt),
    ...((given.marks !== undefined || given.spellings === undefined) && round('marks')),
    ...(given.spellings !== undefined && round('spellings')),
    ...(given.signed !== undefined && { signed: checkWhole('signed', given.signed, 0, 1e6) }),
    ...(given.attempt !== undefined && { attempt: checkWhole('attempt', given.attempt, 1, 1e6) }),
    ...textsIn(given, 100, 'player', 'given', 'class', 'pupil'),
  };
}

export function checkClass({ pupils }: Given): Omit<SavedClass, keyof Saved> {
  const checkPupil = (given: Given): Pupil => ({
    id: checkText('pupil.id', given.id, 100),
    name: checkText('pupil.name', given.name, MAX_NAME_LENGTH),
    ...(given.joinedAt !== undefined && { joinedAt: checkTime('pupil.joinedAt', given.joinedAt) }),
    ...flagIn(given, 'hasLeft'),
  });
  return { pupils: checkList('pupils', pupils, 1, Infinity).map((pupil) => checkPupil(checkObject('pupil', pupil))) };
}
