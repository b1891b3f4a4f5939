import type { SavedKind } from '../core/game-logic.js';
import { erasedSince, writeGame } from './game-rows.js';
import { upgraded } from './saved.js';
import type { StoreName, Writing } from './schema.js';
import type { StoredGame } from './stored-game.js';

/** What has changed: an unfinished game, the ended games, a setting, a draft, or something saved such as a list. */
export const TOPICS = ['playing', 'history', 'settings', 'drafts', 'saved'] as const;
export type Topic = (typeof TOPICS)[number];

export type Kind = SavedKind | 'settings' | 'drafts';

/** A write. `make` runs inside the transaction, on what is stored then, and again for each read while it waits. */
export interface Change<Value = unknown> {
  kind: Kind;
  id: string;
  /** Undefined stands for no row, both ways. */
  make(stored: Value | undefined): Value | undefined;
  /** It is dropped if everything has been erased since this time. Default: now. */
  madeAt?: number;
}

export const topicOf = ({ kind }: Change): Topic => (kind === 'settings' || kind === 'drafts' ? kind : 'saved');

/** A change that cannot cope with a damaged row must not hold up all that come after it. */
export function afterChange(stored: unknown, change: Change): unknown {
  try {
    return change.make(upgraded(change.kind, stored));
  } catch (error) {
    console.warn(error);
    return stored;
  }
}

/** What was waiting at one moment. More may come while it is being written. */
interface Batch {
  /** Those that it touches. */
  stores: StoreName[];
  /** Resolves to what was changed. */
  write(transaction: Writing): Promise<Topic[]>;
  /** For when the transaction has committed. */
  forget(): void;
}

/** Drops what was written, but not what has been changed again since. */
function forget<Key, Value>(waiting: Map<Key, Value>, written: [Key, Value][]): void {
  for (const [key, value] of written) if (waiting.get(key) === value) waiting.delete(key);
}

/** What is in memory only, on its way to the database or waiting for it to work again. */
export class Unsaved {
  readonly games = new Map<string, StoredGame>();
  /** Oldest first. One that is handed over again while it waits is made once. */
  readonly changes = new Map<Change, { madeAt: number }>();
  /** New games that the player chose to put in place of what was in their slot. */
  readonly replacing = new Set<string>();
  /** Games that were not written, because another tab was ahead or had erased them. */
  readonly refused = new Set<string>();

  /** Whether a reload would lose something that the player made. */
  get hasWork(): boolean {
    return this.games.size > 0 || [...this.changes.keys()].some(({ kind }) => kind !== 'settings');
  }

  /** Those for one row, or for all of a kind. */
  changesTo(kind: Kind, id?: string): Change[] {
    return [...this.changes.keys()].filter((change) => change.kind === kind && change.id === (id ?? change.id));
  }

  clear(): void {
    for (const waiting of [this.games, this.changes, this.replacing]) waiting.clear();
  }

  /** Takes finished games out of a slot. Given `at`, it also ends unfinished ones. */
  clearSlot(slot: string | undefined, at?: number): void {
    for (const game of this.games.values()) {
      const endedAt = game.endedAt ?? at;
      if (game.table === slot && endedAt !== undefined) this.games.set(game.id, { ...game, endedAt, table: undefined });
    }
  }

  batch(): Batch {
    const [games, changes] = [[...this.games], [...this.changes]];
    const kinds = new Set(changes.map(([{ kind }]) => kind));
    return {
      stores: ['settings', ...kinds, ...(games.length > 0 ? (['games', 'boards'] as const) : [])],
      write: async (transaction) => {
        const topics = new Set<Topic>();
        for (const [id, game] of games) {
          const replaces = this.replacing.has(id);
          if (!(await writeGame(transaction, game, replaces))) this.refused.add(id);
          else topics.add(replaces || game.endedAt !== undefined ? 'history' : 'playing');
        }
        const isErased = changes.length > 0 && (await erasedSince(transaction));
        for (const [change, { madeAt }] of changes) {
          if (isErased && isErased(madeAt)) continue;
          const rows = transaction.objectStore(change.kind);
          const stored = await rows.get(change.id);
          const next = afterChange(stored, change);
          if (next === stored) continue;
          await (next === undefined ? rows.delete(change.id) : rows.put(next, rows.keyPath ? undefined : change.id));
          topics.add(topicOf(change));
        }
        return [...topics];
      },
      forget: () => {
        forget(this.games, games);
        forget(this.changes, changes);
        for (const [id] of games) this.replacing.delete(id);
      },
    };
  }
}
