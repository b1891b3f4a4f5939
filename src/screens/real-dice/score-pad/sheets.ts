import { MAX_NAME_LENGTH, type Saved } from '../../../core/game-logic.js';
import { checkSheet, SHEET_LIMITS, SHEET_VERSION, type Sheet } from '../../../games/throw-six/logic/pad/sheet.js';
import { tallyOf, type Tally } from '../../../games/throw-six/logic/pad/tally.js';
import { earlierId } from '../../../storage/players/player.js';
import type { Players } from '../../../storage/players/players.js';
import { edited } from '../../../storage/editing.js';
import { familyOf } from '../../../storage/saved.js';
import type { Change } from '../../../storage/unsaved.js';
import { freshSeed } from '../../../ui/seed.js';
import { tidyName } from '../../../text/names.js';
import type { Store } from '../../../storage/store.js';

export type SavedSheet = Saved & Sheet;

/** Nothing for one that is damaged or from a later release, which stays as it is. */
export function sheetIn(item: Saved): SavedSheet | undefined {
  try {
    return { ...item, ...checkSheet({ ...item }) };
  } catch {
    return undefined;
  }
}

/** With everyone's id and name as they are now. */
export function tallyFor(sheet: Sheet, players: Players): Tally {
  const tally = tallyOf(sheet);
  for (const player of tally.players) {
    player.id = players.idOf(player.id ?? earlierId(player.name));
    player.name = tidyName(players.nameOf(player.id, player.name));
  }
  return tally;
}

export interface Tallied {
  sheet: SavedSheet;
  tally: Tally;
}

/** The latest played first. `unread` counts those that cannot be opened. */
export async function sheetsIn(store: Store, players: Players): Promise<{ all: Tallied[]; unread: number }> {
  const rows = await store.saved('sheets');
  const all = rows.flatMap((item) => sheetIn(item) ?? []).map((sheet) => ({ sheet, tally: tallyFor(sheet, players) }));
  return { all, unread: rows.length - all.length };
}

export const isOver = ({ tally }: Pick<Tallied, 'tally'>): boolean => tally.winner !== undefined;

/** Oldest first. Copies of a sheet are one game, and the last played of them counts. */
export function finishedIn(all: readonly Tallied[]): Tallied[] {
  const games = new Map(
    all
      .filter(isOver)
      .reverse()
      .map((each) => [familyOf(each.sheet.id), each]),
  );
  return [...games.values()].sort((a, b) => a.sheet.startedAt - b.sheet.startedAt);
}

/** The sheet that was played last, unless its game is over. */
export async function sheetInProgress(store: Store, players: Players): Promise<Tallied | undefined> {
  const [last] = await store.saved('sheets');
  const sheet = last && sheetIn(last);
  const found = sheet && { sheet, tally: tallyFor(sheet, players) };
  return found && !isOver(found) ? found : undefined;
}

/** Who sits down to a game, in their order, and what they play. */
export type Table = Required<Pick<Sheet, 'players' | 'ids' | 'rules' | 'target'>>;

/** The same table again, with the first turn passed on. */
export function rematchOf({ players, rules, standings: { target } }: Tally): Table {
  const stayed = players.filter(({ presence }) => presence !== 'left');
  const [first, ...others] = stayed.length > 1 ? stayed : players;
  const seats = [...others, first!].slice(0, SHEET_LIMITS.players);
  return { players: seats.map(({ name }) => name), ids: seats.map(({ id }) => id!), rules, target };
}

/** Saves a new sheet along with `more`, and resolves to its id. */
export async function startSheet(store: Store, table: Table, ...more: Change[]): Promise<string> {
  const sheet = toSave(freshSeed(), { version: SHEET_VERSION, startedAt: Date.now(), ...table, steps: [], made: 0 });
  await store.updateAll([{ kind: 'sheets', id: sheet.id, make: () => sheet }, ...more]);
  return sheet.id;
}

/** What to store for a sheet that is new, or has been changed from `before`. */
export function toSave(id: string, sheet: Sheet, before?: SavedSheet): SavedSheet {
  const name = sheet.players.join(', ').slice(0, MAX_NAME_LENGTH);
  return edited(id, { name, ...checkSheet({ ...sheet }) }, before);
}
