/** Starting and finding the runs of a list, for every screen that offers to play one. */
import { roundsIn } from '../../../games/hangman/lessons/order.js';
import { keyOf, newRun } from '../../../games/hangman/lessons/run.js';
import type { Run } from '../../../games/hangman/lessons/saved.js';
import { ended } from '../../../games/hangman/lessons/steps.js';
import type { SavedList } from '../../../games/hangman/lists/entry.js';
import type { Lesson } from '../../../games/hangman/lists/lesson.js';
import { allowSpeech } from '../../../games/hangman/view/speech.js';
import { playersIn } from '../../../storage/players/players.js';
import type { Store } from '../../../storage/store.js';
import { freshSeed } from '../../../ui/seed.js';
import * as m from '../../../text/areas/lesson.js';
import { choicesKey } from '../../shell/settings.js';
import type { Place, Shell } from '../../shell/shell.js';

export const placeOf = ({ id }: Run): Place => ({ screen: 'lesson', detail: id });

/** Where leaving a run leads. Only the app has a Classroom, and a lesson in a frame has only its list. */
export const placeAfter = ({ site, lesson }: Shell): Place =>
  site || lesson ? { screen: 'lists', detail: lesson?.packed } : { screen: 'menu', game: 'hangman' };

export const START = 'start/';

/** A list's first screen, where each pupil gives their name. */
export const startOf = (listId: string): Place => ({ screen: 'lists', detail: START + listId });

export async function listsIn(store: Store, kind: 'lists' | 'lessons' = 'lists', id?: string): Promise<SavedList[]> {
  return (await store.saved<SavedList>(kind, id)).filter(({ entries }) => Array.isArray(entries));
}

/** One that was sent to be played is not the player's to give out. */
export const ownList = async (store: Store, id?: string): Promise<SavedList | undefined> =>
  (await listsIn(store)).find((list) => list.id === id && !list.isSent);

export async function runsIn(store: Store): Promise<Run[]> {
  return (await store.saved<Run>('runs')).filter(({ entries }) => Array.isArray(entries));
}

/** The picture and misses that the player has chosen for Hangman. A list has them until it is given its own. */
export async function usualLesson(store: Store): Promise<Lesson> {
  const { picture, relaxed } = ((await store.setting(choicesKey('hangman'))) ?? {}) as Record<string, string>;
  return { picture: picture === 'gentle' ? picture : 'gallows', relaxed: relaxed === 'true' };
}

/** The choices of the list that was last made or changed here, but for its language. A new list starts with them. */
export async function lastLesson(store: Store): Promise<Lesson> {
  const lesson = { ...(await listsIn(store)).find(({ isSent }) => !isSent)?.lesson };
  delete lesson.language;
  return lesson;
}

/** The runs that single players have made of this list, even if it has been edited or deleted since. */
export function runsOfList({ id, entries }: Pick<SavedList, 'id' | 'entries'>, runs: Run[]): Run[] {
  let key: string | undefined;
  const isOfList = (run: Run): boolean =>
    run.listId === id || (run.entries.length === entries.length && keyOf(run.entries) === (key ??= keyOf(entries)));
  return runs.filter((run) => run.listId && !run.teams && isOfList(run));
}

export const isGoing = (run?: Run): run is Run => !!run && run.endedAt === undefined;

/** One in which nothing has happened is not worth keeping when another takes its place. */
export const isBegun = ({ steps }: Run): boolean => steps.some(([kind]) => kind !== 'deal' && kind !== 'coach');

export const positionIn = ({ steps, entries }: Run): { at: number; total: number } => ({
  at: ((steps.filter(([kind]) => kind === 'deal').length - 1) % entries.length) + 1,
  total: entries.length,
});

export const progressOf = (run: Run): string => m.wordOfTotal(positionIn(run));

/** A double tap must start one run. */
const starting = new WeakSet<Shell>();

/** Saves a new run for whoever is playing, ends the one that it takes the place of, and goes to it. */
export async function startRun(shell: Shell, list: Parameters<typeof newRun>[2], replaced?: Run): Promise<void> {
  if (starting.has(shell)) return;
  starting.add(shell);
  if (list.lesson.speak || roundsIn(list.lesson).includes('spellings')) allowSpeech();
  try {
    const [{ store }, now] = [shell, Date.now()];
    const player = list.teams ? undefined : (await playersIn(store)).me?.id;
    const run = newRun(freshSeed(), now, {
      ...(player && { player }),
      ...list,
      lesson: { ...(await usualLesson(store)), ...list.lesson },
    });
    const end = (stored?: Run): Run | undefined => (stored && isBegun(stored) ? ended(stored, now) : undefined);
    await store.updateAll([
      ...(isGoing(replaced) ? [{ kind: 'runs' as const, id: replaced.id, make: end }] : []),
      { kind: 'runs', id: run.id, make: () => run },
    ]);
    // Back must not lead the next pupil to the last one's words.
    shell.go(placeOf(run), { replace: !!list.practises });
  } finally {
    starting.delete(shell);
  }
}
