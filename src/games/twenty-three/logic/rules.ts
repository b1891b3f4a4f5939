import { checkList, checkOneOf, checkWhole } from '../../../core/check.js';
import { throwDice } from '../../../core/dice.js';
import { addAt, sum } from '../../../core/numbers.js';
import type { CommonOptions } from '../../../core/record.js';
import { afterResigning, versionForResigning } from '../../../core/resigning.js';
import { winFor, type GameState, type Outcome, type Rules } from '../../../core/rules.js';

export const GOAL = 23;
export const DUEL_THROWS = 3;
export const DICE_CHOICES = [1, 2, 3] as const;
export const DUEL_LEVELS = ['timid', 'reckless', 'easy', 'perfect'] as const;

export interface TwentyThreeOptions extends CommonOptions {
  /** The seat that starts a duel. Default 0. */
  first?: number;
}

/** One seat plays solo; two play the Duel. Lists have one item per seat. */
export interface TwentyThreeState extends GameState {
  totals: readonly number[];
  rounds: readonly number[];
  diceThrown: readonly number[];
  stood: readonly boolean[];
  /** The last move: who made it, and the dice if it was a throw. */
  last?: { seat: number; dice: readonly number[] };
}

export function isDuel(state: TwentyThreeState): boolean {
  return state.seats.length === 2;
}

/** The throws that a duellist has left. */
export function throwsLeft(state: TwentyThreeState, seat: number): number {
  return state.stood[seat] ? 0 : DUEL_THROWS - state.rounds[seat]!;
}

/** Whether the seat to move is ahead of a duellist who cannot throw again. */
export function standingWins(state: TwentyThreeState): boolean {
  const { turn, totals, over } = state;
  return isDuel(state) && !over && totals[turn]! > totals[1 - turn]! && throwsLeft(state, 1 - turn) === 0;
}

function finish(state: TwentyThreeState, outcomes: Outcome[]): TwentyThreeState {
  return { ...state, over: true, outcomes };
}

/** Ends the game or passes the turn, once the seat to move has moved. */
function settle(state: TwentyThreeState): TwentyThreeState {
  const { turn, totals, seats } = state;
  const other = 1 - turn;
  const total = totals[turn]!;
  if (total >= GOAL) return finish(state, winFor(total === GOAL ? turn : other, seats));
  if (!isDuel(state)) return state;
  if (throwsLeft(state, other) > 0) return { ...state, turn: other };
  if (throwsLeft(state, turn) > 0) return state;
  if (total === totals[other]) return finish(state, ['drawn', 'drawn']);
  return finish(state, winFor(total > totals[other]! ? turn : other, seats));
}

function legalMoves(state: TwentyThreeState): string[] {
  return state.over ? [] : [...DICE_CHOICES.map(String), isDuel(state) ? 'stand' : 'end'];
}

/** Moves: `1`, `2` or `3` throws that many dice; `end` stops a solo game; `stand` is for the Duel. */
export const twentyThreeRules: Rules<TwentyThreeState> = {
  game: 'twenty-three',
  versionFor: (_options, moves) => versionForResigning(moves),

  start(options: TwentyThreeOptions, seats) {
    checkList('seats', seats, 1, 2);
    seats.forEach((seat, at) => {
      if (seat.kind === 'computer') checkOneOf(`seats[${at}].level`, seat.level, DUEL_LEVELS);
    });
    if (seats.length === 1) checkOneOf('seats[0].kind', seats[0]!.kind, ['person']);
    const zeros = seats.map(() => 0);
    return {
      seats,
      turn: checkWhole('options.first', options.first ?? 0, 0, seats.length - 1),
      over: false,
      outcomes: [],
      totals: zeros,
      rounds: zeros,
      diceThrown: zeros,
      stood: seats.map(() => false),
    };
  },

  legalMoves,

  play(state, move, seed) {
    if (!legalMoves(state).includes(move)) return afterResigning(state, move);
    const seat = state.turn;
    if (move === 'end') return finish({ ...state, last: { seat, dice: [] } }, ['ended']);
    if (move === 'stand') {
      return settle({
        ...state,
        stood: state.stood.map((stood, at) => stood || at === seat),
        last: { seat, dice: [] },
      });
    }
    const dice = throwDice(seed, { seat, turn: state.rounds[seat]!, throw: 0 }, Number(move));
    return settle({
      ...state,
      totals: addAt(state.totals, seat, sum(dice)),
      rounds: addAt(state.rounds, seat, 1),
      diceThrown: addAt(state.diceThrown, seat, dice.length),
      last: { seat, dice },
    });
  },
};
