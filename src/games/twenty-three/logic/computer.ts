import { checkOneOf, refuse } from '../../../core/check.js';
import { coachTwentyThree } from './coach.js';
import { DICE_CHOICES, GOAL, standingWins, type TwentyThreeState } from './rules.js';

const HIGHEST_FACE = 6;

/** Throws as many dice as cannot go over. Once none is safe it stands, unless it is behind. */
function easyMove(state: TwentyThreeState): string {
  const other = 1 - state.turn;
  const total = state.totals[state.turn]!;
  const lead = total - state.totals[other]!;
  const safeDice = DICE_CHOICES.findLast((dice) => total + dice * HIGHEST_FACE <= GOAL);
  if (standingWins(state) || (safeDice === undefined && lead >= 0)) return 'stand';
  return String(safeDice ?? 1);
}

/** The move of the computer whose turn it is in a Duel. */
export function computerMove(state: TwentyThreeState): string {
  checkOneOf('state.over', state.over, [false]);
  const seat = state.seats[state.turn]!;
  if (seat.kind !== 'computer') refuse('The seat to move', 'a computer', seat);
  return seat.level === 'easy' ? easyMove(state) : coachTwentyThree(state).plays[0]!.move;
}
