import type { Mark, Result } from '../core/results.js';
import type { Outcome } from '../core/rules.js';

export const OUTCOME_NAMES: Record<Outcome, string> = { won: 'Won', lost: 'Lost', drawn: 'Drew', ended: 'Ended early' };

export const MARK_NAMES: Record<Mark, string> = { coached: 'coached', clue: 'clue', resignation: 'by resignation' };

/** How a game went, in a word or two. Ending a game by choice can keep a score, which abandoning it never does. */
export function outcomeInWords({ outcome, abandoned }: Result): string {
  return abandoned ? 'Abandoned' : OUTCOME_NAMES[outcome];
}
