/** Runs slow work on this thread, and lets the page answer between slices. */
import type { Waiting } from '../../../ui/wait.js';
import type { HouseRules } from '../logic/house-rules.js';
import { ORDINARY_SET, type DiceSet } from '../logic/loaded.js';
import { throwsWork } from '../logic/solving/throws.js';
import type { Work } from '../logic/solving/work.js';

const SLICE_MS = 8;

/** Unlike a timer, a message is not delayed when it repeats, or when the tab is hidden. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

/** Progress is told at the start, and then in whole percents. */
export async function inSlices<Result>(work: Work<Result>, waiting: Waiting = {}, pause = nextTask): Promise<Result> {
  for (let until = performance.now() + SLICE_MS, percent = -1; ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (step.value * 100 >= percent + 1) waiting.onProgress?.((percent = Math.floor(step.value * 100)) / 100);
    if (performance.now() < until) continue;
    await pause();
    waiting.signal?.throwIfAborted();
    until = performance.now() + SLICE_MS;
  }
}

/** The solver's first use of a set lists every throw, which would hold up a slow phone. */
export const warmUp = (rules: HouseRules, set: DiceSet = ORDINARY_SET): Promise<unknown> =>
  inSlices(throwsWork(rules, set));
