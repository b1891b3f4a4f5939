import type { Sheet } from '../../../games/throw-six/logic/pad/sheet.js';
import { copyId, hasBeen } from '../../../storage/editing.js';
import { fingerprintOf } from '../../../storage/saved.js';
import type { Change } from '../../../storage/unsaved.js';
import type { Screen } from '../../shell/screen.js';
import { InPlay } from '../../shell/stored/in-play.js';
import { sheetIn, toSave, type SavedSheet } from './sheets.js';

const isSame = (a: SavedSheet, b?: SavedSheet): boolean => !!b && fingerprintOf(a) === fingerprintOf(b);

/**
 * An entry means something only on the sheet that the player saw. If another tab has gone on from that, this tab's
 * entries are kept in a copy, as a merge would keep them.
 */
export class SheetInPlay extends InPlay<SavedSheet> {
  /** Whether that has happened since the last entry. */
  wasKeptApart = false;

  #copyMark = Date.now();
  #hasEntered = false;

  /** `onNews` hears when the sheet is not as this tab left it. */
  constructor(host: Screen, id: () => string, onNews: (sheet: Sheet, expected?: Sheet) => void) {
    super(host, 'sheets', id, sheetIn, (sheet, expected) => {
      if (!sheet || isSame(sheet, expected)) return;
      this.wasKeptApart ||= this.#hasEntered && !!expected && !hasBeen(sheet, expected);
      [this.#copyMark, this.#hasEntered] = [Date.now(), false];
      onNews(sheet, expected);
    });
  }

  /** Resolves to whether `next` is what is then shown. An undo alone is not worth a copy. */
  async save(next: Sheet, isEntry: boolean): Promise<boolean> {
    const seen = this.latest!;
    const [mine, id] = [toSave(seen.id, next, seen), copyId(seen.id, this.#copyMark)];
    let copy: SavedSheet | undefined;
    const goOn = (stored: SavedSheet): SavedSheet => {
      const isApart = !isSame(stored, seen) && !hasBeen(stored, mine);
      // Dated before the sheet that goes on, which stays the one to continue.
      copy = isApart ? { ...mine, id, editedAt: Math.min(mine.editedAt, stored.editedAt - 1) } : undefined;
      return isSame(stored, seen) ? toSave(seen.id, next, stored) : stored;
    };
    const keepApart: Change = { kind: 'sheets', id, make: (stored) => copy ?? stored };
    this.#hasEntered ||= isEntry;
    this.wasKeptApart = false;
    await this.change(goOn, ...(this.#hasEntered ? [keepApart] : []));
    return isSame(mine, this.shown);
  }
}
