import { checkOneOf, refuse } from '../../../core/check.js';
import type { Level } from '../../../core/record.js';
import { coachTwentyThree } from './coach.js';
import { DICE_CHOICES, GOAL, type TwentyThreeState } from './rules.js';

const HIGHEST_FACE = 6;

/** The most dice that cannot go over. */
const safeDice = (total: number): number | undefined =>
  DICE_CHOICES.findLast((dice) => total + dice * HIGHEST_FACE <= GOAL);

/** The regulars who play by habit: the dice that they throw, or none to stand. Their cards say the same in words. */
const HABITS: Partial<Record<Level, (total: number, lead: number) => number | undefined>> = {
  timid: (total) => (total < 15 ? safeDice(total) : undefined),
  reckless: () => 3,
  easy: (total, lead) => safeDice(total) ?? (lead < 0 ? 1 : undefined),
};

/** The move of the computer whose turn it is in a Duel. */
export function computerMove(state: TwentyThreeState): string {
  checkOneOf('state.over', state.over, [false]);
  const seat = state.seats[state.turn]!;
  if (seat.kind !== 'computer') refuse('The seat to move', 'a computer', seat);
  const [habit, total] = [HABITS[seat.level], state.totals[state.turn]!];
  const best = coachTwentyThree(state).plays[0]!;
  // Whatever its habit, it takes a win that is sure.
  if (!habit || (best.move === 'stand' && best.value === 1)) return best.move;
  return String(habit(total, total - state.totals[1 - state.turn]!) ?? 'stand');
}
