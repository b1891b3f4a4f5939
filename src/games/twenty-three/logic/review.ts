import { sum } from '../../../core/numbers.js';
import type { GameRecord } from '../../../core/record.js';
import { beforeResigning } from '../../../core/resigning.js';
import type { Review } from '../../../core/review.js';
import { statesOf } from '../../../core/rules.js';
import { chancesOf, checkSeatNumber, weigh, type Appraisal } from '../../../core/weigh.js';
import { coachTwentyThree } from './coach.js';
import { isDuel, twentyThreeRules, type TwentyThreeState } from './rules.js';
import { soloPlays } from './solo.js';

export interface TwentyThreeReview extends Review {
  /** Solo only: the rounds lost, on average, by throwing fewer dice than cost nothing. */
  roundsWasted?: number;
}

function appraise(state: TwentyThreeState): Appraisal {
  const { value, plays } = coachTwentyThree(state);
  return { value, plays: isDuel(state) ? plays : [...plays, { move: 'end', value: 0 }] };
}

function roundsLost(total: number, move: string): number {
  const plays = soloPlays(total);
  const best = plays[0]!;
  const played = plays.find((play) => String(play.dice) === move);
  return played?.value === best.value ? played.rounds - best.rounds : 0;
}

/** Splits a game, finished or not, into luck and decisions. Solo, a slow move costs 0 but its `best` is the quick one. */
export function reviewTwentyThree(whole: GameRecord, seat: number): TwentyThreeReview {
  const record = beforeResigning(whole);
  const states = statesOf(twentyThreeRules, record);
  checkSeatNumber(seat, states[0]!);
  const appraisals = states.filter((state) => !state.over).map(appraise);
  const game = { moves: record.moves, states, appraisals, throwsDice: (move: string) => /^\d$/.test(move) };
  const review = weigh(game, seat, 'chance', chancesOf(game, seat));
  if (isDuel(states[0]!)) return review;
  return {
    ...review,
    steps: review.steps.map((step, at) => ({ ...step, best: appraisals[at]!.plays[0]!.move })),
    roundsWasted: sum(record.moves.map((move, at) => roundsLost(states[at]!.totals[0]!, move))),
  };
}
