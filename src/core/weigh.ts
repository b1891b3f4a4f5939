import { checkWhole } from './check.js';
import { sum } from './numbers.js';
import type { Review, ReviewStep } from './review.js';
import type { GameState, Outcome } from './rules.js';

/** A position from the side of the seat to move. */
export interface Appraisal {
  value: number;
  /** Best first. */
  plays: readonly { move: string; value: number }[];
}

/** A replayed game, ready to be weighed. */
export interface AppraisedGame {
  moves: readonly string[];
  /** The start, then one per move. */
  states: readonly GameState[];
  /** One per state that is not over. */
  appraisals: readonly Appraisal[];
  /** `at` is the number of moves before it. */
  throwsDice(move: string, at: number): boolean;
}

const WORTH: Record<Outcome, number> = { won: 1, drawn: 0.5, lost: 0, ended: 0 };

export function checkSeatNumber(seat: unknown, { seats }: GameState): number {
  return checkWhole('seat', seat, 0, seats.length - 1);
}

/** The chance of `seat` in every state of a game for one or two. */
export function chancesOf({ states, appraisals }: AppraisedGame, seat: number): number[] {
  return states.map((state, at) => {
    if (state.over) return WORTH[state.outcomes[seat]!];
    const { value } = appraisals[at]!;
    return state.turn === seat ? value : 1 - value;
  });
}

/** Splits each change in the `standings` of `seat`, one per state, into what the move cost and what the dice did. */
export function weigh(game: AppraisedGame, seat: number, measure: Review['measure'], standings: number[]): Review {
  // Chance that the opponent gives away is mine. Points that a rival gives away are nobody's.
  const myShare = measure === 'chance' ? 1 : 0;
  const steps = game.moves.map((move, at): ReviewStep => {
    const mover = game.states[at]!.turn;
    const { plays } = game.appraisals[at]!;
    const best = plays[0]!;
    const cost = best.value - plays.find((play) => play.move === move)!.value;
    const beforeDice = standings[at]! + (mover === seat ? -cost : myShare * cost);
    const value = standings[at + 1]!;
    const luck = game.throwsDice(move, at) ? value - beforeDice : 0;
    const decision = plays.length > 1;
    return { seat: mover, move, best: cost > 0 ? best.move : move, plays, decision, cost, luck, value };
  });
  return {
    measure,
    seat,
    start: standings[0]!,
    luck: sum(steps.map((step) => step.luck)),
    myErrors: sum(steps.map((step) => (step.seat === seat ? step.cost : 0))),
    theirErrors: sum(steps.map((step) => (step.seat === seat ? 0 : myShare * step.cost))),
    result: standings.at(-1)!,
    steps,
  };
}
