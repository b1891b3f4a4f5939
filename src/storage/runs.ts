import type { SavedRun } from '../core/game-logic.js';
import { numbered } from './saved.js';
import type { Store } from './store.js';

/** The runs that can be played on, the last played first. No ended one is read. */
export async function unfinishedRuns<Run extends SavedRun>(store: Store): Promise<Run[]> {
  const [all, ended] = await store.read(
    (connection) => Promise.all([connection.getAllKeys('runs'), connection.getAllKeysFromIndex('runs', 'ended')]),
    [[], []],
  );
  const ids = new Set([...all, ...store.unsaved.changesTo('runs').map(({ id }) => id)]);
  for (const id of ended) ids.delete(id);
  const runs = (await Promise.all([...ids].map((id) => store.saved<Run>('runs', id)))).flat();
  return numbered('runs', runs)
    .filter(({ endedAt }) => endedAt === undefined)
    .sort((a, b) => b.editedAt - a.editedAt);
}
