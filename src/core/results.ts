import { compareLists } from './compare.js';
import type { GameRecord } from './record.js';
import type { GameState, Outcome, Replayed } from './rules.js';

/** Help that was taken, or an ending that was not played out. */
export type Mark = 'coached' | 'clue' | 'resignation';

/** How one game went for one person. Derived from the record, and stored so that statistics need no replay. */
export interface Result {
  seat: number;
  initials: string;
  outcome: Outcome;
  /** The game stops short of its end, with no move that ended it. Its outcome is `ended`. */
  abandoned?: true;
  /** The person has no seat and made no move, like one who hid a word. `seat` is that of who played against them. */
  aside?: true;
  /** The id of what was played against, such as a computer level or a difficulty. */
  level: string;
  figures: Record<string, number>;
  marks: Mark[];
  entry?: Entry;
}

/** With the id of the player whose it is. */
export type OwnedResult = Result & { player: string };

/**
 * A claim on the scoreboard whose id is `board`. With `rank` it lists games, lowest numbers first. With `runCost`, players by
 * their longest run of wins, and then by the lowest cost summed over that run.
 */
export type Entry = { board: string; rank: number[] } | { board: string; runCost: number };

/** What a game tells the scoreboard and the statistics about itself. */
export interface Scoring<State extends GameState = GameState> {
  /** The game's own part of one seat's result. `states` may stop short of the end. */
  score(states: readonly State[], seat: number, record: GameRecord): Omit<Result, 'seat' | 'initials' | 'outcome'>;
  /** The scoreboard that a game was played for, whether or not it earned a place. Default: that of its level. */
  boardOf?(record: GameRecord, level: string): string;
  /** Those of people who have no seat. */
  asides?(state: State, record: GameRecord): Result[];
  /** Orders the results of one deal, lowest numbers first. */
  standing(result: Result): number[];
  /** The dice that led to this state. */
  lastThrow?(state: State): Throw | undefined;
}

export interface Throw {
  seat: number;
  dice: readonly number[];
  /** For each die, where some may be loaded. */
  weights?: readonly (readonly number[])[];
  /** In a game that has busts. */
  bust?: { happened: boolean; chance: number };
}

/**
 * One result per person or, with `only`, that of the person in that place among them. A game that stops short of its
 * end counts as ended early.
 */
export function resultsOf<State extends GameState>(
  scoring: Scoring<State>,
  { record, states }: Replayed<State>,
  only?: number,
): Result[] {
  const state = states.at(-1)!;
  const seated = record.seats.flatMap((sitter, seat): Result[] => {
    if (sitter.kind !== 'person') return [];
    const { marks, ...scored } = scoring.score(states, seat, record);
    const outcome = state.outcomes[seat] ?? 'ended';
    const allMarks: Mark[] = record.options.coached ? ['coached', ...marks] : [...marks];
    if (state.resigned !== undefined) allMarks.push('resignation');
    return [
      {
        seat,
        initials: sitter.initials ?? '',
        outcome,
        ...(!state.over && { abandoned: true as const }),
        marks: allMarks,
        ...scored,
      },
    ];
  });
  const asides = scoring.asides?.(state, record) ?? [];
  if (only !== undefined) return [...seated, ...asides].slice(only, only + 1);
  return [...seated, ...asides.filter(({ outcome }) => outcome !== 'ended')];
}

/** The result that stands for a game which several people played: the winner's, or else the first person's. */
export function bestOf<Each extends Result>(results: readonly Each[]): Each {
  return results.find(({ outcome }) => outcome === 'won') ?? results[0]!;
}

export function valuesOf(results: readonly Result[], figure: string): number[] {
  return results.flatMap((result) => result.figures[figure] ?? []);
}

export function winsIn(results: readonly Result[]): Result[] {
  return results.filter((result) => result.outcome === 'won');
}

/** For a standing. Giving up comes last. */
export const OUTCOME_PLACES: Record<Outcome, number> = { won: 0, drawn: 1, lost: 2, ended: 3 };

/** Negative when `a` did better than `b` on the same deal, and 0 when neither did. */
export function compareResults(scoring: Scoring, a: Result, b: Result): number {
  return compareLists(scoring.standing(a), scoring.standing(b));
}
