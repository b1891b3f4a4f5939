import { checkOneOf, refuse } from './check.js';
import { checkRecord } from './check-record.js';
import { continues, RECORD_VERSION, type CommonOptions, type GameRecord, type Seat, type Sitter } from './record.js';
import { upgrade, type Upgrades } from './versions.js';

/** `ended` means stopped early by the player. */
export type Outcome = 'won' | 'lost' | 'drawn' | 'ended';

/** What every game's state has. A state never holds the seed, so whoever is handed one cannot foresee a throw. */
export interface GameState {
  seats: readonly Sitter[];
  /** The seat to move. */
  turn: number;
  over: boolean;
  /** One per seat, once the game is over. */
  outcomes: readonly Outcome[];
  /** The seat that gave the game up. */
  resigned?: number;
}

/** The whole contract between a game and everything else. Every function is pure. */
export interface Rules<State extends GameState = GameState> {
  game: string;
  /**
   * The lowest version that holds these options and moves. Default 1. Older copies pass over options that they do not know,
   * so anything new must raise it, and nothing else may: a low version keeps a link open to those copies.
   */
  versionFor?(options: CommonOptions, moves: readonly string[]): number;
  /** How an older record's options read today. Only `start` sees the outcome: a record is never rewritten. */
  upgrades?: Upgrades<CommonOptions>;
  /** The state before any move. Throws when the options or seats do not suit the game. */
  start(options: CommonOptions, seats: readonly Seat[]): State;
  legalMoves(state: State): string[];
  /** The state after `move`, or undefined when the move is not legal. */
  play(state: State, move: string, seed: string): State | undefined;
}

/** The computers that every version has. Any other needs version 6. */
const FIRST_LEVELS = ['easy', 'steady', 'perfect'];

function lowestVersion(
  rules: Pick<Rules, 'versionFor'>,
  { options, seats, moves }: Pick<GameRecord, 'options' | 'seats' | 'moves'>,
): number {
  const hasLater = seats.some((seat) => seat.kind === 'computer' && !FIRST_LEVELS.includes(seat.level));
  return Math.max(hasLater ? 6 : 1, rules.versionFor?.(options, moves) ?? 1);
}

/** A record with every state that it passes through: the start, then one per move. */
export interface Replayed<State extends GameState = GameState> {
  record: GameRecord;
  states: readonly State[];
}

/** Throws on an illegal record. If it goes on from `known`, only its further moves are played. */
export function replayed<State extends GameState>(
  rules: Rules<State>,
  value: unknown,
  known?: Replayed<State>,
): Replayed<State> {
  const record = checkRecord(value);
  checkOneOf('game', record.game, [rules.game]);
  const needed = lowestVersion(rules, record);
  if (record.version < needed) refuse('version', `at least ${needed} for these options and seats`, record.version);
  const deal = ({ options, seats }: GameRecord): string => JSON.stringify([options, seats]);
  const states =
    known && continues(record, known.record) && deal(record) === deal(known.record)
      ? [...known.states]
      : [rules.start(upgrade(record.options, record.version, RECORD_VERSION, rules.upgrades), record.seats)];
  for (let at = states.length - 1; at < record.moves.length; at++) {
    const [before, move] = [states[at]!, record.moves[at]!];
    const after = rules.play(before, move, record.seed);
    if (!after) {
      const why = before.over ? 'the game is already over' : 'it is not legal there';
      throw new RangeError(`moves[${at}] is ${JSON.stringify(move)}, but ${why}.`);
    }
    states.push(after);
  }
  return { record, states };
}

/** Every state that a record passes through. Throws on an illegal record. */
export function statesOf<State extends GameState>(rules: Rules<State>, record: unknown): readonly State[] {
  return replayed(rules, record).states;
}

/** The state that a record leads to. Throws on an illegal record. */
export function stateOf<State extends GameState>(rules: Rules<State>, record: unknown): State {
  return statesOf(rules, record).at(-1)!;
}

export function newRecord<Options extends CommonOptions>(
  rules: Pick<Rules, 'game' | 'versionFor'>,
  seed: string,
  options: Options,
  seats: Seat[],
): GameRecord<Options> {
  const version = lowestVersion(rules, { options, seats, moves: [] });
  return { game: rules.game, version, seed, options, seats, moves: [] };
}

/** The record with one more move, at a version that holds it. */
export function withMove(rules: Pick<Rules, 'versionFor'>, record: GameRecord, move: string): GameRecord {
  const version = Math.max(record.version, rules.versionFor?.(record.options, [move]) ?? 1);
  return { ...record, version, moves: [...record.moves, move] };
}

export function winFor(winner: number, seats: readonly Sitter[]): Outcome[] {
  return seats.map((_, seat) => (seat === winner ? 'won' : 'lost'));
}
