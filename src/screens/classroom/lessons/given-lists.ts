/** Keeps words as they were given out, so that results can be marked after the list is edited or deleted. */
import { keyOf } from '../../../games/hangman/lessons/run.js';
import type { GivenList } from '../../../games/hangman/lessons/saved.js';
import { respells } from '../../../games/hangman/lessons/versions.js';
import type { SavedList } from '../../../games/hangman/lists/entry.js';
import type { Store } from '../../../storage/store.js';
import type { Change } from '../../../storage/unsaved.js';
import { listsIn } from './runs.js';

/** A list as it would be given out now. */
export function asGiven({ id, name, editedAt, entries, lesson }: SavedList): GivenList {
  return { id: keyOf(entries), name, editedAt, entries, ...(lesson && { lesson }), listId: id };
}

/** Its time always moves on, since the version that was given last is the one that marks. */
export function asLesson(list: SavedList): Change<GivenList> {
  const given = asGiven(list);
  return { kind: 'lessons', id: given.id, make: () => ({ ...given, editedAt: Date.now() }) };
}

/** A corrected spelling marks the results from now on, whatever becomes of the list. */
export async function asCorrection(store: Store, list: SavedList): Promise<Change[]> {
  const given: GivenList[] = await listsIn(store, 'lessons');
  const corrects = given.some(({ listId, entries }) => listId === list.id && respells(list.entries, entries));
  return corrects ? [asLesson(list)] : [];
}
