import { withoutOptions, type GameRecord } from '../../../core/record.js';
import type { Game } from '../../../games/game.js';
import { GameInPlay } from '../../../storage/game-in-play.js';
import { dailyGame, gamesWithSeed } from '../../../storage/history.js';
import type { Store } from '../../../storage/store.js';
import { withRivals, type Rival, type StoredGame } from '../../../storage/stored-game.js';
import { beginDaily, dailyDateOf } from '../daily/daily-game.js';
import { replyTo } from './challenge.js';

/** Whether two records of one deal are the very same game, as they are when someone opens their own link. */
export function isSameGame(a: GameRecord, b: GameRecord): boolean {
  return JSON.stringify([a.seats, a.moves]) === JSON.stringify([b.seats, b.moves]);
}

/** This device's one attempt at the rival's game, by whichever door it was begun. */
async function findAttempt(store: Store, game: Game, rival: Rival): Promise<StoredGame | undefined> {
  const dealOf = (record: GameRecord): string => {
    const { options } = withoutOptions(record, ['coached', ...(game.privateOptions ?? [])]);
    return JSON.stringify([record.game, record.seats.length, Object.entries(options).sort()]);
  };
  const date = dailyDateOf(rival);
  const daily = date && (await dailyGame(store, rival.game, date));
  return daily || (await gamesWithSeed(store, rival.seed)).find(({ record }) => dealOf(record) === dealOf(rival));
}

/** The attempt, if there is one, which from now on is compared with this rival too. */
export async function joinAttempt(store: Store, game: Game, rival: Rival): Promise<StoredGame | undefined> {
  const attempt = await findAttempt(store, game, rival);
  if (!attempt || isSameGame(attempt.record, rival) || withRivals(attempt, [rival]) === attempt) return attempt;
  await store.addRival(attempt.id, rival);
  return withRivals(attempt, [rival]);
}

/** Starts the attempt, unless another tab has done so meanwhile. A link to a daily game starts that daily game. */
export async function beginAttempt(store: Store, game: Game, rival: Rival, initials: string): Promise<void> {
  const date = dailyDateOf(rival);
  if (date) await beginDaily(store, game, date, initials);
  if (!(await joinAttempt(store, game, rival)))
    await new GameInPlay(store, game).start(replyTo(game, rival, initials), { rival });
}
