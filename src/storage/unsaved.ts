import type { SavedKind } from '../core/game-logic.js';
import { erasedSince, writeGame } from './game-rows.js';
import type { Player } from './players/player.js';
import { upgraded } from './saved.js';
import type { StoreName, Writing } from './schema.js';
import type { StoredGame } from './stored-game.js';

/** What has changed: an unfinished game, the ended games, a setting, a draft, a player, or something saved such as a list. */
export const TOPICS = ['playing', 'history', 'settings', 'drafts', 'players', 'saved'] as const;
export type Topic = (typeof TOPICS)[number];

export type Kind = SavedKind | 'settings' | 'drafts' | 'players';

/** A write. `make` runs inside the transaction, on what is stored then, and again for each read while it waits. */
export interface Change<Value = unknown> {
  kind: Kind;
  id: string;
  /** Undefined stands for no row, both ways. */
  make(stored: Value | undefined): Value | undefined;
  /** It is dropped if everything has been erased since this time. Default: now. */
  madeAt?: number;
}

export const topicOf = ({ kind }: Change): Topic => TOPICS.find((topic) => topic === kind) ?? 'saved';

/** A change that cannot cope with a damaged row must not hold up all that come after it. */
export function afterChange(stored: unknown, change: Change): unknown {
  try {
    return change.make(upgraded(change.kind, stored));
  } catch (error) {
    console.warn(error);
    return stored;
  }
}

const WITH_GAMES = ['games', 'boards', 'players'] as const;
const mergedWith = (row: unknown): string => (row as Player | undefined)?.into ?? '';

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
  /** For a new game, the id of the one that the player chose to put it in place of. */
  readonly replacing = new Map<string, string>();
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

  /** Takes a game out of its slot, and ends it early if it is unfinished. */
  leaveSlot(id: string, at: number): void {
    const game = this.games.get(id);
    if (game) this.games.set(id, { ...game, endedAt: game.endedAt ?? at, table: undefined });
  }

  batch(): Batch {
    const [games, changes] = [[...this.games], [...this.changes]];
    const kinds = new Set(changes.map(([{ kind }]) => kind));
    return {
      stores: ['settings', ...kinds, ...(games.length > 0 || kinds.has('players') ? WITH_GAMES : [])],
      write: async (transaction) => {
        const topics = new Set<Topic>();
        for (const [id, game] of games) {
          const replaces = this.replacing.get(id);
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
          // A run of wins is one player's, so merging or parting two changes the scoreboards.
          if (change.kind === 'players' && mergedWith(next) !== mergedWith(stored))
            await transaction.objectStore('boards').clear();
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
