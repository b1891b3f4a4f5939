/** What the regulars and the milestones make of a game. */
import { sum } from '../../core/numbers.js';
import type { Drama } from '../regulars/acting.js';
import { GOAL, isDuel, type TwentyThreeState } from './logic/rules.js';

const BIG_THROW = 15;
const NEAR = 17;

export const drama = ({ last, totals }: TwentyThreeState): Drama => ({
  feat: last && sum(last.dice) >= BIG_THROW ? last.seat : undefined,
  isClose: totals.every((total) => total >= NEAR),
});

export function feats(states: readonly TwentyThreeState[], seat: number): string[] {
  const state = states.at(-1)!;
  const isExact = state.totals[seat] === GOAL;
  return [
    ...(isExact ? ['exact'] : []),
    ...(isExact && state.rounds[seat] === 2 ? ['quick-exact'] : []),
    ...(isDuel(state) && state.outcomes[seat] === 'won' ? ['duel-win'] : []),
  ];
}
