/** Starting and finding the runs of a list, for every screen that offers to play one. */
import { keyOf, newRun } from '../../games/hangman/lessons/run.js';
import type { Run } from '../../games/hangman/lessons/saved.js';
import type { SavedList } from '../../games/hangman/lists/entry.js';
import type { Lesson } from '../../games/hangman/lists/lesson.js';
import type { Store } from '../../storage/store.js';
import { freshSeed } from '../../ui/seed.js';
import { choicesKey } from '../settings/settings.js';
import type { Place, Shell } from '../shell/shell.js';

export const placeOf = ({ id }: Run): Place => ({ screen: 'lesson', detail: id });

export async function listsIn(store: Store, kind: 'lists' | 'lessons' = 'lists'): Promise<SavedList[]> {
  return (await store.saved<SavedList>(kind)).filter(({ entries }) => Array.isArray(entries));
}

export async function runsIn(store: Store, id?: string): Promise<Run[]> {
  return (await store.saved<Run>('runs', id)).filter(
    ({ entries, records }) => Array.isArray(entries) && records?.length > 0,
  );
}

/** The picture and misses that the player has chosen for Hangman. A list has them until it is given its own. */
export async function usualLesson(store: Store): Promise<Lesson> {
  const { picture, relaxed } = ((await store.setting(choicesKey('hangman'))) ?? {}) as Record<string, string>;
  return { picture: picture === 'gentle' ? picture : 'gallows', relaxed: relaxed === 'true' };
}

/** The latest run that one player made of this list, even if the list has been edited or deleted since. */
export function lastRunOf({ id, entries }: Pick<SavedList, 'entries'> & { id?: string }, runs: Run[]): Run | undefined {
  const isOfList = (run: Run): boolean =>
    run.listId === id || (run.entries.length === entries.length && keyOf(run.entries) === keyOf(entries));
  return runs.find((run) => run.listId && !run.teams && isOfList(run));
}

export const isGoing = (run?: Run): run is Run => !!run && run.endedAt === undefined;

export const progressOf = ({ records, entries }: Run): string => `${records.length} of ${entries.length}`;

/** A double tap must start one run. */
const starting = new WeakSet<Shell>();

/** Saves a new run, ends the one that it takes the place of, and goes to it. */
export async function startRun(shell: Shell, list: Parameters<typeof newRun>[2], replaced?: Run): Promise<void> {
  if (starting.has(shell)) return;
  starting.add(shell);
  const [{ store }, now] = [shell, Date.now()];
  const run = newRun(freshSeed(), now, { ...list, lesson: { ...(await usualLesson(store)), ...list.lesson } });
  const ended = isGoing(replaced)
    ? [{ id: replaced.id, item: replaced.records[0]!.moves.length > 0 ? { ...replaced, endedAt: now } : undefined }]
    : [];
  await store.saveAll([...ended, { id: run.id, item: run }].map((change) => ({ kind: 'runs', ...change })));
  starting.delete(shell);
  shell.go(placeOf(run));
}
