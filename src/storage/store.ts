import { SAVED_KINDS, type Saved, type SavedKind } from '../core/game-logic.js';
import { cached } from './cache.js';
import { Database } from './database.js';
import { changeGame, leaveSlot, setAside, type GameChange } from './game-rows.js';
import { isSaved, numbered, upgraded } from './saved.js';
import type { Connection, Writing } from './schema.js';
import { gameIn, isNewerRow, newestFirst, type StoredGame } from './stored-game.js';
import { afterChange, topicOf, TOPICS, Unsaved, type Change, type Kind, type Topic } from './unsaved.js';

/** Hears what has changed, but for this tab's own moves in a game. No topics means only the store's own state. */
type Listener = (topics: readonly Topic[]) => void;

/** Milliseconds. */
const RETRY_TIME = 5000;

/**
 * Everything that a player keeps. Writes go out one after another, and a read comes after all that were asked for
 * before it. A write that fails waits in memory, where reads still find it, and goes in with the next one that
 * succeeds. So no method rejects for want of storage, and play always goes on.
 */
export class Store {
  /** False while storage is blocked, full or closed. */
  saving = true;
  /** False after a read has failed. What was read then is not all there is. */
  reading = true;
  /** Counts failed reads and lost connections, after which what is missing may not have been deleted. */
  mishaps = 0;

  readonly database: Database;
  readonly unsaved = new Unsaved();
  /** The ids of the games that have been set aside since the page opened. */
  readonly damaged = new Set<string>();
  /** Those of the games met since then that only a later release can open. */
  readonly newer = new Set<string>();

  #listeners = new Set<Listener>();
  #channel?: BroadcastChannel;
  #writing: Promise<void> = Promise.resolve();
  #retrying = false;
  #told: Partial<Record<Topic, number>> = {};
  /** Ends the listening that goes on while nothing can be saved. */
  #trouble?: AbortController;

  constructor(private readonly name: string) {
    this.database = new Database(name, (open) => (open ? void this.flush() : this.#lose()));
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

  /** A number that changes whenever listeners hear of one of these. */
  revisionOf(topics: readonly Topic[]): number {
    return topics.reduce((sum, topic) => sum + (this.#told[topic] ?? 0), 0);
  }

  close(): void {
    this.#channel?.close();
    this.#channel = undefined;
    this.#trouble?.abort();
    this.database.close();
  }

  /** Tells every tab, this one too, that anything may have changed. */
  announce(): void {
    this.#channel?.postMessage(TOPICS);
    this.#tell(TOPICS);
    this.#tell([]);
  }

  /** Gives `fallback` when the database cannot be read. Nothing may be written that is made from that. */
  async read<T>(work: (connection: Connection) => Promise<T>, fallback: T): Promise<T> {
    await this.#writing;
    return this.#readNow(work, fallback);
  }

  async #readNow<T>(work: (connection: Connection) => Promise<T>, fallback: T): Promise<T> {
    try {
      const found = await this.database.read(work);
      this.reading = true;
      return found;
    } catch {
      this.reading = false;
      this.mishaps++;
      this.#setSaving(false);
      return fallback;
    }
  }

  /** The rows of a kind by their ids, or only the one with this id, as they are with the changes that are waiting. */
  async rows(kind: Kind, id?: string): Promise<Map<string, unknown>> {
    await this.#writing;
    // No write can start between these two lines, so each change is either stored or waiting, and never both.
    const waiting = this.unsaved.changesTo(kind, id);
    const [ids, values] = await this.#readNow(
      (connection) => {
        const { store } = connection.transaction(kind);
        return Promise.all([store.getAllKeys(id), store.getAll(id)]);
      },
      [[], []],
    );
    const rows = new Map(ids.map((key, at) => [key, upgraded(kind, values[at])]));
    for (const change of waiting) rows.set(change.id, afterChange(rows.get(change.id), change));
    return new Map([...rows].filter(([, row]) => row !== undefined));
  }

  async setting(key: string): Promise<unknown> {
    return (await this.rows('settings', key)).get(key);
  }

  /** All of a kind, the last edited first, or only the one with this id. */
  async saved<Item extends Saved>(kind: SavedKind, id?: string): Promise<Item[]> {
    const items = [...(await this.rows(kind, id)).values()].filter((row): row is Item => isSaved(kind, row));
    return numbered(kind, items).sort((a, b) => b.editedAt - a.editedAt);
  }

  /** The one way to write anything but a game. Once it has resolved, `isUnsaved` tells whether it had to wait. */
  update<Value>(kind: Kind, id: string, make: Change<Value>['make']): Promise<void> {
    return this.updateAll([{ kind, id, make }]);
  }

  /** All or none, in order. */
  updateAll(changes: readonly Change[]): Promise<void> {
    for (const change of changes) this.unsaved.changes.set(change, { madeAt: change.madeAt ?? Date.now() });
    const written = this.flush();
    // At once, so that no read which began before this change is shown. The next one waits for the write.
    if (changes.length > 0) this.#tell(changes.map(topicOf));
    return written;
  }

  changeSetting(key: string, make: Change['make']): Promise<void> {
    return this.update('settings', key, make);
  }

  /** For a setting that is an object: changes these fields, and leaves the rest as they are stored. */
  changeFields(key: string, fields: object): Promise<void> {
    return this.changeSetting(key, (stored) => ({ ...(stored as object | undefined), ...fields }));
  }

  /** Whether this thing, or any of its kind, has a change that could not be saved. */
  isUnsaved(kind: Kind, id?: string): boolean {
    return !this.saving && this.unsaved.changesTo(kind, id).length > 0;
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

  /** Whether there is anything of a kind, without reading it. */
  async has(kind: SavedKind | 'games'): Promise<boolean> {
    const isWaiting = kind === 'games' ? this.unsaved.games.size > 0 : this.unsaved.changesTo(kind).length > 0;
    // Counting would walk every row.
    return isWaiting || (await this.read((connection) => connection.getAllKeys(kind, null, 1), [])).length > 0;
  }

  /** Whether the player has a game or anything saved here. */
  async hasData(): Promise<boolean> {
    return (await Promise.all(['games' as const, ...SAVED_KINDS].map((kind) => this.has(kind)))).some(Boolean);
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

  /** Newest first. A slot has a game for each set of people, and a merged backup can leave more. */
  async allInSlot(slot: string): Promise<StoredGame[]> {
    const games = await this.games(
      (connection) => connection.getAllFromIndex('games', 'table', slot),
      (game) => game.table === slot,
    );
    return games.sort(newestFirst);
  }

  async inSlot(slot: string, isWanted: (game: StoredGame) => boolean): Promise<StoredGame | undefined> {
    return (await this.allInSlot(slot)).find(isWanted);
  }

  /** Saves a new game, and ends the one whose id is `replaced`. */
  async startGame(game: StoredGame, replaced?: string): Promise<void> {
    if (replaced) {
      this.unsaved.leaveSlot(replaced, game.startedAt);
      this.unsaved.replacing.set(game.id, replaced);
    }
    await this.saveGame(game);
  }

  /** Resolves to false when another tab is ahead or has erased the game, in which case nothing was written. */
  async saveGame(game: StoredGame): Promise<boolean> {
    this.unsaved.games.set(game.id, game);
    await this.flush();
    return !this.unsaved.refused.delete(game.id);
  }

  /** For any change to a game but playing on in it. */
  async changeGame(id: string, change: GameChange): Promise<void> {
    const waiting = this.unsaved.games.get(id);
    if (waiting) this.unsaved.games.set(id, change(waiting));
    await this.flush((transaction) => changeGame(transaction, id, change));
  }

  /** Takes a finished game out of its slot. */
  async dismiss({ id, endedAt }: StoredGame): Promise<void> {
    this.unsaved.leaveSlot(id, endedAt!);
    await this.flush((transaction) => leaveSlot(transaction, id, endedAt!), 'playing');
  }

  async setGameAside(id: string): Promise<void> {
    await this.flush((transaction) => setAside(transaction, id));
    this.damaged.add(id);
    this.#tell([]);
  }

  /** Writes all that is waiting, then `more`, once the writes before it are over. */
  flush(more?: (transaction: Writing) => Promise<void>, topic: Topic = 'history'): Promise<void> {
    return (this.#writing = this.#writing.then(async () => {
      const batch = this.unsaved.batch();
      const write = async (transaction: Writing): Promise<Topic[]> => {
        const topics = await batch.write(transaction);
        await more?.(transaction);
        return more ? [...topics, topic] : topics;
      };
      const topics = await this.database.write(write, more ? undefined : batch.stores).catch(() => undefined);
      if (topics) batch.forget();
      this.#setSaving(topics !== undefined);
      if (topics?.length) this.#channel?.postMessage(topics);
    }));
  }

  #lose(): void {
    this.mishaps++;
    this.#setSaving(false);
    // The browser may have cleared everything, and a screen may have the only copy of what is being played.
    this.#tell(['saved']);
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
    this.#trouble?.abort();
    if (!saving) {
      const { signal } = (this.#trouble = new AbortController());
      // Nothing says when storage works again, so it is tried whenever the player does something, and now and then.
      const timer = setInterval(() => this.unsaved.hasWork && this.#retry(), RETRY_TIME);
      signal.onabort = () => clearInterval(timer);
      for (const event of ['click', 'visibilitychange']) document.addEventListener(event, this.#retry, { signal });
      addEventListener('beforeunload', (event) => this.unsaved.hasWork && event.preventDefault(), { signal });
    }
    this.#tell([]);
    // What could not be read before can be now.
    if (saving) this.#tell(TOPICS);
  }

  #tell(topics: readonly Topic[]): void {
    for (const topic of topics) this.#told[topic] = this.revisionOf([topic]) + 1;
    for (const listener of this.#listeners) listener(topics);
  }
}
