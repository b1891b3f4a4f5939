/** Starting and finding the runs of a list, for every screen that offers to play one. */
import { keyOf, newRun } from '../../../games/hangman/lessons/run.js';
import type { Run } from '../../../games/hangman/lessons/saved.js';
import { ended } from '../../../games/hangman/lessons/steps.js';
import type { SavedList } from '../../../games/hangman/lists/entry.js';
import type { Lesson } from '../../../games/hangman/lists/lesson.js';
import { allowSpeech } from '../../../games/hangman/view/speech.js';
import { playersIn } from '../../../storage/players/players.js';
import type { Store } from '../../../storage/store.js';
import { freshSeed } from '../../../ui/seed.js';
import { choicesKey } from '../../shell/settings.js';
import { confirm } from '../../shell/confirm.js';
import type { Screen } from '../../shell/screen.js';
import type { Place, Shell } from '../../shell/shell.js';

export const placeOf = ({ id }: Run): Place => ({ screen: 'lesson', detail: id });

/** Where leaving a run leads. Only the app has a Classroom. */
export const placeAfter = ({ site }: Shell): Place =>
  site ? { screen: 'lists' } : { screen: 'menu', game: 'hangman' };

export async function listsIn(store: Store, kind: 'lists' | 'lessons' = 'lists', id?: string): Promise<SavedList[]> {
  return (await store.saved<SavedList>(kind, id)).filter(({ entries }) => Array.isArray(entries));
}

export async function runsIn(store: Store): Promise<Run[]> {
  return (await store.saved<Run>('runs')).filter(({ entries }) => Array.isArray(entries));
}

/** Those that whoever is playing may go on with. */
export async function ownRunsIn(store: Store): Promise<Run[]> {
  return (await runsIn(store)).filter((await playersIn(store)).runsOf());
}

/** The picture and misses that the player has chosen for Hangman. A list has them until it is given its own. */
export async function usualLesson(store: Store): Promise<Lesson> {
  const { picture, relaxed } = ((await store.setting(choicesKey('hangman'))) ?? {}) as Record<string, string>;
  return { picture: picture === 'gentle' ? picture : 'gallows', relaxed: relaxed === 'true' };
}

/** The latest run that one player made of this list, even if the list has been edited or deleted since. */
export function lastRunOf({ id, entries }: Pick<SavedList, 'entries'> & { id?: string }, runs: Run[]): Run | undefined {
  let key: string | undefined;
  const isOfList = (run: Run): boolean =>
    run.listId === id || (run.entries.length === entries.length && keyOf(run.entries) === (key ??= keyOf(entries)));
  const own = runs.filter((run) => run.listId && !run.teams && isOfList(run));
  // A merge can leave a second one in play.
  return own.find(isGoing) ?? own[0];
}

export const isGoing = (run?: Run): run is Run => !!run && run.endedAt === undefined;

/** One in which nothing has happened is not worth keeping when another takes its place. */
export const isBegun = ({ steps }: Run): boolean => steps.some(([kind]) => kind !== 'deal' && kind !== 'coach');

export const progressOf = ({ steps, entries }: Run): string =>
  `${steps.filter(([kind]) => kind === 'deal').length} of ${entries.length}`;

/** A double tap must start one run. */
const starting = new WeakSet<Shell>();

/** Saves a new run for whoever is playing, ends the one that it takes the place of, and goes to it. */
export async function startRun(shell: Shell, list: Parameters<typeof newRun>[2], replaced?: Run): Promise<void> {
  if (starting.has(shell)) return;
  starting.add(shell);
  if (list.lesson.speak) allowSpeech();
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
    shell.go(placeOf(run));
  } finally {
    starting.delete(shell);
  }
}

/** Runs `start`, after asking if it would end a run that has been begun. */
export function askToEnd(screen: Screen, run: Run | undefined, start: () => void): void {
  if (!isGoing(run) || !isBegun(run)) return start();
  const body = `You are at word ${progressOf(run)}. That game will end there, and History will keep it.`;
  confirm(screen, 'Start again?', body, start);
}
