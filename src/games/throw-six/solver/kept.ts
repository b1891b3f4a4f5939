import type { PlayerData } from '../../game.js';
import { idOf } from '../logic/house-rules.js';
import type { WinTable } from '../logic/solving/win-table.js';
import { solveInSlices, type Solver } from './in-slices.js';

/** Raise it whenever the solver's answers, or their form, change. */
const WIN_TABLE_VERSION = 1;

/** Solves each win table once on this device. Only the app uses a worker, since a host page may forbid one. */
export function keptIn(data: PlayerData): Solver {
  return (rules, target, waiting) =>
    data.cached<WinTable>(`win-table/${WIN_TABLE_VERSION}/${idOf(rules)}/${target}`, async () => {
      const solve = import.meta.env?.VITE_IS_APP ? (await import('./in-worker.js')).solveInWorker : solveInSlices;
      return solve(rules, target, waiting);
    });
}
