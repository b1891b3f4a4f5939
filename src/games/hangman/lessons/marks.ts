import { stateOf } from '../../../core/rules.js';
import { guessIn, hangmanRules, type HangmanState } from '../logic/rules.js';
import { orderOf, roundAt, roundsIn } from './order.js';
import type { Mark, Marks, Round, Rounds, Run } from './saved.js';
import { isSpeltRight } from './spelling.js';
import { recordsOf } from './steps.js';

export const UNFINISHED: Mark = { found: false, misses: 0, clue: false, unfinished: true };

export function markOf({ over, outcomes, misses }: HangmanState, moves: readonly string[]): Mark {
  return { found: outcomes[0] === 'won', misses, clue: moves.includes('clue'), ...(!over && { unfinished: true }) };
}

export function spellingMark(state: HangmanState, written: string, hasLooked: boolean, accents?: boolean): Mark {
  const found = isSpeltRight(written, state.word, { ...state, accents });
  return { found, misses: 0, clue: hasLooked, written };
}

/** A spelling is one guess at the whole word. */
export const writtenIn = (moves: readonly string[]): string => moves.map(guessIn).find(Boolean) ?? '';

export function roundsOf(run: Run): Rounds {
  const rounds = Object.fromEntries(roundsIn(run.lesson).map((round) => [round, run.entries.map(() => null) as Marks]));
  const order = orderOf(run);
  recordsOf(run).forEach((record, at) => {
    const [state, round] = [stateOf(hangmanRules, record), roundAt(run, at)!];
    rounds[round]![order[at]!] =
      round === 'spellings' && state.over
        ? spellingMark(state, writtenIn(record.moves), !!record.options.coached, run.lesson.accents)
        : markOf(state, record.moves);
  });
  return rounds;
}

/** A word that was not reached, or not finished, is neither right nor wrong. */
export const isTried = (mark?: Mark | null): mark is Mark => !!mark && !mark.unfinished;

export const isMissed = (mark?: Mark | null): boolean => isTried(mark) && !mark.found;

export const countFound = (marks: Marks): number => marks.filter((mark) => mark?.found).length;

export interface Score {
  found: number;
  tried: number;
  outOf: number;
}

export const scoreOf = (marks: Marks): Score => ({
  found: countFound(marks),
  tried: marks.filter(isTried).length,
  outOf: marks.length,
});

/** The round that says most: the spelling, if it was reached. */
export const mainRound = ({ marks, spellings }: Rounds): Round =>
  !marks || spellings?.some(isTried) ? 'spellings' : 'marks';
