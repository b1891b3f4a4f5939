/** Either of two people may give a dice game up, whoever's turn it is. It is never among the legal moves. */
import type { GameRecord } from './record.js';
import { winFor, type GameState } from './rules.js';

export const resignMove = (seat: number): string => `resign ${seat}`;

export const isResignation = (move = ''): boolean => /^resign [01]$/.test(move);

/** The lowest version that holds these moves. */
export const versionForResigning = (moves: readonly string[]): number => (isResignation(moves.at(-1)) ? 7 : 1);

/** Undefined unless the move is a resignation that can be made. */
export function afterResigning<State extends GameState>(state: State, move: string): State | undefined {
  const { seats, over } = state;
  if (!isResignation(move) || over || seats.length !== 2 || seats.some(({ kind }) => kind === 'computer'))
    return undefined;
  const resigned = Number(move.at(-1));
  return { ...state, over: true, outcomes: winFor(1 - resigned, seats), resigned, last: undefined };
}

/** The game as far as it was played. */
export const beforeResigning = (record: GameRecord): GameRecord =>
  isResignation(record.moves.at(-1)) ? { ...record, moves: record.moves.slice(0, -1) } : record;
