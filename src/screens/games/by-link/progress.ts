/** How far a game by link has got, and what each person has been told of it. */
import type { GameState } from '../../../core/rules.js';
import type { StoredGame } from '../../../storage/stored-game.js';

/** Who made the last move, if anyone has. */
export const lastMover = (states: readonly GameState[]): number | undefined =>
  states.at(-1)!.resigned ?? states.at(-2)?.turn;

const isUntold = ({ told = -1, record }: StoredGame): boolean => told < record.moves.length;

/** Whether the friend has moved since the table last showed it. */
export const hasNews = (stored: StoredGame, states: readonly GameState[]): boolean =>
  isUntold(stored) && lastMover(states) === 1 - stored.ownSeat!;

/** Whether the friend is waiting for a link that has not been made. */
export function isUnsent(stored: StoredGame, states: readonly GameState[]): boolean {
  const { over, turn } = states.at(-1)!;
  return isUntold(stored) && !hasNews(stored, states) && (over || turn !== stored.ownSeat);
}

/** How many moves the table opens on: all but the friend's last turn, if that is news. */
export function movesToShow(stored: StoredGame, states: readonly GameState[]): number {
  const { told = 0, ownSeat, record } = stored;
  if (!hasNews(stored, states) || states.at(-1)!.resigned !== undefined) return record.moves.length;
  return Math.max(told, states.slice(0, -1).findLastIndex(({ turn }) => turn === ownSeat) + 1);
}

export const isPutAway = ({ putAway, record }: StoredGame): boolean => putAway === record.moves.length;
