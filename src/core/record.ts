/** The regulars, by how they play, weakest first. */
export const LEVELS = ['dreamy', 'reckless', 'timid', 'stubborn', 'chaser', 'easy', 'steady', 'perfect'] as const;
export type Level = (typeof LEVELS)[number];

export type Seat = { kind: 'person'; initials?: string } | { kind: 'computer'; level: Level };

/** A seat as one table shows it. `far` is a person whose moves come from elsewhere, and is never in a record. */
export type Sitter = Seat | { kind: 'far'; initials: string };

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
export const RECORD_VERSION = 7;
export const MAX_SEED_LENGTH = 200;
export const MAX_SEATS = 6;

export function isNewerRecord(value: unknown): boolean {
  const version = (value as Partial<GameRecord> | undefined)?.version;
  return Number.isInteger(version) && version! > RECORD_VERSION;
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
