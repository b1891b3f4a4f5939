import type { GameRecord } from '../core/record.js';
import { resultsOf } from '../core/results.js';
import { statesOf, type GameState, type Rules } from '../core/rules.js';
import type { Game } from '../games/game.js';
import type { Store } from '../storage/store.js';
import { localDate, tableOf, type StoredGame } from '../storage/stored-game.js';
import { freshSeed } from '../ui/seed.js';

/** A stored game brought up to date with its record. */
export function advanced(game: Game, stored: Omit<StoredGame, 'record' | 'results'>, record: GameRecord): StoredGame {
  const states = statesOf(game.rules, record);
  const ending = states.at(-1)!.over && { endedAt: Date.now() };
  return { ...stored, record, results: resultsOf(game.scoring, states, record), ...ending };
}

export function begun(game: Game, record: GameRecord, more: Pick<StoredGame, 'setup' | 'daily' | 'rival'>): StoredGame {
  const table = tableOf(record.game, more.daily);
  return advanced(game, { id: freshSeed(), startedAt: Date.now(), day: localDate(), table, ...more }, record);
}

/** Every state of a stored game. One that does not replay is set aside. */
export async function soundStates<State extends GameState>(
  rules: Rules<State>,
  stored: StoredGame,
  store: Store,
): Promise<State[] | undefined> {
  try {
    return statesOf(rules, stored.record);
  } catch {
    // A newer Parlour in another tab may have written it, and then it is not damaged.
    if (!(stored.record.version > rules.version)) await store.setGameAside(stored.id);
    return undefined;
  }
}

export async function soundState(game: Game, stored: StoredGame, store: Store): Promise<GameState | undefined> {
  return (await soundStates(game.rules, stored, store))?.at(-1);
}
