import type { PlayerData } from '../../game.js';
import { idOfMatch, type WinTable } from '../logic/solving/win-table.js';
import { solveInSpareTime, type Solver } from './solvers.js';

/** Raise it whenever the solver's answers, or their form, change. */
const WIN_TABLE_VERSION = 2;

/** Solves each win table once on this device. Only the app uses a worker, since a host page may forbid one. */
export function keptIn(data: PlayerData): Solver {
  return (match, waiting) =>
    data.cached<WinTable>(`win-table/${WIN_TABLE_VERSION}/${idOfMatch(match)}`, async () =>
      import.meta.env?.VITE_IS_APP
        ? (await import('./in-worker.js')).inWorker('solveWinTable', match, waiting)
        : solveInSpareTime(match, waiting),
    );
}
