import type { RuleSet } from '../../src/games/throw-six/logic/rules.js';
import { DICE } from '../../src/games/throw-six/logic/scoring.js';
import { cellOf, MAX_NEED, solveTurnToWin, type WinTable } from '../../src/games/throw-six/logic/win-table.js';

const TOLERANCE = 1e-14;
const MAX_ROUNDS = 100;

/** The chance that `improve` leaves unchanged. It is piecewise linear, so secant steps land on it in a few rounds. */
function fixedPoint(improve: (chance: number) => number, guess: number): number {
  let previous: { guess: number; gap: number } | undefined;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const gap = improve(guess) - guess;
    if (Math.abs(gap) < TOLERANCE) return guess + gap;
    const slope = previous ? (gap - previous.gap) / (guess - previous.guess) : -1;
    previous = { guess, gap };
    guess = Math.min(1, Math.max(0, guess - gap / slope));
  }
  throw new Error(`A pair of scores did not settle in ${MAX_ROUNDS} rounds.`);
}

/** Two mirrored cells depend on each other, through a bust, and otherwise only on smaller needs. */
function solvePair(rules: RuleSet, table: WinTable, larger: number, smaller: number): void {
  const opening = (mine: number, theirs: number): number =>
    solveTurnToWin(rules, table, mine, theirs).throwing(0, DICE);
  const improve = (chance: number): number => {
    table[cellOf(larger, smaller)] = chance;
    table[cellOf(smaller, larger)] = opening(smaller, larger);
    return opening(larger, smaller);
  };
  table[cellOf(larger, smaller)] = fixedPoint(improve, larger > 1 ? table[cellOf(larger - 1, smaller)]! : 0.5);
}

/** Solves every pair of needs up to `maxNeed` steps. `onProgress` gets the share of the work that is done. */
export function solveTable(rules: RuleSet, maxNeed = MAX_NEED, onProgress?: (done: number) => void): WinTable {
  const table = new Float64Array(MAX_NEED ** 2);
  for (let larger = 1; larger <= maxNeed; larger++) {
    for (let smaller = 1; smaller <= larger; smaller++) solvePair(rules, table, larger, smaller);
    // There are as many pairs as the need, and each takes a time in proportion to it.
    onProgress?.((larger / maxNeed) ** 3);
  }
  return table;
}
