import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';
import { SAVED_KINDS, type Saved } from '../core/game-logic.js';
import type { Scoreboards } from '../core/scoreboard.js';
import { EarlierPlayers } from './players/earlier.js';
import type { Player } from './players/player.js';
import type { StoredGame } from './stored-game.js';

export interface Schema extends DBSchema {
  games: {
    key: string;
    value: StoredGame;
    indexes: { ended: [game: string, endedAt: number, id: string]; table: string; daily: string; seed: string };
  };
  /** Each game's scoreboards. They can be rebuilt from `games`. */
  boards: { key: string; value: Scoreboards };
  players: { key: string; value: Player };
  lists: { key: string; value: Saved };
  rules: { key: string; value: Saved };
  sheets: { key: string; value: Saved };
  runs: { key: string; value: Saved; indexes: { ended: number } };
  /** The lists that have been given to a class, as they were then. */
  lessons: { key: string; value: Saved };
  handIns: { key: string; value: Saved };
  classes: { key: string; value: Saved };
  /** What is slow to work out, and can be worked out again. No backup holds it. Large things have an age, and make way for newer. */
  cache: { key: string; value: { value: unknown; madeAt?: number }; indexes: { age: number } };
  /** What has been changed in a form, and not saved. No backup holds it. */
  drafts: { key: string; value: unknown };
  settings: { key: string; value: unknown };
  /** Rows that could not be read, kept as they were found. */
  damaged: { key: number; value: unknown };
  /** Imported games that only a later release can replay, as their backup had them, by fingerprint. */
  newer: { key: string; value: unknown };
}

export const STORES = [
  'games',
  'boards',
  'players',
  ...SAVED_KINDS,
  'cache',
  'drafts',
  'settings',
  'damaged',
  'newer',
] as const;

export type StoreName = (typeof STORES)[number];
export type Connection = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, readonly StoreName[], 'readwrite'>;
type Upgrading = IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>;

/** Version 3 kept them all in one setting. A failure shows as the upgrade's own. */
async function moveListDrafts(transaction: Upgrading): Promise<void> {
  const settings = transaction.objectStore('settings');
  const drafts = ((await settings.get('list-drafts')) ?? {}) as Record<string, { lesson?: object }>;
  for (const [place, { lesson, ...fields }] of Object.entries(drafts))
    await transaction
      .objectStore('drafts')
      .put([{ visit: 0, count: 0, changes: { ...fields, ...lesson } }], place.replace('edit/', 'lists/'));
  await settings.delete('list-drafts');
}

const ROWS_AT_ONCE = 2000;

async function makeEarlierPlayers(transaction: Upgrading): Promise<void> {
  const [found, games] = [new EarlierPlayers(), transaction.objectStore('games')];
  for (let page = await games.getAll(null, ROWS_AT_ONCE); page.length > 0;) {
    found.addGames(page);
    page = await games.getAll(IDBKeyRange.lowerBound(page.at(-1)!.id, true), ROWS_AT_ONCE);
  }
  found.addSheets(await transaction.objectStore('sheets').getAll());
  found.addInitials(await transaction.objectStore('settings').get('initials'));
  await Promise.all(found.all.map((player) => transaction.objectStore('players').put(player)));
}

/**
 * One step for each version. A released step never changes. Steps leave every store in place, so a
 * tab of an older release can go on saving into a newer database. Rows carry their own versions.
 */
const STEPS: ((database: Connection, transaction: Upgrading) => void)[] = [
  (database) => {
    const games = database.createObjectStore('games', { keyPath: 'id' });
    games.createIndex('ended', ['record.game', 'endedAt', 'id']);
    games.createIndex('table', 'table');
    games.createIndex('daily', 'daily');
    database.createObjectStore('boards');
    database.createObjectStore('lists', { keyPath: 'id' });
    database.createObjectStore('settings');
    database.createObjectStore('damaged', { autoIncrement: true });
  },
  (database, transaction) => {
    database.createObjectStore('newer');
    database.createObjectStore('rules', { keyPath: 'id' });
    database.createObjectStore('sheets', { keyPath: 'id' });
    database.createObjectStore('cache').createIndex('age', 'madeAt');
    transaction.objectStore('games').createIndex('seed', 'record.seed');
    // They were kept under the ids of version 1 results. A failure shows as the upgrade's own.
    transaction
      .objectStore('boards')
      .clear()
      .catch(() => undefined);
  },
  (database) => {
    for (const name of ['runs', 'lessons', 'handIns'] as const) database.createObjectStore(name, { keyPath: 'id' });
  },
  (database, transaction) => {
    transaction.objectStore('runs').createIndex('ended', 'endedAt');
    database.createObjectStore('drafts');
    // The scoreboards had counted a daily game that was played on two devices twice.
    Promise.all([moveListDrafts(transaction), transaction.objectStore('boards').clear()]).catch(() => undefined);
  },
  (database, transaction) => {
    database.createObjectStore('players', { keyPath: 'id' });
    // The scoreboards had gone by initials.
    Promise.all([makeEarlierPlayers(transaction), transaction.objectStore('boards').clear()]).catch(() => undefined);
  },
  (database) => void database.createObjectStore('classes', { keyPath: 'id' }),
];

export const DATABASE_VERSION = STEPS.length;

export function upgradeDatabase(database: Connection, from: number, _to: unknown, transaction: Upgrading): void {
  for (const step of STEPS.slice(from)) step(database, transaction);
}

/** Settings that describe this device, and so stay out of backups. */
export const DEVICE_KEYS = {
  lastBackup: 'last-backup',
  askedToPersist: 'asked-to-persist',
  installDeclined: 'install-declined',
  /** The id of a coached game in which the coach has since been turned off. */
  coachOff: 'coach-off',
  /** The game that Ask the coach is following. */
  companion: 'companion',
  /** The ids of the games that were in play when they were erased or dropped. Other tabs may still be showing them. */
  erased: 'erased',
  /** When that was. A change that had been waiting in another tab is dropped. */
  erasedAt: 'erased-at',
} as const;
