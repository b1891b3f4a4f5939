import { checkList, checkOneOf, checkWhole, refuse } from '../../../core/check.js';
import { throwDice, throwWeighted } from '../../../core/dice.js';
import { addAt } from '../../../core/numbers.js';
import { LEVELS, MAX_SEATS, type CommonOptions, type Level, type Seat } from '../../../core/record.js';
import { afterResigning, versionForResigning } from '../../../core/resigning.js';
import { winFor, type GameState, type Rules } from '../../../core/rules.js';
import { checkRules, rulesOf, type HouseRules, type RecordedRules } from './house-rules.js';
import { checkSet, checkTakesLoaded, dieOfKind, FACES_AND_WILD, hasLoaded, kindOf, type Sets } from './loaded.js';
import { playsFrom, type Hand, type Play } from './plays.js';
import { DICE, keepsOf } from './scoring.js';
import { afterTurn, leastFor, penaltyFor, startingStandings, winnerOf, type Standings } from './standings.js';

export const TARGETS = { min: 1000, max: 10_000, step: 500 } as const;
export const TARGET_CHOICES = Array.from(
  { length: (TARGETS.max - TARGETS.min) / TARGETS.step + 1 },
  (_, at) => TARGETS.min + at * TARGETS.step,
);

/** Only a game of two, with no penalty, has an exact chance of winning. */
export function isSolvable(rules: HouseRules, seats: number): boolean {
  return seats === 2 && rules.bustPenalty === 0;
}

/** The win tables of `classic` and `tavern` with ordinary dice come with the app. Any other must be solved. */
export function hasShippedTable({ rules, loaded }: Pick<ThrowSixOptions, 'rules' | 'loaded'>): boolean {
  return !(rules instanceof Object) && !loaded;
}

/** Whether a computer in this game will need a win table that is not shipped. */
export function wantsSolving(state: ThrowSixState): boolean {
  const hasPerfect = state.seats.some((seat) => seat.kind === 'computer' && seat.level === 'perfect');
  return hasPerfect && !hasShippedTable(state);
}

/** `perfect` needs that exact chance. */
export function levelsFor(rules: HouseRules, seats: number): readonly Level[] {
  return isSolvable(rules, seats) ? LEVELS : LEVELS.filter((level) => level !== 'perfect');
}

export interface ThrowSixOptions extends CommonOptions {
  rules: RecordedRules;
  target: number;
  /** The seat that starts. Default 0. */
  first?: number;
  /** Each seat's dice. Default: ordinary ones. */
  loaded?: Sets;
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
  /** For a seat with loaded dice: the place in its set of each die that lies aside, and of each that was thrown. */
  places?: { aside: readonly number[]; thrown: readonly number[] };
}

export interface ThrowSixState extends GameState, Standings {
  rules: RecordedRules;
  loaded?: Sets;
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

/** The dice that the seat to move has on the table, unless its set is ordinary. */
export function handOf({ loaded, turn, throws, last }: ThrowSixState): Hand | undefined {
  if (!loaded || !hasLoaded(loaded[turn]!)) return undefined;
  return { set: loaded[turn]!, places: throws > 0 ? last!.places!.thrown : [] };
}

function throwFor({ dice, loaded }: Play, { turn, turns, throws }: ThrowSixState, seed: string): number[] {
  const key = { seat: turn, turn: turns[turn]!, throw: throws };
  if (!loaded) return throwDice(seed, key, dice);
  // In lowest terms, so that dice which are equal also fall alike.
  const weights = loaded.dice.map((die) => dieOfKind(kindOf(die)));
  return loaded.thrown.map((place, at) => FACES_AND_WILD[throwWeighted(seed, key, place, weights[at]!)]!);
}

function afterPlay(state: ThrowSixState, play: Play, seed: string): ThrowSixState {
  const { keep, dice, loaded } = play;
  const [points, thrown] = [state.inHand + keep.points, dice > 0 ? throwFor(play, state, seed) : []];
  const result = dice === 0 ? 'banked' : keepsOf(rulesOf(state.rules), thrown).length === 0 ? 'bust' : 'thrown';
  const aside = dice === DICE ? [] : [...state.last!.aside, ...keep.faces];
  const last: ThrowSixEvent = { seat: state.turn, result, kept: keep.faces, aside, thrown, points };
  if (loaded)
    last.places = { aside: dice === DICE ? [] : [...state.last!.places!.aside, ...loaded.kept], thrown: loaded.thrown };
  if (result !== 'thrown') return endTurn(state, last);
  return { ...state, throws: state.throws + 1, inHand: points, dice: thrown, last };
}

/** Loaded dice can have dozens of plays, and the table asks for them at every tap. */
const loadedPlays = new WeakMap<ThrowSixState, readonly Play[]>();

export function playsOf(state: ThrowSixState): readonly Play[] {
  if (state.over) return [];
  const rules = rulesOf(state.rules);
  const hand = handOf(state);
  const known = hand && loadedPlays.get(state);
  const plays = known ?? playsFrom(rules, state.dice, state.inHand, leastFor(rules, state, state.turn), hand);
  if (hand) loadedPlays.set(state, plays);
  return plays;
}

function checkLoaded(value: unknown, rules: HouseRules, seats: readonly Seat[]): Sets {
  checkTakesLoaded('options.rules', rules, seats.length);
  if (!Array.isArray(value) || value.length !== 2) refuse('options.loaded', 'a set of dice for each seat', value);
  return [checkSet('options.loaded[0]', value[0]), checkSet('options.loaded[1]', value[1])];
}

function checkRecorded(rules: unknown): RecordedRules {
  return rules instanceof Object
    ? checkRules('options.rules', rules)
    : checkOneOf('options.rules', rules, ['classic', 'tavern'] as const);
}

/**
 * Moves: `throw` opens a turn; `115 throw` and `115 stand` set those faces aside and go on or bank. With loaded dice a
 * letter says which die shows each face, as in `1a5d throw`.
 */
export const throwSixRules: Rules<ThrowSixState> = {
  game: 'throw-six',
  versionFor: ({ rules, loaded }: Partial<ThrowSixOptions>, moves) =>
    Math.max(versionForResigning(moves), loaded !== undefined ? 5 : rules instanceof Object ? 2 : 1),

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
      ...(options.loaded !== undefined && { loaded: checkLoaded(options.loaded, rulesOf(rules), seats) }),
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
    return play ? afterPlay(state, play, seed) : afterResigning({ ...state, throws: 0, inHand: 0, dice: [] }, move);
  },
};
