/** How well a daily game was played, beside how its player usually plays. */
import { sum } from '../../../core/numbers.js';
import type { Game } from '../../../games/game.js';
import { latestGames } from '../../../storage/history.js';
import type { Players } from '../../../storage/players/players.js';
import type { Store } from '../../../storage/store.js';
import type { StoredGame } from '../../../storage/stored-game.js';
import type { Waiting } from '../../../ui/wait.js';
import * as m from '../../../text/areas/play.js';
import { isUnaided, skillIn } from '../review/skill.js';

const [FEWEST_GAMES, MOST_GAMES] = [3, 10];
/** Accuracy this near the usual is the same. */
const NEAR = 2;

/** The mean over the player's games of the same kind before this one. It leaves out any with help, or that would need a solve. */
export async function usualBefore(
  stored: StoredGame,
  game: Game,
  store: Store,
  players: Players,
  waiting: Waiting,
): Promise<number | undefined> {
  const seatIn = (other: StoredGame): number | undefined =>
    players.resultsOf(other).find((result) => result.player === players.inGame(stored)[0] && isUnaided(result))?.seat;
  const counts = (other: StoredGame): boolean =>
    other.endedAt! < stored.endedAt! && seatIn(other) !== undefined && !game.needsSolving?.(other.record);
  const marks: number[] = [];
  for (const other of await latestGames(store, stored.record.game, MOST_GAMES, counts)) {
    const { accuracy } = await skillIn(store, other, seatIn(other)!, waiting);
    if (accuracy !== undefined) marks.push(accuracy);
  }
  return marks.length < FEWEST_GAMES ? undefined : Math.round(sum(marks) / marks.length);
}

export function againstUsual(accuracy: number, usual: number): string {
  if (Math.abs(accuracy - usual) <= NEAR) return m.accuracyAboutUsual({ usual });
  return accuracy > usual ? m.accuracyAboveUsual({ usual }) : m.accuracyBelowUsual({ usual });
}
