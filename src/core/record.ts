import { checkList, checkObject, checkOneOf, checkText, checkWhole, refuse } from './check.js';
import { areInitials } from './initials.js';
import { refuseNewer } from './versions.js';

export const LEVELS = ['easy', 'steady', 'perfect'] as const;
export type Level = (typeof LEVELS)[number];

export type Seat = { kind: 'person'; initials?: string } | { kind: 'computer'; level: Level };

export interface CommonOptions {
  /** The coach was on at some point. It changes no rule. */
  coached?: boolean;
}

/** A whole game, as plain JSON. Everything else is derived from it. */
export interface GameRecord<Options extends CommonOptions = CommonOptions> {
  game: string;
  version: number;
  seed: string;
  options: Options;
  seats: Seat[];
  moves: string[];
}

/** The highest version that this release can replay. A record carries the lowest that holds it: see `Rules`. */
export const RECORD_VERSION = 5;
export const MAX_SEED_LENGTH = 200;
export const MAX_SEATS = 6;
const MAX_MOVES = 20_000;
const MAX_MOVE_LENGTH = 250;

function checkSeat(field: string, value: unknown): Seat {
  const { kind, initials, level } = checkObject(field, value);
  if (checkOneOf(`${field}.kind`, kind, ['person', 'computer']) === 'computer') {
    return { kind: 'computer', level: checkOneOf(`${field}.level`, level, LEVELS) };
  }
  if (initials === undefined) return { kind: 'person' };
  if (typeof initials !== 'string' || !areInitials(initials)) {
    refuse(`${field}.initials`, 'three upper-case letters', initials);
  }
  return { kind: 'person', initials };
}

export function isNewerRecord(value: unknown): boolean {
  const version = (value as Partial<GameRecord> | undefined)?.version;
  return Number.isInteger(version) && version! > RECORD_VERSION;
}

/** Checks the shape that all games share and returns a copy. A game's rules check the rest. */
export function checkRecord(value: unknown): GameRecord {
  const record = checkObject('record', value);
  const version = checkWhole('version', record.version, 1, Infinity);
  // Before anything else, since a later version may have any shape.
  refuseNewer(version, RECORD_VERSION);
  const options = checkObject('options', record.options);
  if (options.coached !== undefined) checkOneOf('options.coached', options.coached, [true, false]);
  return {
    game: checkText('game', record.game, 40),
    version,
    seed: checkText('seed', record.seed, MAX_SEED_LENGTH),
    options: JSON.parse(JSON.stringify(options)) as CommonOptions,
    seats: checkList('seats', record.seats, 1, MAX_SEATS).map((seat, at) => checkSeat(`seats[${at}]`, seat)),
    moves: checkList('moves', record.moves, 0, MAX_MOVES).map((move, at) =>
      checkText(`moves[${at}]`, move, MAX_MOVE_LENGTH),
    ),
  };
}

/** Whether `later` is the same game as `earlier`, at the same move or further on. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  return later.seed === earlier.seed && earlier.moves.every((move, at) => later.moves[at] === move);
}

/** The same record without some of its options. */
export function withoutOptions<Given extends GameRecord>(record: Given, names: readonly string[]): Given {
  const options = Object.entries(record.options).filter(([name]) => !names.includes(name));
  return { ...record, options: Object.fromEntries(options) };
}
