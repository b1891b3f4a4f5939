import { type GameRecord } from '../core/record.js';
import type { StoredGame } from './stored-game.js';

/** A slot holds the games that can be continued. Each kind of game has one, and each date's daily game. */
export function slotOf(game: string, daily?: string): string {
  return daily ? `${game}/${daily}` : game;
}

/** The slot of all the ladder's games. Their seeds are this, a table's id and something fresh, with slashes between. */
export const LADDER = 'ladder';

/** The id of the ladder's table that a game was played at, if it was. */
export function ladderTableOf({ seed }: GameRecord): string | undefined {
  const [kind, table] = seed.split('/');
  return kind === LADDER ? table : undefined;
}

/** The slot of all games by link. */
export const BY_LINK = 'by-link';

export const slotFor = ({ record, daily, ownSeat }: Pick<StoredGame, 'record' | 'daily' | 'ownSeat'>): string =>
  ownSeat !== undefined ? BY_LINK : ladderTableOf(record) ? LADDER : slotOf(record.game, daily);
