/** Which word of a run comes when. One that is guessed and then spelt goes through its list twice. */
import { shuffled } from '../../../core/dice.js';
import type { Lesson } from '../lists/lesson.js';
import type { Round, Run } from './saved.js';
import { recordsOf } from './steps.js';

const ROUNDS: Record<string, Round[]> = { guess: ['marks'], spell: ['spellings'], both: ['marks', 'spellings'] };

export const roundsIn = ({ task = 'guess' }: Lesson): Round[] => ROUNDS[task]!;

export const lengthOf = ({ entries, lesson }: Run): number => entries.length * roundsIn(lesson).length;

/** The place in the list of each word, in the order of play. */
export function orderOf({ entries, lesson, seed }: Run): number[] {
  const places = [...entries.keys()];
  return roundsIn(lesson).flatMap((_, again) =>
    lesson.order === 'listed' ? places : shuffled(places, again ? `${seed}/again` : seed),
  );
}

/** By default, of the word in play. */
export const roundAt = (run: Run, at = recordsOf(run).length - 1): Round | undefined =>
  roundsIn(run.lesson)[Math.floor(at / run.entries.length)];
