import * as m from '../../../text/areas/twenty-three-coach.js';
import type { Message } from '../../../text/messages.js';
import { percent } from '../../../text/format.js';
import type { MoveWords } from '../../commentary.js';
import { bustChance } from '../logic/odds.js';
import { isDuel, standingWins, type TwentyThreeState } from '../logic/rules.js';

export function nameMove(move: string): string {
  return move === 'end' ? m.playEnd() : move === 'stand' ? m.playStand() : m.playThrow({ dice: Number(move) });
}

/** 0 for a move that throws none. */
const diceOf = (move: string): number => Number(move) || 0;

function reason(state: TwentyThreeState, best: string, other: string): string {
  const [total, theirs] = [state.totals[state.turn]!, state.totals[1 - state.turn]!];
  const [dice, others] = [diceOf(best), diceOf(other)];
  const risk = (count: number): string => percent(bustChance(total, count));
  if (other === 'end') return m.reasonNotToEnd({ total, dice });
  if (standingWins(state)) return m.reasonAhead({ total, theirs });
  if (others === 0) return m.reasonNotToStand({ total, theirs });
  if (others < dice) return m.reasonMoreDice({ total, theirs, dice, risk: risk(dice) });
  if (bustChance(total, others) === 0) return m.reasonAwkward({ total, dice: others });
  const risky = { total, dice: others, risk: risk(others) };
  return dice === 0 ? m.reasonToStand(risky) : m.reasonFewerDice({ ...risky, fewer: dice, lowerRisk: risk(dice) });
}

function habit(state: TwentyThreeState, best: string, played: string): Message {
  if (played === 'end') return m.habitEnding;
  if (played === 'stand') return m.habitStanding;
  if (best === 'stand') return m.habitThrowingOn;
  if (diceOf(played) < diceOf(best)) return m.habitTooFew;
  if (isDuel(state)) return m.habitTooMany;
  return played === '2' ? m.habitTwoTooClose : m.habitThreeTooClose;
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
