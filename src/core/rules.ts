import { checkOneOf } from './check.js';
import { checkRecord, type CommonOptions, type GameRecord, type Seat } from './record.js';

/** `ended` means stopped early by the player. */
export type Outcome = 'won' | 'lost' | 'drawn' | 'ended';

/** What every game's state has. A state never holds the seed, so whoever is handed one cannot foresee a throw. */
export interface GameState {
  seats: readonly Seat[];
  /** The seat to move. */
  turn: number;
  over: boolean;
  /** One per seat, once the game is over. */
  outcomes: readonly Outcome[];
}

/** The whole contract between a game and everything else. All three functions are pure. */
export interface Rules<State extends GameState = GameState> {
  game: string;
  version: number;
  /** The state before any move. Throws when the options or seats do not suit the game. */
  start(options: CommonOptions, seats: readonly Seat[]): State;
  legalMoves(state: State): string[];
  /** The state after `move`, or undefined when the move is not legal. */
  play(state: State, move: string, seed: string): State | undefined;
}

/** Every state that a record passes through: the start, then one per move. Throws on an illegal record. */
export function statesOf<State extends GameState>(rules: Rules<State>, value: unknown): State[] {
  const record = checkRecord(value);
  checkOneOf('game', record.game, [rules.game]);
  if (record.version > rules.version) {
    throw new RangeError(`version is ${record.version}: this record was made by a newer Parlour.`);
  }
  checkOneOf('version', record.version, [rules.version]);
  const states = [rules.start(record.options, record.seats)];
  record.moves.forEach((move, at) => {
    const before = states[at]!;
    const after = rules.play(before, move, record.seed);
    if (!after) {
      const why = before.over ? 'the game is already over' : 'it is not legal there';
      throw new RangeError(`moves[${at}] is ${JSON.stringify(move)}, but ${why}.`);
    }
    states.push(after);
  });
  return states;
}

/** The state that a record leads to. Throws on an illegal record. */
export function stateOf<State extends GameState>(rules: Rules<State>, record: unknown): State {
  return statesOf(rules, record).at(-1)!;
}

export function newRecord<Options extends CommonOptions>(
  rules: Pick<Rules, 'game' | 'version'>,
  seed: string,
  options: Options,
  seats: Seat[],
): GameRecord<Options> {
  return { game: rules.game, version: rules.version, seed, options, seats, moves: [] };
}

export function winFor(winner: number, seats: readonly Seat[]): Outcome[] {
  return seats.map((_, seat) => (seat === winner ? 'won' : 'lost'));
}
