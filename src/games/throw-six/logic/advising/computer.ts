import { checkOneOf, refuse } from '../../../../core/check.js';
import type { ThrowSixState } from '../rules.js';
import { choiceIn } from './choice.js';
import { coachChoice, type WinTableIfReady } from './coach.js';
import { moveWithoutTable } from './without-table.js';

/** The move of the computer whose turn it is. In a last turn all play to pass the leader. Only `perfect` asks for a win table. */
export async function computerMove(state: ThrowSixState, winTableFor: WinTableIfReady): Promise<string> {
  checkOneOf('state.over', state.over, [false]);
  const seat = state.seats[state.turn]!;
  if (seat.kind !== 'computer') refuse('The seat to move', 'a computer', seat);
  return moveWithoutTable(state, seat.level) ?? (await coachChoice(choiceIn(state), winTableFor)).plays[0]!.move;
}
