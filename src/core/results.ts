import type { GameRecord } from './record.js';
import type { GameState, Outcome } from './rules.js';
import { sum } from './numbers.js';
import type { Figure } from './wording.js';

/** How one game went for one person. Derived from the record, and stored so that statistics need no replay. */
export interface Result {
  seat: number;
  initials: string;
  outcome: Outcome;
  /** What was played against, such as a computer level or a difficulty. */
  level: string;
  figures: Record<string, number>;
  /** Help that was taken: `coached`, `clue`. */
  marks: string[];
  entry?: Entry;
}

/**
 * A claim on a scoreboard. A `rank` board lists games, lowest numbers first. A `runCost` board lists players by
 * their longest run of wins, and then by the lowest cost summed over that run.
 */
export type Entry = { board: string; rank: number[] } | { board: string; runCost: number };

/** What a game tells the scoreboard and the statistics about itself. */
export interface Scoring<State extends GameState = GameState> {
  /** The game's own part of one seat's result. `states` may stop short of the end. */
  score(states: readonly State[], seat: number, record: GameRecord): Omit<Result, 'seat' | 'initials' | 'outcome'>;
  boardName(board: string): string;
  /** Headings by figure. A run board has the figures `run` and `cost`. */
  columns(board: string): Record<string, string>;
  /** One line on one result, with no spoiler in it. */
  summary(result: Result): string;
  /** What matters in this game, over many results. */
  statistics(results: readonly Result[]): Figure[];
  bests(results: readonly Result[]): Figure[];
  /** The figure whose spread is charted, in bars this wide. */
  spread: { figure: string; label: string; width: number; bars: number };
  /** The dice that led to this state, and whether they were a bust in a game that has busts. */
  lastThrow?(state: State): { seat: number; dice: readonly number[]; bust?: boolean } | undefined;
}

/** One result per person. A game that stops short of its end counts as ended early. */
export function resultsOf<State extends GameState>(
  scoring: Scoring<State>,
  states: readonly State[],
  record: GameRecord,
): Result[] {
  return record.seats.flatMap((sitter, seat) => {
    if (sitter.kind !== 'person') return [];
    const { marks, ...scored } = scoring.score(states, seat, record);
    const outcome = states.at(-1)!.outcomes[seat] ?? 'ended';
    const allMarks = record.options.coached ? ['coached', ...marks] : marks;
    return [{ seat, initials: sitter.initials ?? '', outcome, marks: allMarks, ...scored }];
  });
}

export function valuesOf(results: readonly Result[], figure: string): number[] {
  return results.flatMap((result) => result.figures[figure] ?? []);
}

export function winsIn(results: readonly Result[]): Result[] {
  return results.filter((result) => result.outcome === 'won');
}

const NONE = '–';

export function average(values: readonly number[]): string {
  return values.length > 0 ? (sum(values) / values.length).toFixed(1) : NONE;
}

export function most(values: readonly number[]): number | string {
  return values.length > 0 ? values.reduce((a, b) => Math.max(a, b)) : NONE;
}

export function fewest(values: readonly number[]): number | string {
  return values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : NONE;
}
