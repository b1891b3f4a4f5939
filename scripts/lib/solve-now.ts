import type { HouseRules } from '../../src/games/throw-six/logic/house-rules.js';
import { solveWinTable } from '../../src/games/throw-six/logic/solving/solve-win-table.js';
import type { WinTable } from '../../src/games/throw-six/logic/solving/win-table.js';

/** The solver with no pauses. */
export function solveNow(rules: HouseRules, target: number, haste?: number): WinTable {
  const work = solveWinTable(rules, target, haste);
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export function widestGap(a: Float64Array, b: Float64Array): number {
  return a.reduce((widest, chance, cell) => Math.max(widest, Math.abs(chance - b[cell]!)), 0);
}
