import type { GameRecord } from '../../../../core/record.js';
import { beforeResigning } from '../../../../core/resigning.js';
import type { Review } from '../../../../core/review.js';
import { statesOf } from '../../../../core/rules.js';
import { chancesOf, checkSeatNumber, weigh, type Appraisal } from '../../../../core/weigh.js';
import { coachThrowSix, measureOf } from './coach.js';
import { handicapOf, pointsPerTurn } from '../solving/per-turn.js';
import { rulesOf } from '../house-rules.js';
import { choiceIn } from './choice.js';
import { throwSixRules, type ThrowSixState } from '../rules.js';
import { needOf } from '../standings.js';
import type { WinTableSource } from '../solving/win-table.js';

/** The score that `seat` is heading for in each state: banked, plus this turn, plus an average for each turn to come. */
function projectedScores(states: readonly ThrowSixState[], appraisals: Appraisal[], seat: number): number[] {
  const rules = rulesOf(states[0]!.rules);
  const isMidTurn = (state: ThrowSixState): boolean => state.turn === seat && state.throws > 0;
  const turnsBegun = (state: ThrowSixState): number => state.turns[seat]! + (isMidTurn(state) ? 1 : 0);
  const allTurns = turnsBegun(states.at(-1)!);
  return states.map((state, at) => {
    const toCome = allTurns - turnsBegun(state);
    const soon = isMidTurn(state) ? appraisals[at]!.value : toCome > 0 ? -handicapOf(rules, state, seat) : 0;
    return state.scores[seat]! + soon + toCome * pointsPerTurn(rules);
  });
}

/** In a review that counts points, a last turn is worth those that pass the leader, times the chance of getting them. */
async function appraise(state: ThrowSixState, winTableFor: WinTableSource): Promise<Appraisal> {
  const { measure, value, plays } = await coachThrowSix(state, winTableFor);
  const scale = measure === 'passing' ? needOf(state, state.turn) : 1;
  return { value: value * scale, plays: plays.map((play) => ({ move: play.move, value: play.value * scale })) };
}

/**
 * Splits a game, finished or not, into luck and decisions. With no exact chance it explains the seat's own score:
 * `start` is what its turns bring on average, and `theirErrors` is 0 because no rival's move changes that score.
 */
export async function reviewThrowSix(whole: GameRecord, seat: number, winTableFor: WinTableSource): Promise<Review> {
  const record = beforeResigning(whole);
  const states = statesOf(throwSixRules, record);
  checkSeatNumber(seat, states[0]!);
  // Taken now, because a game in progress may add to its record while a win table loads.
  const moves = [...record.moves];
  const appraisals: Appraisal[] = [];
  for (const state of states) if (!state.over) appraisals.push(await appraise(state, winTableFor));

  const measure = measureOf(choiceIn(states[0]!)) === 'chance' ? 'chance' : 'points';
  // What a last turn banks, short of the points that it was worth or beyond them, is no decision's doing.
  const throwsDice = (move: string, at: number): boolean =>
    move.endsWith('throw') || (measure === 'points' && !!states[at]!.finish);
  const game = { moves, states, appraisals, throwsDice };
  const standings = measure === 'chance' ? chancesOf(game, seat) : projectedScores(states, appraisals, seat);
  return weigh(game, seat, measure, standings);
}
