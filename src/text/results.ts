import type { Mark, Result } from '../core/results.js';
import type { Outcome } from '../core/rules.js';
import * as m from './areas/results.js';
import { worded } from './messages.js';

export const OUTCOME_NAMES: Record<Outcome, string> = worded({
  won: m.outcomeWon,
  lost: m.outcomeLost,
  drawn: m.outcomeDrew,
  ended: m.outcomeEndedEarly,
});

export const MARK_NAMES: Record<Mark, string> = worded({
  coached: m.markCoached,
  clue: m.markClue,
  resignation: m.markResignation,
});

/** How a game went, in a word or two. Ending a game by choice can keep a score, which abandoning it never does. */
export function outcomeInWords({ outcome, abandoned }: Result): string {
  return abandoned ? m.outcomeAbandoned() : OUTCOME_NAMES[outcome];
}
