import { stateOf } from '../../../core/rules.js';
import { hangmanRules, type HangmanState } from '../logic/rules.js';
import type { Mark, Run } from './saved.js';
import { recordsOf } from './steps.js';

/** Null while the word is still being played. */
export function markOf({ over, outcomes, misses }: HangmanState, moves: readonly string[]): Mark | null {
  return over ? { found: outcomes[0] === 'won', misses, clue: moves.includes('clue') } : null;
}

/** How each word went, in the order of play. */
export const marksOf = (run: Run): (Mark | null)[] =>
  recordsOf(run).map((record) => markOf(stateOf(hangmanRules, record), record.moves));
