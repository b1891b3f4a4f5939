import type { GameRecord } from './record.js';
import type { Scoring } from './results.js';
import type { GameState, Rules } from './rules.js';

/** Something that a player has made and named, such as a word list. Its other fields are its game's business. */
export interface Saved {
  id: string;
  name: string;
  editedAt: number;
  /** The fingerprints of what it was before each edit, oldest first. They tell a later edit whatever the clocks said. */
  earlier?: string[];
  /** In place of `earlier`, where a merge found the same contents in several: each one's first id and `earlier`. */
  pasts?: string[][];
  /** Tells it from others of its name that a merge kept beside it. It is counted from 1 when read, and never stored. */
  copy?: number;
}

/** Games that are played as one, such as the words of a list. They are kept here, and not among the other games. */
export interface SavedRun extends Saved {
  /** All that has happened, corrections too. They only grow. */
  steps: unknown[][];
  /** What it goes through, once or more. */
  entries: unknown[];
  /** The id of whoever plays it. Teams have none. */
  player?: string;
  startedAt: number;
  /** The time of the step that ends it, kept here for the database's index. */
  endedAt?: number;
}

export const MAX_NAME_LENGTH = 80;
/** A pupil's and a team's too. */
export const MAX_PLAYER_NAME = 40;
/** A player's id may be made from a name. */
export const MAX_PLAYER_ID = 1000;

/** The stores of the database that hold such things. */
export const SAVED_KINDS = ['lists', 'rules', 'sheets', 'runs', 'lessons', 'handIns', 'classes'] as const;
export type SavedKind = (typeof SAVED_KINDS)[number];

/** All of a game that has no DOM: what the engine, the store and backups need. */
export interface GameLogic<State extends GameState = GameState> {
  rules: Rules<State>;
  scoring: Scoring<State>;
  /** The game's columns in the history CSV. Each is filled from a result's figure of that name, or by `csvCells`. */
  csvColumns: readonly string[];
  csvCells?(record: GameRecord): Record<string, string>;
  /** For each kind of thing that is saved for this game: a checked copy of its own fields. Throws on a bad one. */
  checkSaved?: Partial<Record<SavedKind, (item: Record<string, unknown>) => object>>;
  /** For each setting of the game's own, by key: what two devices' values become. */
  mergeSettings?: Record<string, (stored: unknown, incoming: unknown) => unknown>;
}
