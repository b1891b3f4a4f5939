import { withoutOptions, type GameRecord } from '../../../core/record.js';
import type { Game } from '../../../games/game.js';
import { GameInPlay } from '../../../storage/game-in-play.js';
import { dailyGames, gamesWithSeed } from '../../../storage/history.js';
import type { Player } from '../../../storage/players/player.js';
import { seatOf } from '../../../storage/rival.js';
import type { Store } from '../../../storage/store.js';
import { withRivals, type Rival, type StoredGame } from '../../../storage/stored-game.js';
import { beginDaily, dailyDateOf, isInSameLanguage, ownDailyDateOf } from '../daily/daily-game.js';
import { asSent, replyTo } from './challenge.js';

/** Whether a game is the very one that came in a link, as it is when someone opens their own. */
export function isSameGame(record: GameRecord, rival: Rival): boolean {
  const sent = (game: GameRecord): string => JSON.stringify([asSent(game, seatOf(rival)).seats, game.moves]);
  return sent(record) === sent(rival);
}

/** A player's one attempt at the rival's game, by whichever door it was begun. */
async function findAttempt(store: Store, game: Game, rival: Rival, player?: string): Promise<StoredGame | undefined> {
  const dealOf = (record: GameRecord): string => {
    const { options } = withoutOptions(record, ['coached', ...(game.privateOptions ?? [])]);
    return JSON.stringify([record.game, record.seats.length, Object.entries(options).sort()]);
  };
  const date = dailyDateOf(rival);
  const dailies = date ? await dailyGames(store, player, date) : [];
  return (
    dailies.find(({ record }) => record.game === rival.game && isInSameLanguage(record, rival)) ??
    (await gamesWithSeed(store, player, rival.seed)).find(({ record }) => dealOf(record) === dealOf(rival))
  );
}

/** The attempt, if there is one, which from now on is compared with this rival too. */
export async function joinAttempt(
  store: Store,
  game: Game,
  rival: Rival,
  player?: string,
): Promise<StoredGame | undefined> {
  const attempt = await findAttempt(store, game, rival, player);
  if (!attempt || isSameGame(attempt.record, rival) || withRivals(attempt, [rival]) === attempt) return attempt;
  await store.changeGame(attempt.id, (stored) => withRivals(stored, [rival]));
  return withRivals(attempt, [rival]);
}

/**
 * Starts the attempt, unless another tab has done so meanwhile. A link to a daily game starts that daily game, but in
 * another language it is an ordinary challenge.
 */
export async function beginAttempt(
  store: Store,
  game: Game,
  rival: Rival,
  player: Player,
  replaces?: string,
): Promise<void> {
  const date = await ownDailyDateOf(store, game, rival, player.id);
  if (date) await beginDaily(store, game, date, player);
  if (!(await joinAttempt(store, game, rival, player.id)))
    await new GameInPlay(store, game).start(replyTo(game, rival, player.initials), {
      rival,
      players: [player.id],
      replaces,
    });
}
