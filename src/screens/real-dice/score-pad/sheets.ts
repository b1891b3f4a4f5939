import { MAX_NAME_LENGTH, type Saved } from '../../../core/game-logic.js';
import { checkSheet, type Sheet } from '../../../games/throw-six/logic/pad/sheet.js';
import { edited } from '../../../storage/saved.js';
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

/** The latest played first. `unread` counts those that cannot be opened. */
export async function sheetsIn(store: Store): Promise<{ sheets: SavedSheet[]; unread: number }> {
  const all = await store.saved('sheets');
  const sheets = all.flatMap((item) => sheetIn(item) ?? []);
  return { sheets, unread: all.length - sheets.length };
}

/** What to store for a sheet that is new, or has been changed from `before`. */
export function toSave(id: string, sheet: Sheet, before?: SavedSheet): SavedSheet {
  const name = sheet.players.join(', ').slice(0, MAX_NAME_LENGTH);
  return edited(id, { name, ...checkSheet({ ...sheet }) }, before);
}
