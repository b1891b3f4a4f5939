import { dayNumber, isDailyDate } from '../../../core/calendar.js';
import type { GameRecord } from '../../../core/record.js';
import type { Game } from '../../../games/game.js';
import { GameInPlay } from '../../../storage/game-in-play.js';
import { dailyGame } from '../../../storage/history.js';
import type { Store } from '../../../storage/store.js';

const seedOf = (game: string, date: string): string => `daily/${game}/${date}`;

/** The date whose daily game a record is, if it is one. */
export function dailyDateOf({ game, seed }: GameRecord): string | undefined {
  const date = seed.slice(seedOf(game, '').length);
  return isDailyDate(date) && seed === seedOf(game, date) ? date : undefined;
}

/** Starts a date's game, unless it has been begun already, as it may have been in another tab. */
export async function beginDaily(store: Store, game: Game, date: string, initials: string): Promise<void> {
  const kind = game.rules.game;
  const record = await game.daily(dayNumber(date), seedOf(kind, date), { kind: 'person', initials });
  if (!(await dailyGame(store, kind, date))) await new GameInPlay(store, game).start(record, { daily: date });
}
