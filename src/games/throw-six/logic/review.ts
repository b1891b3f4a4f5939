import type { GameRecord } from '../../../core/record.js';
import type { Review } from '../../../core/review.js';
import { statesOf } from '../../../core/rules.js';
import { chancesOf, checkSeatNumber, weigh, type Appraisal } from '../../../core/weigh.js';
import { coachThrowSix, measureOf } from './coach.js';
import { pointsPerTurn } from './for-points.js';
import { throwSixRules, type ThrowSixState } from './rules.js';

/** The score that `seat` is heading for in each state: banked, plus this turn, plus an average for each turn to come. */
function projectedScores(states: readonly ThrowSixState[], appraisals: Appraisal[], seat: number): number[] {
  const isMidTurn = (state: ThrowSixState): boolean => state.turn === seat && state.throws > 0;
  const turnsBegun = (state: ThrowSixState): number => state.turns[seat]! + (isMidTurn(state) ? 1 : 0);
  const allTurns = turnsBegun(states.at(-1)!);
  return states.map((state, at) => {
    const thisTurn = isMidTurn(state) ? appraisals[at]!.value : 0;
    return state.scores[seat]! + thisTurn + (allTurns - turnsBegun(state)) * pointsPerTurn(state.rules);
  });
}

/**
 * Splits a game, finished or not, into luck and decisions. With more than two seats it explains the seat's own score:
 * `start` is what its turns bring on average, and `theirErrors` is 0 because no rival's move changes that score.
 */
export async function reviewThrowSix(record: GameRecord, seat: number): Promise<Review> {
  const states = statesOf(throwSixRules, record);
  checkSeatNumber(seat, states[0]!);
  // Taken now, because a game in progress may add to its record while a table loads.
  const moves = [...record.moves];
  const appraisals: Appraisal[] = [];
  for (const state of states) if (!state.over) appraisals.push(await coachThrowSix(state));

  const game = { moves, states, appraisals, throwsDice: (move: string) => move.endsWith('throw') };
  const measure = measureOf(states[0]!);
  const standings = measure === 'chance' ? chancesOf(game, seat) : projectedScores(states, appraisals, seat);
  return weigh(game, seat, measure, standings);
}
