import type { GameLogic } from '../core/game-logic.js';
import { continues, type GameRecord } from '../core/record.js';
import { replayed, type GameState, type Replayed, type Rules } from '../core/rules.js';
import { freshSeed } from '../ui/seed.js';
import { derivedFrom } from './derived.js';
import type { Store } from './store.js';
import { slotFor } from './slots.js';
import { isUnfinished, localDate, withGainsOf, type StoredGame } from './stored-game.js';

/** Where a game came from: a menu, a date or a link. `replaces` is the id of a game that it ends. */
export type Origin = Pick<StoredGame, 'setup' | 'daily' | 'rival' | 'players'> & { replaces?: string };

/**
 * What other tabs have done to the game in play: nothing, played `on` in it, put `another` in its place,
 * or ended or erased it, so that it is `gone` and no move made here could be saved.
 */
export type News = 'none' | 'on' | 'another' | 'gone';

/** Replays a stored game. One that does not replay is set aside. */
export async function replayStored<State extends GameState>(
  rules: Rules<State>,
  stored: StoredGame,
  store: Store,
  known?: Replayed<State>,
): Promise<Replayed<State> | undefined> {
  try {
    return replayed(rules, stored.record, known);
  } catch {
    await store.setGameAside(stored.id);
    return undefined;
  }
}

/** Saves one tab's game move by move, and keeps up with other tabs. */
export class GameInPlay {
  stored?: StoredGame;
  /** Kept so that each move is played once, however long the game. */
  #replayed?: Replayed;

  constructor(
    private readonly store: Store,
    private readonly logic: GameLogic,
  ) {}

  /** Every state that `stored` passes through. */
  get states(): readonly GameState[] {
    return this.#replayed?.states ?? [];
  }

  /** Saves a new game, in place of this tab's last one, or of the one that it `replaces`. */
  start(record: GameRecord, { replaces, ...origin }: Origin): Promise<void> {
    const table = slotFor({ record, ...origin });
    const replaced = this.stored?.id ?? replaces;
    return this.store.startGame(
      this.#takeUp({ id: freshSeed(), startedAt: Date.now(), day: localDate(), table, ...origin }, record),
      replaced,
    );
  }

  /** Saves the game as it now stands, or with another seed starts one. Resolves to false when there is news to read. */
  async save(record: GameRecord, origin: Origin): Promise<boolean> {
    if (record.seed === this.stored?.record.seed) return this.store.saveGame(this.#takeUp(this.stored, record));
    await this.start(record, origin);
    return true;
  }

  /** Storage may have been cleared, and then this is the only copy. It waits in memory until storage works again. */
  holdIfUnsaved(): void {
    const { stored, store } = this;
    if (!store.saving && isUnfinished(stored) && !store.unsaved.games.has(stored!.id))
      store.unsaved.games.set(stored!.id, stored!);
  }

  /** Brings `stored` up to date. `findCurrent` reads the game that the screen would open if it were entered now. */
  async catchUp(findCurrent: () => Promise<StoredGame | undefined>): Promise<News> {
    const { store, stored: before } = this;
    const { mishaps } = store;
    const replay = async (game?: StoredGame): Promise<Replayed | undefined> =>
      game && replayStored(this.logic.rules, game, store, this.#replayed);
    const [current, own] = await Promise.all([findCurrent(), before && store.game(before.id)]);
    const [ownReplay, currentReplay] = [await replay(own), current?.id === own?.id ? undefined : await replay(current)];
    // A game begun here meanwhile is newer than anything that was read.
    if (this.stored?.id !== before?.id) return 'none';

    const isGone = ownReplay ? !isUnfinished(own) && !ownReplay.states.at(-1)!.over : store.mishaps === mishaps;
    if (currentReplay && (!before || isGone || before.daily || current!.startedAt > before.startedAt)) {
      [this.stored, this.#replayed] = [current, currentReplay];
      return 'another';
    }
    if (before && isGone) {
      this.stored = undefined;
      return 'gone';
    }
    if (!own || !ownReplay) return 'none';
    const isBehind = !continues(this.stored!.record, own.record);
    if (isBehind) [this.stored, this.#replayed] = [own, ownReplay];
    else this.stored = withGainsOf(this.stored!, own);
    return isBehind ? 'on' : 'none';
  }

  #takeUp(stored: Omit<StoredGame, 'record' | 'results'>, record: GameRecord): StoredGame {
    const game = (this.#replayed = replayed(this.logic.rules, record, this.#replayed));
    const ending = game.states.at(-1)!.over && { endedAt: Date.now() };
    return (this.stored = { ...stored, ...derivedFrom(this.logic.scoring, game, stored.ownSeat), ...ending });
  }
}
