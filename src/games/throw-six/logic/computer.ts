import { checkOneOf, refuse } from '../../../core/check.js';
import { playsForPoints } from './for-points.js';
import { choiceIn, hasWinInHand, type Choice } from './plays.js';
import { diceAfterKeep, keepMove, OPENING_MOVE, type ThrowSixState } from './rules.js';
import { keepsOf } from './scoring.js';

const FEWEST_DICE_EASY_THROWS = 3;

function easyMove(choice: Choice): string {
  const { faces } = keepsOf(choice.dice)[0]!;
  const diceLeft = diceAfterKeep(choice.rules, choice.dice.length, faces.length);
  return keepMove(faces, diceLeft >= FEWEST_DICE_EASY_THROWS && !hasWinInHand(choice) ? 'throw' : 'stand');
}

/** The move of the computer whose turn it is. Only `perfect` loads a table. */
export async function computerMove(state: ThrowSixState): Promise<string> {
  checkOneOf('state.over', state.over, [false]);
  const seat = state.seats[state.turn]!;
  if (seat.kind !== 'computer') refuse('The seat to move', 'a computer', seat);
  if (state.throws === 0) return OPENING_MOVE;
  switch (seat.level) {
    case 'easy':
      return easyMove(choiceIn(state));
    case 'steady':
      return playsForPoints(choiceIn(state))[0]!.move;
    case 'perfect':
      return (await (await import('./coach.js')).coachThrowSix(state)).plays[0]!.move;
  }
}
