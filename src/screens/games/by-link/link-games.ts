/** Games by link in the store. */
import { fingerprint } from '../../../core/draws.js';
import type { GameRecord } from '../../../core/record.js';
import { newRecord, replayed } from '../../../core/rules.js';
import { initialsOf, nextStarter } from '../../../core/seats.js';
import type { Game } from '../../../games/game.js';
import { derivedFrom } from '../../../storage/derived.js';
import { allWithSeed } from '../../../storage/history.js';
import { DEVICE_KEYS } from '../../../storage/schema.js';
import type { Store } from '../../../storage/store.js';
import { BY_LINK } from '../../../storage/slots.js';
import { localDate, type StoredGame } from '../../../storage/stored-game.js';
import { meet } from '../../shell/players/player-changes.js';
import { seedAfter } from './turn-link.js';

/** Whose game it is on this device. */
export interface Side {
  player: string;
  ownSeat: number;
}

export const sideOf = ({ players, ownSeat }: StoredGame): Side => ({ player: players![0]!, ownSeat: ownSeat! });

/** More than one after a merge of backups: copies that went different ways, or both people's. */
export async function copiesOf(store: Store, game: string, seed: string): Promise<StoredGame[]> {
  return (await allWithSeed(store, seed)).filter((each) => each.ownSeat !== undefined && each.record.game === game);
}

/** The id is the same on each of one person's devices, so that their backups merge. */
function blankRow({ game, seed }: GameRecord, { player, ownSeat }: Side): Omit<StoredGame, 'record' | 'results'> {
  const id = `${fingerprint([game, seed])}.${ownSeat}`;
  return { id, startedAt: Date.now(), day: localDate(), table: BY_LINK, players: [player], ownSeat };
}

/** A row with this record in it. */
export function rowWith(game: Game, row: Omit<StoredGame, 'record' | 'results'>, record: GameRecord): StoredGame {
  const played = replayed(game.rules, record);
  const endedAt = played.states.at(-1)!.over ? (row.endedAt ?? Date.now()) : undefined;
  return { ...row, ...derivedFrom(game.scoring, played, row.ownSeat), endedAt };
}

/** Saves a game that is new to this device. One that had not been begun makes way for it. */
export async function addGame(store: Store, game: Game, record: GameRecord, side: Side): Promise<StoredGame> {
  const row = rowWith(game, blankRow(record, side), record);
  // A link brings back a game that was erased.
  await store.changeSetting(DEVICE_KEYS.erased, (ids) =>
    Array.isArray(ids) && ids.includes(row.id) ? ids.filter((id) => id !== row.id) : ids,
  );
  if (row.friend) await meet(store, row.friend);
  const isBlank = ({ id, record: { game, moves }, players, friend, ownSeat }: StoredGame): boolean =>
    id !== row.id && game === record.game && players?.[0] === side.player && !friend && moves.length + ownSeat! === 0;
  await store.startGame(row, (await store.inSlot(BY_LINK, isBlank))?.id);
  return row;
}

/** The same record, with these initials in a seat that has none. */
export function signed(record: GameRecord, seat: number, initials: string): GameRecord {
  const seats = record.seats.map((sitter, at) =>
    at === seat && !initialsOf(sitter) ? { ...sitter, initials } : sitter,
  );
  return { ...record, seats };
}

/** The game that follows this one, if either person has begun it. */
export async function gameAfter(store: Store, { record, players }: StoredGame): Promise<StoredGame | undefined> {
  const copies = await copiesOf(store, record.game, seedAfter(record.seed));
  return copies.find((each) => each.players?.[0] === players?.[0]) ?? copies[0];
}

/** The same game again, in which the other person starts. */
export async function rematchOf(store: Store, game: Game, stored: StoredGame): Promise<StoredGame> {
  const { seed, options, seats } = stored.record;
  const first = nextStarter(seats, options as { first?: number });
  const record = newRecord(game.rules, seedAfter(seed), { ...options, first }, seats);
  return (await gameAfter(store, stored)) ?? addGame(store, game, record, sideOf(stored));
}

export const markTold = (store: Store, id: string, moves: number): Promise<void> =>
  store.changeGame(id, (stored) => ({ ...stored, told: Math.max(stored.told ?? 0, moves) }));

export const putAway = (store: Store, id: string): Promise<void> =>
  store.changeGame(id, (stored) => ({ ...stored, putAway: stored.record.moves.length }));
