/** One move of a finished game, weighed. */
export interface ReviewStep {
  seat: number;
  move: string;
  /** The best move there. It is `move` itself when nothing was better. */
  best: string;
  /** Every move that it could have made, best first, with its value for that seat. */
  plays: readonly { move: string; value: number }[];
  /** Whether the seat had a choice. */
  decision: boolean;
  /** What the move gave away against the best one, for the seat that made it. Never negative. */
  cost: number;
  /** What the dice of this move did for the reviewed seat, against their average. */
  luck: number;
  /** The reviewed seat's standing after the move. */
  value: number;
}

/** A game from one seat's side. Exactly: start + luck − myErrors + theirErrors = result. */
export interface Review {
  /** `chance` is the chance of winning in 0..1, a draw counting half. `points` is for games with no exact answer. */
  measure: 'chance' | 'points';
  seat: number;
  start: number;
  luck: number;
  myErrors: number;
  theirErrors: number;
  result: number;
  /** One per move of the record. */
  steps: ReviewStep[];
}
