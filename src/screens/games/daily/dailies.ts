import { dayNumber, streakOf } from '../../../core/calendar.js';
import { groupBy } from '../../../core/group-by.js';
import { cardOf } from '../../../games/catalogue.js';
import { allDailies, attemptsIn } from '../../../storage/history.js';
import { playersIn, type Players } from '../../../storage/players/players.js';
import type { Store } from '../../../storage/store.js';
import { localDate, type StoredGame } from '../../../storage/stored-game.js';

/** One player's daily games and streak. */
export interface Dailies {
  today: string;
  games: StoredGame[];
  /** The dates that count toward the streak. */
  kept: Set<string>;
  streak: number;
}

/** A game keeps the streak when it was begun on its own date, whenever it ended, unless it was left with no move. */
export function keepsStreak({ endedAt, day, daily, record }: StoredGame): boolean {
  const { nonMoves = [] } = cardOf(record.game) ?? {};
  return endedAt !== undefined && day === daily && record.moves.some((move) => !nonMoves.includes(move));
}

/** Before it had players, a device had one streak. It stays whole, with whoever played most of it. */
function inheritedDays(dailies: StoredGame[], players: Players, player: string): string[] {
  const shared = dailies.filter((game) => !game.players && keepsStreak(game));
  const days = shared.map(({ day }) => day).sort();
  if (days.length === 0) return [];
  const before = dayNumber(days.at(-1)!) - streakOf(days, days.at(-1)!);
  const run = shared.filter(({ day }) => dayNumber(day) > before);
  const shares = [...groupBy(run, (game) => players.inGame(game)[0]!)];
  const [heir] = shares.sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || (a < b ? -1 : 1))[0]!;
  return heir === player ? run.map(({ day }) => day) : [];
}

/** By default, of whoever is playing. */
export async function dailiesOf(store: Store, player?: string): Promise<Dailies> {
  const [players, all] = await Promise.all([playersIn(store), allDailies(store)]);
  const [id, today] = [player ? players.idOf(player) : players.me?.id, localDate()];
  const own = all.filter(players.gamesOf(id));
  const kept = [...own.filter(keepsStreak).map(({ day }) => day), ...(id ? inheritedDays(all, players, id) : [])];
  return { today, games: attemptsIn(own), kept: new Set(kept), streak: streakOf(kept, today) };
}
