import { averageAfter, bestFirst } from './odds.js';
import { DICE_CHOICES, GOAL } from './rules.js';

export interface SoloPlay {
  dice: (typeof DICE_CHOICES)[number];
  /** The chance of reaching 23. */
  value: number;
  /** The rounds still to play on average, this one included. */
  rounds: number;
}

const solved: (readonly SoloPlay[])[] = [];

const chanceAt = (total: number): number => (total < GOAL ? soloPlays(total)[0]!.value : Number(total === GOAL));
const roundsAt = (total: number): number => (total < GOAL ? soloPlays(total)[0]!.rounds : 0);

/** The three throws from a total below 23, best first, and more dice first when chances are equal. */
export function soloPlays(total: number): readonly SoloPlay[] {
  return (solved[total] ??= bestFirst(
    DICE_CHOICES.toReversed().map((dice) => ({
      dice,
      value: averageAfter(total, dice, chanceAt),
      rounds: 1 + averageAfter(total, dice, roundsAt),
    })),
  ));
}
