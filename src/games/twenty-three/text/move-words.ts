import { diceCount, percent } from '../../../text/format.js';
import type { MoveWords } from '../../commentary.js';
import { bustChance } from '../logic/odds.js';
import { isDuel, standingWins, type TwentyThreeState } from '../logic/rules.js';

export function nameMove(move: string): string {
  return move === 'end' ? 'end the game' : move === 'stand' ? 'stand' : `throw ${diceCount(Number(move))}`;
}

/** 0 for a move that throws none. */
const diceOf = (move: string): number => Number(move) || 0;

function reason(state: TwentyThreeState, best: string, other: string): string {
  const [total, theirs] = [state.totals[state.turn]!, state.totals[1 - state.turn]];
  const [dice, others] = [diceOf(best), diceOf(other)];
  const risk = (count: number): string => percent(bustChance(total, count));
  if (other === 'end')
    return `At ${total}, throwing ${diceCount(dice)} keeps the whole chance of 23, which ending the game gives up`;
  if (standingWins(state)) return `${total} is ahead of ${theirs}, and the other player cannot throw again`;
  if (others === 0) return `Standing at ${total} against ${theirs} is not enough, so it pays to throw`;
  if (others < dice)
    return `At ${total} against ${theirs}, with so few throws, ${diceCount(dice)} gain more than their ${risk(dice)} risk of going over costs`;
  if (bustChance(total, others) === 0)
    return `At ${total}, throwing ${diceCount(others)} more often leaves an awkward total for the next throw`;
  const risky = `At ${total}, throwing ${diceCount(others)} goes over ${risk(others)} of the time`;
  return dice === 0 ? `${risky}, so stand` : `${risky}, and throwing ${dice} goes over ${risk(dice)} of the time`;
}

function habit(state: TwentyThreeState, best: string, played: string): string {
  if (played === 'end') return 'You end the game while 23 is still in reach';
  if (played === 'stand') return 'You stand too early in a Duel';
  if (best === 'stand') return 'You throw on in a Duel when you should stand';
  if (diceOf(played) < diceOf(best)) return 'You throw too few dice in a Duel';
  return isDuel(state) ? 'You throw too many dice in a Duel' : `You throw ${played} dice too close to 23`;
}

/** Words for the moves of a game that passed through these states. */
export function moveWords(states: readonly TwentyThreeState[]): MoveWords {
  return {
    name: nameMove,
    givingUp: 'end',
    reason: (step, best, other) => reason(states[step]!, best, other),
    habit: (step, best, played) => habit(states[step]!, best, played),
  };
}
