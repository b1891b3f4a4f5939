/** How far one player has climbed. All of it is derived from their games. */
import { groupBy } from '../../../core/group-by.js';
import type { Die } from '../../../games/throw-six/logic/loaded.js';
import { ladderGames } from '../../../storage/history.js';
import { playersIn, type Players } from '../../../storage/players/players.js';
import type { Store } from '../../../storage/store.js';
import { ladderTableOf } from '../../../storage/slots.js';
import { isUnfinished, newestFirst, type StoredGame } from '../../../storage/stored-game.js';
import * as m from '../../../text/areas/ladder.js';
import { prizeAt, TABLES, type Table } from './tables.js';

export const isWin = ({ results }: StoredGame): boolean => results[0]!.outcome === 'won';

export class Climb {
  #byTable: Map<string, StoredGame[]>;

  /** `games` are the player's on the ladder, newest first. */
  constructor(readonly games: readonly StoredGame[]) {
    this.#byTable = groupBy(games, ({ record }) => ladderTableOf(record)!);
  }

  gamesAt({ id }: Table): StoredGame[] {
    return this.#byTable.get(id) ?? [];
  }

  hasWon = (table: Table): boolean => this.gamesAt(table).some(isWin);

  /** A win opens the next table. One that has been played stays open, whatever becomes of the player's other games. */
  isOpen(table: Table): boolean {
    const before = TABLES[TABLES.indexOf(table) - 1];
    return !before || this.hasWon(before) || this.gamesAt(table).length > 0;
  }

  unfinishedAt(table: Table): StoredGame | undefined {
    return this.gamesAt(table).find(isUnfinished);
  }

  /** Nothing once all are won. */
  get next(): Table | undefined {
    return TABLES.find((table) => !this.hasWon(table));
  }

  get bag(): Die[] {
    return TABLES.filter(this.hasWon)
      .map(prizeAt)
      .filter((die) => !!die);
  }
}

export async function climbOf(store: Store, players: Players, player?: string): Promise<Climb> {
  return new Climb((await ladderGames(store)).filter(players.gamesOf(player)).sort(newestFirst));
}

/** For the title screen. Nothing before a first game. */
export async function climbInWords(store: Store): Promise<string | undefined> {
  const { games, next } = await climbOf(store, await playersIn(store));
  if (games.length === 0) return undefined;
  return next ? m.nextTableOf({ place: TABLES.indexOf(next) + 1, all: TABLES.length }) : m.everyTableWon();
}
