/** Where win tables come from: two are shipped, and any other is solved once, for all who are waiting for it. */
import type { Waiting } from '../../../ui/wait.js';
import { idOf, type HouseRules } from '../logic/house-rules.js';
import { readWinTable } from '../logic/solving/win-table-text.js';
import type { WinTableSource, WinTable } from '../logic/solving/win-table.js';
import { solveInSlices, type Solver } from './in-slices.js';

// Modules, not fetched data: import() also works from another origin under a strict content security policy.
const SHIPPED: Record<string, () => Promise<{ default: string[] }>> = {
  classic: () => import('../logic/solving/win-tables/classic.js'),
  tavern: () => import('../logic/solving/win-tables/tavern.js'),
};
const WIN_TABLES_IN_MEMORY = 4;

const ready = new Map<string, WinTable>();
const jobs = new Map<string, { winTable: Promise<WinTable>; waiters: Set<Waiting>; stop: AbortController }>();

function solveOnce(
  key: string,
  waiting: Waiting,
  solve: (all: Required<Waiting>) => Promise<WinTable>,
): Promise<WinTable> {
  if (!jobs.has(key)) {
    const [waiters, stop] = [new Set<Waiting>(), new AbortController()];
    const onProgress = (done: number): void => waiters.forEach((waiter) => waiter.onProgress?.(done));
    const winTable = solve({ signal: stop.signal, onProgress }).finally(() => stop.signal.aborted || jobs.delete(key));
    jobs.set(key, { winTable, waiters, stop });
  }
  const { winTable, waiters, stop } = jobs.get(key)!;
  waiters.add(waiting);
  waiting.signal?.addEventListener('abort', () => {
    if (!waiters.delete(waiting) || waiters.size > 0 || jobs.get(key)?.stop !== stop) return;
    jobs.delete(key);
    stop.abort();
  });
  return winTable;
}

/** Once everyone who waits for a win table has aborted, the work stops and their promises reject. */
export function winTablesFor(waiting: Waiting = {}, solver: Solver = solveInSlices): WinTableSource {
  return async (rules: HouseRules, target) => {
    waiting.signal?.throwIfAborted();
    const shipped = SHIPPED[idOf(rules)];
    const key = shipped ? idOf(rules) : `${idOf(rules)}/${target}`;
    const winTable =
      ready.get(key) ??
      (shipped
        ? readWinTable((await shipped()).default)
        : await solveOnce(key, waiting, (all) => solver(rules, target, all)));
    ready.delete(key);
    ready.set(key, winTable);
    if (ready.size > WIN_TABLES_IN_MEMORY) ready.delete(ready.keys().next().value!);
    return winTable;
  };
}
