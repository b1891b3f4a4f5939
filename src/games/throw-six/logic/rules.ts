import { checkList, checkOneOf, checkWhole } from '../../../core/check.js';
import { throwDice } from '../../../core/dice.js';
import { addAt, ascending } from '../../../core/numbers.js';
import { LEVELS, MAX_SEATS, type CommonOptions, type Level } from '../../../core/record.js';
import { winFor, type GameState, type Rules } from '../../../core/rules.js';
import { DICE, keepsOf, type Keep } from './scoring.js';

export const RULE_SETS = ['classic', 'tavern'] as const;
export type RuleSet = (typeof RULE_SETS)[number];
export const TARGETS = { min: 1000, max: 10_000, step: 500 } as const;
export const TARGET_CHOICES = Array.from(
  { length: (TARGETS.max - TARGETS.min) / TARGETS.step + 1 },
  (_, at) => TARGETS.min + at * TARGETS.step,
);

/** Only a game of two has an exact answer for `perfect` to play. */
export function levelsFor(seats: number): readonly Level[] {
  return seats > 2 ? ['easy', 'steady'] : LEVELS;
}

export interface ThrowSixOptions extends CommonOptions {
  rules: RuleSet;
  target: number;
  /** The seat that starts. Default 0. */
  first?: number;
}

/** What a move did. After a bank or a bust it is all that remains of the turn. */
export interface ThrowSixEvent {
  seat: number;
  result: 'thrown' | 'bust' | 'banked';
  /** The dice that this move set aside. */
  kept: readonly number[];
  /** All dice now lying aside. */
  aside: readonly number[];
  /** The dice that this move threw. */
  thrown: readonly number[];
  /** The turn's points: in hand, lost or banked. */
  points: number;
}

export interface ThrowSixState extends GameState {
  rules: RuleSet;
  target: number;
  /** Banked points, per seat. */
  scores: readonly number[];
  /** Finished turns, per seat. */
  turns: readonly number[];
  /** Throws so far in this turn. */
  throws: number;
  /** Points set aside earlier in this turn. */
  inHand: number;
  /** The throw to choose from. Empty until the turn's first throw. */
  dice: readonly number[];
  last?: ThrowSixEvent;
}

export type Then = 'throw' | 'stand';

export const OPENING_MOVE = 'throw';

export function keepMove(faces: readonly number[], then: Then): string {
  return `${ascending(faces).join('')} ${then}`;
}

/** The faces that a move sets aside. */
export function facesKept(move: string): number[] {
  return [...move.replace(/\D/g, '')].map(Number);
}

/** How many dice would be thrown after keeping `kept` of `onTable`. Zero means that the turn must end. */
export function diceAfterKeep(rules: RuleSet, onTable: number, kept: number): number {
  return onTable - kept || (rules === 'tavern' ? DICE : 0);
}

function endTurn(state: ThrowSixState, last: ThrowSixEvent): ThrowSixState {
  const { turn, seats } = state;
  const scores = addAt(state.scores, turn, last.result === 'banked' ? last.points : 0);
  const next = { ...state, scores, turns: addAt(state.turns, turn, 1), throws: 0, inHand: 0, dice: [], last };
  if (scores[turn]! >= state.target) return { ...next, over: true, outcomes: winFor(turn, seats) };
  return { ...next, turn: (turn + 1) % seats.length };
}

function keepAnd(then: Then, state: ThrowSixState, keep: Keep, seed: string): ThrowSixState {
  const seat = state.turn;
  const kept = keep.faces;
  const points = state.inHand + keep.points;
  const aside = state.throws > 0 ? [...state.last!.aside, ...kept] : [];
  if (then === 'stand') return endTurn(state, { seat, result: 'banked', kept, aside, thrown: [], points });

  const stillAside = aside.length === DICE ? [] : aside;
  const thrown = throwDice(seed, { seat, turn: state.turns[seat]!, throw: state.throws }, DICE - stillAside.length);
  const last = { seat, kept, aside: stillAside, thrown, points };
  if (keepsOf(thrown).length === 0) return endTurn(state, { ...last, result: 'bust' });
  return { ...state, throws: state.throws + 1, inHand: points, dice: thrown, last: { ...last, result: 'thrown' } };
}

function playsOf(state: ThrowSixState): { move: string; keep: Keep; then: Then }[] {
  if (state.over) return [];
  if (state.throws === 0) return [{ move: OPENING_MOVE, keep: { faces: [], points: 0 }, then: 'throw' }];
  return keepsOf(state.dice).flatMap((keep) => {
    const canThrow = diceAfterKeep(state.rules, state.dice.length, keep.faces.length) > 0;
    const choices: Then[] = canThrow ? ['stand', 'throw'] : ['stand'];
    return choices.map((then) => ({ move: keepMove(keep.faces, then), keep, then }));
  });
}

/** Moves: `throw` opens a turn; `115 throw` and `115 stand` set those faces aside and go on or bank. */
export const throwSixRules: Rules<ThrowSixState> = {
  game: 'throw-six',

  start(options: Partial<ThrowSixOptions>, seats) {
    checkList('seats', seats, 2, MAX_SEATS);
    seats.forEach((seat, at) => {
      if (seat.kind === 'computer') checkOneOf(`seats[${at}].level`, seat.level, levelsFor(seats.length));
    });
    const zeros = seats.map(() => 0);
    return {
      seats,
      turn: checkWhole('options.first', options.first ?? 0, 0, seats.length - 1),
      over: false,
      outcomes: [],
      rules: checkOneOf('options.rules', options.rules, RULE_SETS),
      target: checkWhole('options.target', options.target, TARGETS.min, TARGETS.max, TARGETS.step),
      scores: zeros,
      turns: zeros,
      throws: 0,
      inHand: 0,
      dice: [],
    };
  },

  legalMoves: (state) => playsOf(state).map((play) => play.move),

  play(state, move, seed) {
    const play = playsOf(state).find((candidate) => candidate.move === move);
    return play && keepAnd(play.then, state, play.keep, seed);
  },
};
