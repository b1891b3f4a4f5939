/** How the pupils of a class get on from week to week. */
import { groupBy } from '../../../core/group-by.js';
import { sum } from '../../../core/numbers.js';
import { isMissed, isTried, mainRound, scoreOf, type Score } from '../lessons/marks.js';
import type { HandIn, Pupil, Round } from '../lessons/saved.js';
import type { Entry } from '../lists/entry.js';
import { byName } from './grid.js';
import { marksIn, type Week } from './weeks.js';

export interface WeekScore extends Score {
  round: Round;
  endedAt: number;
  /** They had begun the list before, on the same device. */
  isRetry: boolean;
}

export interface Progress {
  pupil: Pupil;
  /** One for each week, if they handed in. */
  scores: (WeekScore | undefined)[];
}

export interface HardWord {
  entry: Entry;
  round: Round;
  missed: number;
  tries: number;
  /** The ways in which it was misspelt. */
  written: string[];
  /** It was right the last time. */
  isMended: boolean;
}

/** A week's score is the first attempt at spelling or, where there was none, at guessing. */
function scoreIn(handIns: HandIn[] = []): WeekScore | undefined {
  const firstAt = (round: Round): HandIn | undefined => handIns.find((handIn) => handIn[round]?.some(isTried));
  const first = firstAt('spellings') ?? firstAt('marks') ?? handIns[0];
  if (!first) return undefined;
  const round = mainRound(first);
  return { ...scoreOf(first[round]!), round, endedAt: first.endedAt, isRetry: (first.attempt ?? 1) > 1 };
}

/** By name. Someone who has left is there only if they have a result. */
export function progressOf(pupils: readonly Pupil[], weeks: readonly Week[]): Progress[] {
  const results = weeks.map(({ handIns }) => groupBy(handIns, ({ pupil = '' }) => pupil));
  return pupils
    .map((pupil) => ({ pupil, scores: results.map((byPupil) => scoreIn(byPupil.get(pupil.id))) }))
    .filter(({ pupil, scores }) => !pupil.hasLeft || scores.some(Boolean))
    .sort((a, b) => byName().compare(a.pupil.name, b.pupil.name));
}

/** The share of the words that they tried that were right. */
export function shareOf(scores: readonly (Score | undefined)[]): number | undefined {
  const tried = sum(scores.map((score) => score?.tried ?? 0));
  return tried > 0 ? sum(scores.map((score) => score?.found ?? 0)) / tried : undefined;
}

function triesAt(round: Round, results: { week: Week; handIn: HandIn }[]): Map<string, HardWord> {
  const words = new Map<string, HardWord>();
  for (const { week, handIn } of results)
    marksIn(week, handIn, round).forEach((mark, place) => {
      if (!isTried(mark)) return;
      const entry = week.entries[place]!;
      const key = entry.word.toLowerCase();
      const { missed = 0, tries = 0, written = [] } = words.get(key) ?? {};
      const slips = isMissed(mark) && mark.written ? [...new Set([...written, mark.written])] : written;
      words.delete(key);
      words.set(key, {
        entry,
        round,
        missed: missed + Number(!mark.found),
        tries: tries + 1,
        written: slips,
        isMended: mark.found,
      });
    });
  return words;
}

/** Those that a pupil missed the last time, or more than once. The most missed come first, and then the latest. */
export function hardWordsOf({ id }: Pupil, weeks: readonly Week[]): HardWord[] {
  const results = weeks
    .flatMap((week) => week.handIns.flatMap((handIn) => (handIn.pupil === id ? { week, handIn } : [])))
    .sort((a, b) => a.handIn.endedAt - b.handIn.endedAt);
  // Once a word has been spelt, how it was guessed says nothing more.
  const words = new Map([...triesAt('marks', results), ...triesAt('spellings', results)]);
  return [...words.values()]
    .filter(({ missed, isMended }) => missed > 1 || !isMended)
    .reverse()
    .sort((a, b) => Number(a.isMended) - Number(b.isMended) || b.missed - a.missed);
}
