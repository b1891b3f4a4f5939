import { dayNumber, isDailyDate } from '../../../core/calendar.js';
import type { GameRecord } from '../../../core/record.js';
import type { Game } from '../../../games/game.js';
import { GameInPlay } from '../../../storage/game-in-play.js';
import { dailyGames } from '../../../storage/history.js';
import type { Player } from '../../../storage/players/player.js';
import type { Store } from '../../../storage/store.js';

const seedOf = (game: string, date: string): string => `daily/${game}/${date}`;

/** The date whose daily game a record is, if it is one. */
export function dailyDateOf({ game, seed }: GameRecord): string | undefined {
  const date = seed.slice(seedOf(game, '').length);
  return isDailyDate(date) && seed === seedOf(game, date) ? date : undefined;
}

const languageOf = ({ options }: GameRecord): unknown => (options as { language?: string }).language;

/** A date has a word for each language. */
export const isInSameLanguage = (a: GameRecord, b: GameRecord): boolean => languageOf(a) === languageOf(b);

/** The date of a daily game that is this player's too: in the language of their attempt, or of the one they would get. */
export async function ownDailyDateOf(
  store: Store,
  game: Game,
  record: GameRecord,
  player?: string,
): Promise<string | undefined> {
  const date = dailyDateOf(record);
  if (!date) return undefined;
  const [dealt, attempts] = await Promise.all([
    game.daily(dayNumber(date), record.seed, { kind: 'person' }),
    dailyGames(store, player, date),
  ]);
  const own = attempts.find((each) => each.record.game === record.game)?.record ?? dealt;
  return isInSameLanguage(own, record) ? date : undefined;
}

/** Starts a player's attempt at a date's game, unless it has been begun already, as it may have been in another tab. */
export async function beginDaily(store: Store, game: Game, date: string, { id, initials }: Player): Promise<void> {
  const kind = game.rules.game;
  const record = await game.daily(dayNumber(date), seedOf(kind, date), { kind: 'person', initials });
  const isBegun = (await dailyGames(store, id, date)).some((each) => each.record.game === kind);
  if (!isBegun) await new GameInPlay(store, game).start(record, { daily: date, players: [id] });
}
