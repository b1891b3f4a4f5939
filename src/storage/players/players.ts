import type { SavedRun } from '../../core/game-logic.js';
import type { OwnedResult } from '../../core/results.js';
import * as m from '../../text/areas/home.js';
import { named, nameKey } from '../../text/names.js';
import type { Store } from '../store.js';
import type { StoredGame } from '../stored-game.js';
import { calledOf, earlierId, isFar, isPlayer, newPlayer, type Player } from './player.js';

/** The setting with the ids of those who are playing, in the order of their seats. */
export const LINEUP_KEY = 'lineup';

/** Everyone that a device knows, at one moment. An id of someone who has been merged means whoever they are now. */
export class Players {
  /** With the merged and the removed, oldest first. */
  readonly rows: Player[];
  /** Those who can play here, and those who are far away. */
  readonly all: Player[];
  readonly far: Player[];
  readonly lineup: Player[];
  #byId: Map<string, Player>;
  #names = new Map<string, string>();

  constructor(rows: readonly unknown[], lineup?: readonly string[]) {
    this.rows = rows.filter(isPlayer).sort((a, b) => a.madeAt - b.madeAt || (a.id < b.id ? -1 : 1));
    this.#byId = new Map(this.rows.map((player) => [player.id, player]));
    const known = this.rows.filter(({ id, removed }) => !removed && this.idOf(id) === id);
    [this.all, this.far] = [known.filter((player) => !isFar(player)), known.filter(isFar)];
    const chosen = [...new Set(lineup?.map((id) => this.get(id)))].filter((player) => this.all.includes(player));
    // The only player is playing, unless they have made way for the next pupil.
    this.lineup = this.all.length === 1 && lineup?.length !== 0 ? this.all : chosen;
    const counts = new Map<string, number>();
    for (const player of [...this.all, ...this.far]) {
      const [called, key] = [calledOf(player), nameKey(calledOf(player))];
      const count = counts.set(key, (counts.get(key) ?? 0) + 1).get(key)!;
      this.#names.set(player.id, count > 1 ? `${called} ${count}` : called);
    }
  }

  /** The one who is playing. */
  get me(): Player | undefined {
    return this.lineup[0];
  }

  idOf(id: string): string {
    const path = [id];
    for (let next = this.#byId.get(id)?.into; next && this.#byId.has(next); next = this.#byId.get(next)!.into) {
      // Two devices can merge the same two players opposite ways round.
      if (path.includes(next)) return path.slice(path.indexOf(next)).sort()[0]!;
      path.push(next);
    }
    return path.at(-1)!;
  }

  /** Someone whom the device does not know is called `fallback`. */
  get(id: string, fallback = ''): Player {
    return this.#byId.get(this.idOf(id)) ?? newPlayer(id, 0, { initials: fallback, removed: true });
  }

  /** Ready to go into a sentence, and numbered where two would read the same. */
  nameOf(id: string, fallback = ''): string {
    return named(this.#names.get(this.idOf(id)) ?? calledOf(this.get(id, fallback))) || m.someone();
  }

  /** The one who goes by a typed name, if anyone does. */
  called(name: string): Player | undefined {
    return this.all.find(({ id }) => nameKey(this.nameOf(id)) === nameKey(name));
  }

  /** The player's own id, and those of all who have been merged with them. */
  idsOf(id: string): string[] {
    return this.rows.map((row) => row.id).filter((each) => this.idOf(each) === this.idOf(id));
  }

  resultsOf({ results, players }: Pick<StoredGame, 'results' | 'players'>): OwnedResult[] {
    return results.map((result, at) => ({ ...result, player: this.idOf(players?.[at] ?? earlierId(result.initials)) }));
  }

  /** The ids of the people in a game. */
  inGame({ results, players }: StoredGame): string[] {
    return (players ?? results.map(({ initials }) => earlierId(initials))).map((id) => this.idOf(id));
  }

  /** Tells one player's games. Nobody has none. */
  gamesOf(id = this.me?.id): (game: StoredGame) => boolean {
    return (game) => id !== undefined && this.inGame(game).includes(this.idOf(id));
  }

  /** Tells the games that a player may go on with: their own, and those of nobody known. */
  openTo(id = this.me?.id): (game: StoredGame) => boolean {
    return (game) => this.gamesOf(id)(game) || this.#isNobodys(game);
  }

  /** Tells the games that a new one of these people takes the place of: those with the very same people. */
  replacedBy(people: readonly Player[]): (game: StoredGame) => boolean {
    const keyOf = (ids: string[]): string => JSON.stringify(ids.sort());
    return (game) => keyOf(this.inGame(game)) === keyOf(people.map(({ id }) => id)) || this.#isNobodys(game);
  }

  #isNobodys(game: StoredGame): boolean {
    return !this.inGame(game).some((id) => this.#byId.has(id));
  }

  /** Tells a player's runs. One that has no player, as with teams, is anybody's until it ends. */
  runsOf(id = this.me?.id): (run: SavedRun) => boolean {
    return ({ player, endedAt }) =>
      player ? id !== undefined && this.idOf(player) === this.idOf(id) : endedAt === undefined || id === undefined;
  }
}

const textsIn = (value: unknown): string[] | undefined => (Array.isArray(value) ? value.map(String) : undefined);

export async function playersIn(store: Store): Promise<Players> {
  const [rows, lineup, initials] = await Promise.all([
    store.rows('players'),
    store.setting(LINEUP_KEY),
    // Up to version 4, who had played last was a list of initials.
    store.setting('initials'),
  ]);
  return new Players([...rows.values()], textsIn(lineup) ?? textsIn(initials)?.map(earlierId));
}
