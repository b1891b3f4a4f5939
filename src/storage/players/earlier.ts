/** Up to version 4 a person was three letters in a game, or a name on a score sheet. Each becomes a player. */
import { MAX_PLAYER_NAME } from '../../core/game-logic.js';
import { initialsFor } from '../../core/initials.js';
import { tidyName } from '../../text/names.js';
import type { StoredGame } from '../stored-game.js';
import { earlierId, newPlayer, type Player } from './player.js';

const listIn = <Item>(value: Item[] | undefined): Item[] => (Array.isArray(value) ? value : []);

/** Collects them from rows that may be damaged. */
export class EarlierPlayers {
  #found = new Map<string, Player>();

  get all(): Player[] {
    return [...this.#found.values()];
  }

  #add(text: unknown, isName: boolean): void {
    if (typeof text !== 'string' || !tidyName(text)) return;
    const id = earlierId(text);
    const name = isName ? [...tidyName(text)].slice(0, MAX_PLAYER_NAME).join('') : '';
    if (!this.#found.has(id) || this.#found.get(id)!.name < name)
      this.#found.set(id, newPlayer(id, 0, { initials: initialsFor(text), name }));
  }

  addInitials(list: unknown): void {
    for (const initials of listIn(list as unknown[])) this.#add(initials, false);
  }

  addGames(games: readonly Partial<StoredGame>[]): void {
    const given = games.flatMap(({ players, results }) => (players ? [] : listIn(results)));
    this.addInitials([...new Set(given.map((result) => result?.initials))]);
  }

  addSheets(sheets: readonly object[]): void {
    for (const { ids, players, steps } of sheets as { ids?: unknown; players?: unknown[]; steps?: unknown[][] }[]) {
      const joins = listIn(steps).filter((step) => step?.[0] === 'join' && step.length === 2);
      for (const name of [...(ids ? [] : listIn(players)), ...joins.map((step) => step[1])]) this.#add(name, true);
    }
  }
}
