/** Where win tables come from: two are shipped, and any other is solved once, for all who are waiting for it. */
import type { Waiting } from '../../../ui/wait.js';
import { idOf } from '../logic/house-rules.js';
import { hasLoaded, idOfSet } from '../logic/loaded.js';
import { Recent } from '../logic/recent.js';
import { readWinTable } from '../logic/solving/win-table-text.js';
import {
  fromOtherSide,
  idOfMatch,
  type Match,
  type WinTableSource,
  type WinTable,
} from '../logic/solving/win-table.js';
import { solveInSlices, type Solver } from './solvers.js';

// Modules, not fetched data: import() also works from another origin under a strict content security policy.
const SHIPPED: Record<string, () => Promise<{ default: string[] }>> = {
  classic: () => import('../logic/solving/win-tables/classic.js'),
  tavern: () => import('../logic/solving/win-tables/tavern.js'),
};
const WIN_TABLES_IN_MEMORY = 4;

interface Job {
  winTable: Promise<WinTable>;
  waiters: Set<Waiting>;
  stop: AbortController;
  /** The share that is done, once solving has begun. */
  done?: number;
}

const ready = new Recent<WinTable>(WIN_TABLES_IN_MEMORY);
const jobs = new Map<string, Job>();

function solveOnce(match: Match, waiting: Waiting, solver: Solver): Promise<WinTable> {
  const key = idOfMatch(match);
  if (!jobs.has(key)) {
    const job = { waiters: new Set<Waiting>(), stop: new AbortController() } as Job;
    const { signal } = job.stop;
    const onProgress = (done: number): void => {
      job.done = done;
      for (const waiter of job.waiters) waiter.onProgress?.(done);
    };
    job.winTable = solver(match, { signal, onProgress }).finally(() => signal.aborted || jobs.delete(key));
    jobs.set(key, job);
  }
  const { winTable, waiters, stop, done } = jobs.get(key)!;
  waiters.add(waiting);
  if (done !== undefined) waiting.onProgress?.(done);
  waiting.signal?.addEventListener('abort', () => {
    if (!waiters.delete(waiting) || waiters.size > 0 || jobs.get(key)?.stop !== stop) return;
    jobs.delete(key);
    stop.abort();
  });
  return winTable;
}

/** Once everyone who waits for a win table has aborted, the work stops and their promises reject. */
export function winTablesFor(waiting: Waiting = {}, solver: Solver = solveInSlices): WinTableSource {
  const winTableFor: WinTableSource = async (match) => {
    waiting.signal?.throwIfAborted();
    const { rules, sets } = match;
    const isLoaded = sets.some(hasLoaded);
    // One table serves both sides.
    if (isLoaded && idOfSet(sets[0]) < idOfSet(sets[1]))
      return fromOtherSide(await winTableFor({ ...match, sets: [sets[1], sets[0]] }));
    const shipped = isLoaded ? undefined : SHIPPED[idOf(rules)];
    const key = shipped ? idOf(rules) : idOfMatch(match);
    return ready.keep(
      key,
      ready.get(key) ?? (shipped ? readWinTable((await shipped()).default) : await solveOnce(match, waiting, solver)),
    );
  };
  return winTableFor;
}
