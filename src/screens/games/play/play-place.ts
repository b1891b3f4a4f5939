import type { StoredGame } from '../../../storage/stored-game.js';
import type { Place } from '../../shell/shell.js';

/** Where a game is played on. `open` is all that the player has in its slot, of which the newest needs no id. */
export function playPlace({ id, record, daily }: StoredGame, open: readonly StoredGame[]): Place {
  if (daily) return { screen: 'daily', game: record.game, detail: daily };
  return { screen: 'play', game: record.game, detail: id === open[0]?.id ? undefined : id };
}

export const byLinkPlace = ({ id, record }: StoredGame): Place => ({
  screen: 'by-link',
  game: record.game,
  detail: id,
});
