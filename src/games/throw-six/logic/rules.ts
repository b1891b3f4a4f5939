import { checkList, checkOneOf, checkWhole } from '../../../core/check.js';
import { throwDice } from '../../../core/dice.js';
import { addAt, ascending } from '../../../core/numbers.js';
import { LEVELS, MAX_SEATS, type CommonOptions, type Level } from '../../../core/record.js';
import { winFor, type GameState, type Rules } from '../../../core/rules.js';
import { checkRules, rulesOf, type HouseRules, type RecordedRules } from './house-rules.js';
import { DICE, keepsOf, type Keep } from './scoring.js';
import {
  afterTurn,
  choicesAfterKeep,
  leastFor,
  penaltyFor,
  startingStandings,
  winnerOf,
  type Standings,
} from './standings.js';

export const TARGETS = { min: 1000, max: 10_000, step: 500 } as const;
export const TARGET_CHOICES = Array.from(
  { length: (TARGETS.max - TARGETS.min) / TARGETS.step + 1 },
  (_, at) => TARGETS.min + at * TARGETS.step,
);

/** Only a game of two, with no penalty, has an exact chance of winning. */
export function isSolvable(rules: HouseRules, seats: number): boolean {
  return seats === 2 && rules.bustPenalty === 0;
}

/** `perfect` needs that exact chance. */
export function levelsFor(rules: HouseRules, seats: number): readonly Level[] {
  return isSolvable(rules, seats) ? LEVELS : ['easy', 'steady'];
}

export interface ThrowSixOptions extends CommonOptions {
  rules: RecordedRules;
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
  /** What a bust took from the banked score. */
  penalty?: number;
}

export interface ThrowSixState extends GameState, Standings {
  rules: RecordedRules;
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

function endTurn(state: ThrowSixState, last: ThrowSixEvent): ThrowSixState {
  const { turn, seats } = state;
  const rules = rulesOf(state.rules);
  const banked = last.result === 'banked' ? last.points : 0;
  const penalty = banked > 0 ? 0 : penaltyFor(rules, state, turn);
  const next = {
    ...state,
    ...afterTurn(rules, state, turn, banked),
    ...{ turns: addAt(state.turns, turn, 1), throws: 0, inHand: 0, dice: [] },
    last: penalty > 0 ? { ...last, penalty } : last,
  };
  const winner = winnerOf(rules, next, [...seats.keys()]);
  if (winner !== undefined) return { ...next, over: true, outcomes: winFor(winner, seats) };
  return { ...next, turn: (turn + 1) % seats.length };
}

function keepAnd(then: Then, state: ThrowSixState, keep: Pick<Keep, 'faces' | 'points'>, seed: string): ThrowSixState {
  const seat = state.turn;
  const kept = keep.faces;
  const points = state.inHand + keep.points;
  const aside = state.throws > 0 ? [...state.last!.aside, ...kept] : [];
  if (then === 'stand') return endTurn(state, { seat, result: 'banked', kept, aside, thrown: [], points });

  const stillAside = aside.length === DICE ? [] : aside;
  const thrown = throwDice(seed, { seat, turn: state.turns[seat]!, throw: state.throws }, DICE - stillAside.length);
  const last = { seat, kept, aside: stillAside, thrown, points };
  if (keepsOf(rulesOf(state.rules), thrown).length === 0) return endTurn(state, { ...last, result: 'bust' });
  return { ...state, throws: state.throws + 1, inHand: points, dice: thrown, last: { ...last, result: 'thrown' } };
}

export interface Play {
  move: string;
  keep: Pick<Keep, 'faces' | 'points'>;
  then: Then;
  /** How many dice it throws. */
  dice: number;
}

/** Every legal play from a throw, or with no dice from the start of a turn. It takes `least` to stand. */
export function playsFrom(rules: HouseRules, dice: readonly number[], inHand: number, least: number): Play[] {
  if (dice.length === 0) return [{ move: OPENING_MOVE, keep: { faces: [], points: 0 }, then: 'throw', dice: DICE }];
  return keepsOf(rules, dice).flatMap((keep) => {
    const after = choicesAfterKeep(rules, dice.length - keep.faces.length, inHand + keep.points >= least);
    const play = (then: Then, count: number): Play => ({ move: keepMove(keep.faces, then), keep, then, dice: count });
    return [...(after.mayStand ? [play('stand', 0)] : []), ...(after.dice > 0 ? [play('throw', after.dice)] : [])];
  });
}

export function playsOf(state: ThrowSixState): Play[] {
  if (state.over) return [];
  const rules = rulesOf(state.rules);
  return playsFrom(rules, state.dice, state.inHand, leastFor(rules, state, state.turn));
}

function checkRecorded(rules: unknown): RecordedRules {
  return rules instanceof Object
    ? checkRules('options.rules', rules)
    : checkOneOf('options.rules', rules, ['classic', 'tavern'] as const);
}

/** Moves: `throw` opens a turn; `115 throw` and `115 stand` set those faces aside and go on or bank. */
export const throwSixRules: Rules<ThrowSixState> = {
  game: 'throw-six',
  versionFor: ({ rules }: Partial<ThrowSixOptions>) => (rules instanceof Object ? 2 : 1),

  start(options: Partial<ThrowSixOptions>, seats) {
    checkList('seats', seats, 2, MAX_SEATS);
    const rules = checkRecorded(options.rules);
    const target = checkWhole('options.target', options.target, TARGETS.min, TARGETS.max, TARGETS.step);
    seats.forEach((seat, at) => {
      if (seat.kind === 'computer')
        checkOneOf(`seats[${at}].level`, seat.level, levelsFor(rulesOf(rules), seats.length));
    });
    return {
      seats,
      turn: checkWhole('options.first', options.first ?? 0, 0, seats.length - 1),
      over: false,
      outcomes: [],
      rules,
      ...startingStandings(target, seats.length),
      turns: seats.map(() => 0),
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
