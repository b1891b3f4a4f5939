import type { HouseRules } from '../../src/games/throw-six/logic/house-rules.js';
import { ORDINARY_SETS } from '../../src/games/throw-six/logic/loaded.js';
import { solveWinTable } from '../../src/games/throw-six/logic/solving/solve-win-table.js';
import type { WinTable } from '../../src/games/throw-six/logic/solving/win-table.js';
import { finish } from '../../src/games/throw-six/logic/solving/work.js';

/** The solver with no pauses. */
export function solveNow(rules: HouseRules, target: number, haste?: number, sets = ORDINARY_SETS): WinTable {
  return finish(solveWinTable({ rules, target, sets }, haste));
}

export function widestGap(a: Float64Array, b: Float64Array): number {
  return a.reduce((widest, chance, cell) => Math.max(widest, Math.abs(chance - b[cell]!)), 0);
}
