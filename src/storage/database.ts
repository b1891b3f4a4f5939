import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Boards } from '../core/scoreboard.js';
import type { Entry } from '../games/hangman/lists/entry.js';
import type { StoredGame } from './stored-game.js';

export interface StoredList {
  id: string;
  name: string;
  entries: Entry[];
  editedAt: number;
}

interface Schema extends DBSchema {
  games: {
    key: string;
    value: StoredGame;
    indexes: { ended: [game: string, endedAt: number, id: string]; table: string; daily: string };
  };
  /** Each game's scoreboards. They can be rebuilt from `games`. */
  boards: { key: string; value: Boards };
  lists: { key: string; value: StoredList };
  settings: { key: string; value: unknown };
  /** Rows that could not be read, kept as they were found. */
  damaged: { key: number; value: unknown };
}

const VERSION = 1;
export const STORES = ['games', 'boards', 'lists', 'settings', 'damaged'] as const;
/** Milliseconds to wait for the database before playing on without it. */
const PATIENCE = 4000;

export type Connection = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

function upgrade(database: Connection): void {
  const games = database.createObjectStore('games', { keyPath: 'id' });
  games.createIndex('ended', ['record.game', 'endedAt', 'id']);
  games.createIndex('table', 'table');
  games.createIndex('daily', 'daily');
  database.createObjectStore('boards');
  database.createObjectStore('lists', { keyPath: 'id' });
  database.createObjectStore('settings');
  database.createObjectStore('damaged', { autoIncrement: true });
}

/** A connection that opens when needed, and again after the browser or another tab has closed it. */
export class Database {
  #connection?: Promise<Connection>;

  /** `onChange` hears when the connection is lost, or opens after all hope was given up. */
  constructor(
    private readonly name: string,
    private readonly onChange: (open: boolean) => void,
  ) {}

  async read<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const used = (this.#connection ??= this.#open());
    try {
      return await work(await used);
    } catch (error) {
      // Safari drops connections without a word, and only the next request shows it.
      if (!(error instanceof DOMException) || !['InvalidStateError', 'UnknownError'].includes(error.name)) throw error;
      // Another request may have opened a new one already.
      if (this.#connection === used) this.close();
      return work(await (this.#connection ??= this.#open()));
    }
  }

  /** All or nothing. `work` must await nothing but the transaction's own requests, or it commits early. */
  write<T>(work: (transaction: Writing) => Promise<T>): Promise<T> {
    return this.read(async (connection) => {
      const transaction = connection.transaction(STORES, 'readwrite', { durability: 'strict' });
      const working = work(transaction).catch((error: unknown) => {
        if (!transaction.error) transaction.abort();
        throw error;
      });
      // A full disk rejects `done`, not the request.
      return (await Promise.all([working, transaction.done]))[0];
    });
  }

  close(): void {
    this.#connection?.then(
      (connection) => connection.close(),
      () => undefined,
    );
    this.#connection = undefined;
  }

  #open(): Promise<Connection> {
    const lost = (): void => {
      this.close();
      this.onChange(false);
    };
    // Inside a promise because openDB throws at once in a sandboxed iframe.
    const opening = Promise.resolve().then(() =>
      openDB<Schema>(this.name, VERSION, { upgrade, blocking: lost, terminated: lost }),
    );
    return new Promise((resolve, reject) => {
      let late = false;
      const timer = setTimeout(() => {
        late = true;
        reject(new Error('The database is blocked.'));
      }, PATIENCE);
      const opened = (connection: Connection): void => {
        resolve(connection);
        if (!late) return;
        this.#connection = opening;
        this.onChange(true);
      };
      const failed = (error: Error): void => {
        this.#connection = undefined;
        reject(error);
      };
      void opening.then(opened, failed).finally(() => clearTimeout(timer));
    });
  }
}
