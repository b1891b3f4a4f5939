import type { Saved, SavedKind } from '../core/game-logic.js';
import { writeGame } from './game-rows.js';
import type { StoreName, Writing } from './schema.js';
import type { StoredGame } from './stored-game.js';

/** What has changed: an unfinished game, the ended games, a setting, or something saved such as a word list. */
export const TOPICS = ['playing', 'history', 'settings', 'saved'] as const;
export type Topic = (typeof TOPICS)[number];

/** Makes a setting's new value from the stored one. Making it twice must do no more than making it once. */
export type SettingChange = (stored: unknown) => unknown;

/** What was waiting at one moment. More may come while it is being written. */
interface Batch {
  /** Those that it touches. */
  stores: StoreName[];
  /** Resolves to what was changed, and to the ids of games that were refused. */
  write(transaction: Writing): Promise<{ topics: Topic[]; refused: string[] }>;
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
  /** By kind and id. One with no `item` has been deleted. */
  readonly items = new Map<string, { kind: SavedKind; id: string; item?: Saved }>();
  /** Changes, not values, so that what this tab could not read is never overwritten. Oldest first. */
  readonly settings = new Set<{ key: string; change: SettingChange }>();
  /** New games that the player chose to put in place of what was in their slot. */
  readonly replacing = new Set<string>();

  /** Whether a reload would lose something that the player made. */
  get hasWork(): boolean {
    return this.games.size + this.items.size > 0;
  }

  clear(): void {
    for (const waiting of [this.games, this.items, this.settings, this.replacing]) waiting.clear();
  }

  /** Takes finished games out of a slot. Given `at`, it also ends unfinished ones. */
  clearSlot(slot: string | undefined, at?: number): void {
    for (const game of this.games.values()) {
      const endedAt = game.endedAt ?? at;
      if (game.table === slot && endedAt !== undefined) this.games.set(game.id, { ...game, endedAt, table: undefined });
    }
  }

  batch(): Batch {
    const [games, items, settings] = [[...this.games], [...this.items], [...this.settings]];
    return {
      stores: [
        ...(games.length > 0 ? (['games', 'boards', 'settings'] as const) : []),
        ...items.map(([, { kind }]) => kind),
        ...settings.map(() => 'settings' as const),
      ],
      write: async (transaction) => {
        const [topics, refused] = [new Set<Topic>(), [] as string[]];
        for (const [id, game] of games) {
          const replaces = this.replacing.has(id);
          if (!(await writeGame(transaction, game, replaces))) refused.push(id);
          else topics.add(replaces || game.endedAt !== undefined ? 'history' : 'playing');
        }
        for (const [, { kind, id, item }] of items) {
          await (item ? transaction.objectStore(kind).put(item) : transaction.objectStore(kind).delete(id));
          topics.add('saved');
        }
        for (const { key, change } of settings) {
          const stored = transaction.objectStore('settings');
          await stored.put(change(await stored.get(key)), key);
          topics.add('settings');
        }
        return { topics: [...topics], refused };
      },
      forget: () => {
        forget(this.games, games);
        forget(this.items, items);
        for (const setting of settings) this.settings.delete(setting);
        for (const [id] of games) this.replacing.delete(id);
      },
    };
  }
}
