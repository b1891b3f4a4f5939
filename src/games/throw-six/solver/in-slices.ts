import type { Waiting } from '../../../ui/wait.js';
import type { HouseRules } from '../logic/house-rules.js';
import { solveWinTable } from '../logic/solving/solve-win-table.js';
import type { WinTable } from '../logic/solving/win-table.js';

export type Solver = (rules: HouseRules, target: number, waiting: Waiting) => Promise<WinTable>;

const SLICE_MS = 10;

/** Unlike a timer, a message is not delayed when it repeats, or when the tab is hidden. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

/** Solves on this thread, and lets the page answer between slices. Progress is told in whole percents. */
export const solveInSlices: Solver = async (rules, target, { signal, onProgress }) => {
  const work = solveWinTable(rules, target);
  for (let until = 0, percent = 0; ;) {
    if (performance.now() > until) {
      await nextTask();
      signal?.throwIfAborted();
      until = performance.now() + SLICE_MS;
    }
    const step = work.next();
    if (step.done) return step.value;
    if (step.value * 100 >= percent + 1) onProgress?.((percent = Math.floor(step.value * 100)) / 100);
  }
};
