import { SAVED_KINDS, type Saved, type SavedKind } from '../core/game-logic.js';
import { cached } from './cache.js';
import { Database } from './database.js';
import { addRival, clearSlot, setAside } from './game-rows.js';
import type { Connection, Writing } from './schema.js';
import { gameIn, isNewerRow, newestFirst, withRivals, type Rival, type StoredGame } from './stored-game.js';
import { TOPICS, Unsaved, type SettingChange, type Topic } from './unsaved.js';

/** Hears what another tab, an import or a late connection has changed. No topics means only the store's own state. */
type Listener = (topics: readonly Topic[]) => void;

/** Nothing says when storage works again, so it is tried whenever the player does something. */
const RETRY_EVENTS = ['click', 'visibilitychange'];

/**
 * Everything that a player keeps. A write that fails waits in memory, where reads still find it, and goes in
 * with the next one that succeeds. So no method rejects for want of storage, and play always goes on.
 */
export class Store {
  /** False while storage is blocked, full or closed. */
  saving = true;
  /** False after a read has failed. What was read then is not all there is. */
  reading = true;
  failedReads = 0;

  readonly database: Database;
  readonly unsaved = new Unsaved();
  /** The ids of the games that have been set aside since the page opened. */
  readonly damaged = new Set<string>();
  /** Those of the games met since then that only a later release can open. */
  readonly newer = new Set<string>();

  #listeners = new Set<Listener>();
  #channel?: BroadcastChannel;
  #retrying = false;

  constructor(private readonly name: string) {
    this.database = new Database(name, (open) => (open ? void this.flush() : this.#setSaving(false)));
  }

  /** Returns a function that stops the listening. */
  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    this.#channel ??= Object.assign(new BroadcastChannel(`parlour:${this.name}`), {
      onmessage: ({ data }: MessageEvent) => {
        this.#retry();
        // A tab of the first release does not say what it changed.
        this.#tell(Array.isArray(data) ? (data as Topic[]) : TOPICS);
      },
    });
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.#channel?.close();
    this.#channel = undefined;
    for (const event of RETRY_EVENTS) document.removeEventListener(event, this.#retry);
    this.database.close();
  }

  /** Tells every tab, this one too, that anything may have changed. */
  announce(): void {
    this.#channel?.postMessage(TOPICS);
    this.#tell(TOPICS);
  }

  /** Gives `fallback` when the database cannot be read. Nothing may be written that is made from that. */
  async read<T>(work: (connection: Connection) => Promise<T>, fallback: T): Promise<T> {
    try {
      const found = await this.database.read(work);
      this.reading = true;
      return found;
    } catch {
      this.reading = false;
      this.failedReads++;
      this.#setSaving(false);
      return fallback;
    }
  }

  async setting(key: string): Promise<unknown> {
    const waiting = new Set(this.unsaved.settings);
    const stored = await this.read((connection) => connection.get('settings', key), undefined);
    for (const setting of this.unsaved.settings) waiting.add(setting);
    return [...waiting].reduce((value, setting) => (setting.key === key ? setting.change(value) : value), stored);
  }

  async changeSetting(key: string, change: SettingChange): Promise<void> {
    this.unsaved.settings.add({ key, change });
    await this.flush();
  }

  /** For a setting that is an object: changes these fields, and leaves the rest as they are stored. */
  changeFields(key: string, fields: object): Promise<void> {
    return this.changeSetting(key, (stored) => ({ ...(stored as object | undefined), ...fields }));
  }

  /** All of a kind, the last edited first, or only the one with this id. */
  async saved<Item extends Saved>(kind: SavedKind, id?: string): Promise<Item[]> {
    const stored = await this.read((connection) => connection.getAll(kind, id), []);
    const items = new Map<string, Saved | undefined>(stored.map((item) => [item.id, item]));
    for (const waiting of this.unsaved.items.values()) if (waiting.kind === kind) items.set(waiting.id, waiting.item);
    return [...items.values()]
      .filter((item): item is Item => typeof item?.name === 'string' && item.id === (id ?? item.id))
      .sort((a, b) => b.editedAt - a.editedAt);
  }

  /** With no `item`, it deletes. */
  save(kind: SavedKind, id: string, item?: Saved): Promise<void> {
    return this.saveAll([{ kind, id, item }]);
  }

  async saveAll(changes: { kind: SavedKind; id: string; item?: Saved }[]): Promise<void> {
    for (const change of changes) this.unsaved.items.set(`${change.kind}/${change.id}`, change);
    await this.flush();
  }

  cached<T>(key: string, make: () => Promise<T>): Promise<T> {
    return cached(this.database, key, make);
  }

  /** The stored games that can be opened, with the unsaved ones that `belongs` accepts. */
  async games(
    find: (connection: Connection) => Promise<StoredGame[]>,
    belongs: (game: StoredGame) => boolean,
  ): Promise<StoredGame[]> {
    const waiting = new Map(this.unsaved.games);
    const stored = this.gamesIn(await this.read(find, [])).filter(({ id }) => !waiting.has(id));
    return [...stored, ...[...waiting.values()].filter(belongs)];
  }

  /** Sets damaged rows aside, and takes note of newer ones. */
  gamesIn(rows: StoredGame[]): StoredGame[] {
    return rows.flatMap((row) => {
      const game = gameIn(row);
      if (isNewerRow(row)) this.#noteNewer([row.id]);
      else if (!game) void this.setGameAside(row.id);
      return game ?? [];
    });
  }

  /** Whether the player has a game or anything saved here. */
  async hasData(): Promise<boolean> {
    const counts = ['games' as const, ...SAVED_KINDS].map((name) =>
      this.read((connection) => connection.count(name), 0),
    );
    return this.unsaved.hasWork || (await Promise.all(counts)).some(Boolean);
  }

  async countNewerImports(): Promise<void> {
    this.#noteNewer(await this.read((connection) => connection.getAllKeys('newer'), []));
  }

  async game(id: string): Promise<StoredGame | undefined> {
    const [game] = await this.games(
      (connection) => connection.getAll('games', id),
      (each) => each.id === id,
    );
    return game;
  }

  /** The game in a slot. A merged backup can leave several there, and then the newest comes first. */
  async inSlot(slot: string): Promise<StoredGame | undefined> {
    const games = await this.games(
      (connection) => connection.getAllFromIndex('games', 'table', slot),
      (game) => game.table === slot,
    );
    return games.sort(newestFirst)[0];
  }

  /** Saves a new game, and ends any unfinished one in its slot. */
  async startGame(game: StoredGame): Promise<void> {
    const onTop = [...this.unsaved.games.values()].some(({ table }) => table === game.table);
    this.unsaved.clearSlot(game.table, game.startedAt);
    // A stored game that could not be read, or lay beneath another, stays: the player was not asked about it.
    if (this.reading && !onTop) this.unsaved.replacing.add(game.id);
    await this.saveGame(game);
  }

  /** Resolves to false when another tab is ahead or has erased the game, in which case nothing was written. */
  async saveGame(game: StoredGame): Promise<boolean> {
    this.unsaved.games.set(game.id, game);
    return !(await this.flush()).includes(game.id);
  }

  async addRival(id: string, rival: Rival): Promise<void> {
    const waiting = this.unsaved.games.get(id);
    if (waiting) this.unsaved.games.set(id, withRivals(waiting, [rival]));
    await this.flush((transaction) => addRival(transaction, id, rival));
  }

  /** Takes finished games out of a slot. */
  async dismiss(slot: string): Promise<void> {
    this.unsaved.clearSlot(slot);
    await this.flush((transaction) => clearSlot(transaction, slot), 'playing');
  }

  async setGameAside(id: string): Promise<void> {
    await this.flush((transaction) => setAside(transaction, id));
    this.damaged.add(id);
    this.#tell([]);
  }

  /** Writes all that is waiting, then `more`, and resolves to the ids of games that were refused. */
  async flush(more?: (transaction: Writing) => Promise<void>, topic: Topic = 'history'): Promise<string[]> {
    const batch = this.unsaved.batch();
    const written = await this.database
      .write(
        async (transaction) => {
          const outcome = await batch.write(transaction);
          await more?.(transaction);
          return outcome;
        },
        more || batch.stores.length === 0 ? undefined : batch.stores,
      )
      .catch(() => undefined);
    if (written) batch.forget();
    this.#setSaving(written !== undefined);
    const topics = written ? [...written.topics, ...(more ? [topic] : [])] : [];
    if (topics.length > 0) this.#channel?.postMessage(topics);
    return written?.refused ?? [];
  }

  #retry = (): void => {
    if (this.saving || this.#retrying) return;
    this.#retrying = true;
    void this.flush().then(() => (this.#retrying = false));
  };

  #noteNewer(ids: string[]): void {
    const before = this.newer.size;
    for (const id of ids) this.newer.add(id);
    if (this.newer.size > before) this.#tell([]);
  }

  #setSaving(saving: boolean): void {
    if (saving === this.saving) return;
    this.saving = saving;
    for (const event of RETRY_EVENTS) document[saving ? 'removeEventListener' : 'addEventListener'](event, this.#retry);
    // What could not be read before can be now.
    this.#tell(saving ? TOPICS : []);
  }

  #tell(topics: readonly Topic[]): void {
    for (const listener of this.#listeners) listener(topics);
  }
}
