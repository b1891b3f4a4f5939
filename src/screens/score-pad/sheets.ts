import { MAX_NAME_LENGTH, type Saved } from '../../core/game-logic.js';
import { checkSheet, type Sheet } from '../../games/throw-six/logic/pad/sheet.js';
import { edited } from '../../storage/saved.js';
import type { Store } from '../../storage/store.js';

export type SavedSheet = Saved & Sheet;

/** The latest played first. `unread` counts those that are damaged or from a later release, which stay as they are. */
export async function sheetsIn(store: Store): Promise<{ sheets: SavedSheet[]; unread: number }> {
  const all = await store.saved('sheets');
  const sheets = all.flatMap((item) => {
    try {
      return { ...item, ...checkSheet({ ...item }) };
    } catch {
      return [];
    }
  });
  return { sheets, unread: all.length - sheets.length };
}

/** What to store for a sheet that is new, or has been changed from `before`. */
export function toSave(id: string, sheet: Sheet, before?: SavedSheet): SavedSheet {
  const name = sheet.players.join(', ').slice(0, MAX_NAME_LENGTH);
  return edited(id, { name, ...checkSheet({ ...sheet }) }, before);
}
