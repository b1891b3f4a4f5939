import type { Waiting } from '../../../ui/wait.js';
import { solveWinTable } from '../logic/solving/solve-win-table.js';
import type { Match, WinTable } from '../logic/solving/win-table.js';
import { inSlices, nextTask } from './in-slices.js';
import { inSpareTime } from './spare-time.js';

export type Solver = (match: Match, waiting: Waiting) => Promise<WinTable>;

export const solveInSlices: Solver = async (match, waiting) => {
  await nextTask();
  waiting.signal?.throwIfAborted();
  return inSlices(solveWinTable(match), waiting);
};

export const solveInSpareTime: Solver = (match, waiting) => inSpareTime(solveWinTable(match), waiting);
