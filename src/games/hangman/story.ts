/** What the regulars and the milestones make of a game. */
import type { Drama } from '../regulars/acting.js';
import { isDodging, isOnLastMiss, MISS_LIMIT, type HangmanState } from './logic/rules.js';

/** A hit is a setback for the word-setter. A miss is never cheered. */
export const drama = (state: HangmanState): Drama => ({
  mishap: state.last?.result === 'hit' ? 1 : undefined,
  isClose: isOnLastMiss(state),
});

export function feats(states: readonly HangmanState[]): string[] {
  const state = states.at(-1)!;
  if (state.outcomes[0] !== 'won') return [];
  return [
    'word-win',
    ...(state.misses === 0 ? ['no-miss'] : []),
    ...(!state.relaxed && state.misses === MISS_LIMIT - 1 ? ['last-miss'] : []),
    ...(!state.relaxed && isDodging(state) ? ['tricky-win'] : []),
  ];
}
