import { Database, type Connection, type StoredList, type Writing } from './database.js';
import { clearTable, setAside } from './game-rows.js';
import { looksWhole, newestFirst, type StoredGame } from './stored-game.js';
import { Unsaved, type Merge } from './unsaved.js';

/** `elsewhere`: another tab, an import or a late connection changed the data. `status`: `saving` or `setAside` did. */
export type StoreChange = 'elsewhere' | 'status';

/** Nothing says when storage works again, so it is tried whenever the player does something. */
const RETRY_EVENTS = ['click', 'visibilitychange'];

/**
 * Everything that a player keeps. A write that fails waits in memory, where reads still find it, and goes in
 * with the next one that succeeds. So no method rejects for want of storage, and play always goes on.
 */
export class Store {
  /** False while storage is blocked, full or closed. */
  saving = true;

  readonly database: Database;
  readonly unsaved = new Unsaved();

  #listeners = new Set<(change: StoreChange) => void>();
  #channel?: BroadcastChannel;
  #damaged = new Set<string>();
  #readable = true;
  #retrying = false;

  constructor(private readonly name: string) {
    this.database = new Database(name, (open) => (open ? void this.flush() : this.#setSaving(false)));
  }

  /** How many damaged games have been set aside since the page opened. */
  get setAside(): number {
    return this.#damaged.size;
  }

  /** Returns a function that stops the listening. */
  listen(listener: (change: StoreChange) => void): () => void {
    this.#listeners.add(listener);
    this.#channel ??= Object.assign(new BroadcastChannel(`parlour:${this.name}`), {
      onmessage: () => {
        this.#retry();
        this.#tell('elsewhere');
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

  /** Tells every tab, this one too, that much has changed. */
  announce(): void {
    this.#channel?.postMessage('changed');
    this.#tell('elsewhere');
  }

  /** Gives `fallback` when the database cannot be read. */
  async read<T>(work: (connection: Connection) => Promise<T>, fallback: T): Promise<T> {
    try {
      const found = await this.database.read(work);
      this.#readable = true;
      return found;
    } catch {
      this.#readable = false;
      this.#setSaving(false);
      return fallback;
    }
  }

  async setting(key: string): Promise<unknown> {
    return (
      this.unsaved.settings.get(key) ?? (await this.read((connection) => connection.get('settings', key), undefined))
    );
  }

  /** With `merge`, the value is joined to the stored one, which this tab may never have seen. */
  async saveSetting(key: string, value: unknown, merge?: Merge): Promise<void> {
    if (merge) this.unsaved.merges.set(key, merge);
    this.unsaved.settings.set(key, value);
    await this.flush();
  }

  async lists(): Promise<StoredList[]> {
    const stored = await this.read((connection) => connection.getAll('lists'), []);
    const lists = new Map([...stored.map((list) => [list.id, list] as const), ...this.unsaved.lists]);
    return [...lists.values()]
      .filter((list): list is StoredList => typeof list?.name === 'string' && Array.isArray(list.entries))
      .sort((a, b) => b.editedAt - a.editedAt);
  }

  async saveList(id: string, list: StoredList | null): Promise<void> {
    this.unsaved.lists.set(id, list);
    await this.flush();
  }

  /** Stored games, less the damaged ones, and with the unsaved ones that `belongs` accepts. */
  async games(
    find: (connection: Connection) => Promise<StoredGame[]>,
    belongs: (game: StoredGame) => boolean,
  ): Promise<StoredGame[]> {
    const waiting = new Map(this.unsaved.games);
    const stored = this.keepWhole(await this.read(find, [])).filter(({ id }) => !waiting.has(id));
    return [...stored, ...[...waiting.values()].filter(belongs)];
  }

  keepWhole(rows: StoredGame[]): StoredGame[] {
    for (const { id } of rows.filter((row): boolean => !looksWhole(row))) void this.setGameAside(id);
    return rows.filter(looksWhole);
  }

  async game(id: string): Promise<StoredGame | undefined> {
    return (
      await this.games(
        (connection) => connection.getAll('games', id),
        (game) => game.id === id,
      )
    )[0];
  }

  /** The game on a table. A merged backup can leave several there, and then the newest comes first. */
  async onTable(table: string): Promise<StoredGame | undefined> {
    const games = await this.games(
      (connection) => connection.getAllFromIndex('games', 'table', table),
      (game) => game.table === table,
    );
    return games.sort(newestFirst)[0];
  }

  /** Saves a new game, and ends any unfinished one on its table. */
  async startGame(game: StoredGame): Promise<void> {
    const onTop = [...this.unsaved.games.values()].some(({ table }) => table === game.table);
    this.unsaved.clearTable(game.table, game.startedAt);
    // A stored game that could not be read, or lay beneath another, stays: the player was not asked about it.
    if (this.#readable && !onTop) this.unsaved.replacing.add(game.id);
    await this.saveGame(game);
  }

  /** Resolves to false when another tab is ahead, in which case nothing was written. */
  async saveGame(game: StoredGame): Promise<boolean> {
    this.unsaved.games.set(game.id, game);
    return !(await this.flush()).includes(game.id);
  }

  /** Keeps a copy in memory until storage works again. */
  hold(game: StoredGame): void {
    if (!this.unsaved.games.has(game.id)) this.unsaved.games.set(game.id, game);
  }

  /** Takes finished games off a table. */
  async dismiss(table: string): Promise<void> {
    this.unsaved.clearTable(table);
    await this.flush((transaction) => clearTable(transaction, table));
  }

  async setGameAside(id: string): Promise<void> {
    await this.flush((transaction) => setAside(transaction, id));
    this.#damaged.add(id);
    this.#tell('status');
  }

  /** Writes all that is waiting, and resolves to the ids of games that were refused as stale. */
  async flush(more?: (transaction: Writing) => Promise<void>): Promise<string[]> {
    const batch = this.unsaved.batch();
    let stale: string[];
    try {
      stale = await this.database.write(async (transaction) => {
        const refused = await batch.write(transaction);
        await more?.(transaction);
        return refused;
      });
    } catch {
      this.#setSaving(false);
      return [];
    }
    batch.forget();
    this.#setSaving(true);
    if (more || batch.size > stale.length) this.#channel?.postMessage('changed');
    return stale;
  }

  #retry = (): void => {
    if (this.saving || this.#retrying) return;
    this.#retrying = true;
    void this.flush().then(() => (this.#retrying = false));
  };

  #setSaving(saving: boolean): void {
    if (saving === this.saving) return;
    this.saving = saving;
    for (const event of RETRY_EVENTS) document[saving ? 'removeEventListener' : 'addEventListener'](event, this.#retry);
    this.#tell('status');
    // What could not be read before can be now.
    if (saving) this.#tell('elsewhere');
  }

  #tell(change: StoreChange): void {
    for (const listener of this.#listeners) listener(change);
  }
}
