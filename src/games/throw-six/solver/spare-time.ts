import type { Waiting } from '../../../ui/wait.js';
import type { Work } from '../logic/solving/work.js';
import { inSlices, nextTask } from './in-slices.js';

/** For how long a touch stops the work: about as long as dice tumble. */
const REST_MS = 600;

/** Hears of each touch or key, until the function that it gives is called. */
export function onTouches(listener: () => void): () => void {
  const listening = new AbortController();
  for (const type of ['pointerdown', 'pointerup', 'keydown'])
    addEventListener(type, listener, { capture: true, passive: true, signal: listening.signal });
  return () => listening.abort();
}

/** For work beside a game. It rests after a touch, since even another core's work slows the drawing. */
export async function inSpareTime<Result>(work: Work<Result>, waiting: Waiting, listen = onTouches): Promise<Result> {
  let restUntil = 0;
  const stopListening = listen(() => (restUntil = performance.now() + REST_MS));
  const pause = async (): Promise<void> => {
    await nextTask();
    while (performance.now() < restUntil) await new Promise((go) => setTimeout(go, restUntil - performance.now()));
  };
  return inSlices(work, waiting, pause).finally(stopListening);
}
