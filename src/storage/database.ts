import { openDB } from 'idb';
import {
  DATABASE_VERSION,
  STORES,
  upgradeDatabase,
  type Connection,
  type Schema,
  type StoreName,
  type Writing,
} from './schema.js';

/** Milliseconds to wait for the database before playing on without it. */
const OPEN_TIMEOUT = 4000;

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

  /**
   * All or nothing. `work` must await nothing but the transaction's own requests, or it commits early. Only `stores`
   * are locked, so work on the others neither waits for it nor holds it up.
   */
  write<T>(work: (transaction: Writing) => Promise<T>, stores: readonly StoreName[] = STORES): Promise<T> {
    return this.read(async (connection) => {
      const transaction = connection.transaction(stores, 'readwrite', { durability: 'strict' });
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
    const open = (version?: number): Promise<Connection> =>
      openDB<Schema>(this.name, version, { upgrade: upgradeDatabase, blocking: lost, terminated: lost });
    // Inside a promise because openDB throws at once in a sandboxed iframe.
    const opening = Promise.resolve(DATABASE_VERSION)
      .then(open)
      .catch((error: Error) => (error.name === 'VersionError' ? open() : Promise.reject(error)));
    return new Promise((resolve, reject) => {
      let late = false;
      const timer = setTimeout(() => {
        late = true;
        reject(new DOMException('The database is blocked.', 'TimeoutError'));
      }, OPEN_TIMEOUT);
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
