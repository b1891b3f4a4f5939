import type { StoredList, Writing } from './database.js';
import { writeGame } from './game-rows.js';
import type { StoredGame } from './stored-game.js';

export type Merge = (stored: unknown, value: unknown) => unknown;

/** What was waiting at one moment. More may come while it is being written. */
interface Batch {
  size: number;
  /** Resolves to the ids of games that were refused as stale. */
  write(transaction: Writing): Promise<string[]>;
  /** For when the transaction has committed. */
  forget(): void;
}

/** Drops what was written, but not what has been changed again since. */
function forget<T>(waiting: Map<string, T>, written: [string, T][]): void {
  for (const [key, value] of written) if (waiting.get(key) === value) waiting.delete(key);
}

/** Changes that are in memory only, on their way to the database or waiting for it to work again. */
export class Unsaved {
  readonly games = new Map<string, StoredGame>();
  /** A list that is null has been deleted. */
  readonly lists = new Map<string, StoredList | null>();
  readonly settings = new Map<string, unknown>();
  /** By setting: how to join its value to the stored one. */
  readonly merges = new Map<string, Merge>();
  /** New games that the player chose to put in place of what was on their table. */
  readonly replacing = new Set<string>();

  /** Whether a reload would lose something that the player made. */
  get hasWork(): boolean {
    return this.games.size + this.lists.size > 0;
  }

  clear(): void {
    for (const waiting of [this.games, this.lists, this.settings, this.replacing]) waiting.clear();
  }

  /** Takes finished games off a table. Given `at`, it also ends unfinished ones. */
  clearTable(table: string | undefined, at?: number): void {
    for (const game of this.games.values()) {
      const endedAt = game.endedAt ?? at;
      if (game.table === table && endedAt !== undefined)
        this.games.set(game.id, { ...game, endedAt, table: undefined });
    }
  }

  batch(): Batch {
    const [games, lists, settings] = [[...this.games], [...this.lists], [...this.settings]];
    return {
      size: games.length + lists.length + settings.length,
      write: async (transaction) => {
        const stale: string[] = [];
        for (const [id, game] of games)
          if (!(await writeGame(transaction, game, this.replacing.has(id)))) stale.push(id);
        for (const [id, list] of lists)
          await (list ? transaction.objectStore('lists').put(list) : transaction.objectStore('lists').delete(id));
        for (const [key, value] of settings) {
          const [stored, merge] = [transaction.objectStore('settings'), this.merges.get(key)];
          await stored.put(merge ? merge(await stored.get(key), value) : value, key);
        }
        return stale;
      },
      forget: () => {
        forget(this.games, games);
        forget(this.lists, lists);
        forget(this.settings, settings);
        for (const [id] of games) this.replacing.delete(id);
      },
    };
  }
}
