/** Keeps words as they were given out, so that results can be marked after the list is edited or deleted. */
import { keyOf } from '../../../games/hangman/lessons/run.js';
import type { GivenList } from '../../../games/hangman/lessons/saved.js';
import { respells } from '../../../games/hangman/lessons/versions.js';
import type { SavedList } from '../../../games/hangman/lists/entry.js';
import { edited } from '../../../storage/saved.js';
import type { Store } from '../../../storage/store.js';
import type { Change } from '../../../storage/unsaved.js';
import { listsIn } from './runs.js';

/** Its time always moves on, since the version that was given last is the one that marks. */
export function asLesson({ id: listId, name, entries, lesson }: SavedList): Change<GivenList> {
  const [id, fields] = [keyOf(entries), { name, entries, ...(lesson && { lesson }), listId }];
  return { kind: 'lessons', id, make: (stored) => ({ ...edited(id, fields, stored), editedAt: Date.now() }) };
}

/** A corrected spelling marks the results from now on, whatever becomes of the list. */
export async function asCorrection(store: Store, list: SavedList): Promise<Change[]> {
  const given: GivenList[] = await listsIn(store, 'lessons');
  const corrects = given.some(({ listId, entries }) => listId === list.id && respells(list.entries, entries));
  return corrects ? [asLesson(list)] : [];
}
