import { checkOneOf, refuse } from '../../../../core/check.js';
import { coachChoice, weighChoice, type WinTableIfReady } from './coach.js';
import { choiceIn, finishingPlay, playsAt, type Choice } from './choice.js';
import { OPENING_MOVE } from '../plays.js';
import type { ThrowSixState } from '../rules.js';
import { fullKeep } from '../scoring.js';

const FEWEST_DICE_EASY_THROWS = 3;

function easyMove(choice: Choice): string {
  const all = fullKeep(choice.rules, choice.dice);
  const plays = playsAt(choice).filter(({ keep }) => keep === all);
  return (finishingPlay(choice) ?? plays.find(({ dice }) => dice >= FEWEST_DICE_EASY_THROWS) ?? plays[0]!).move;
}

/** The move of the computer whose turn it is. Only `perfect` asks for a win table. */
export async function computerMove(state: ThrowSixState, winTableFor: WinTableIfReady): Promise<string> {
  checkOneOf('state.over', state.over, [false]);
  const seat = state.seats[state.turn]!;
  if (seat.kind !== 'computer') refuse('The seat to move', 'a computer', seat);
  if (state.throws === 0) return OPENING_MOVE;
  const choice = choiceIn(state);
  if (seat.level === 'easy' && !state.finish) return easyMove(choice);
  return (seat.level === 'perfect' ? await coachChoice(choice, winTableFor) : weighChoice(choice)).plays[0]!.move;
}
