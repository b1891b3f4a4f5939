/** Times the solver with its shortcuts and without, and measures the error that they bring, and its memory. */
import { ok } from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { checkRules, PRESETS, type GivenRules } from '../../src/games/throw-six/logic/house-rules.js';
import { TARGETS } from '../../src/games/throw-six/logic/rules.js';
import type { WinTable } from '../../src/games/throw-six/logic/solving/win-table.js';
import { solveNow, widestGap } from '../lib/solve-now.js';

const RULE_SETS: Record<string, GivenRules> = {
  tavern: 'tavern',
  farkle: 'farkle',
  'ten-thousand': 'ten-thousand',
  'zilch, with a forced throw and no penalty': { ...PRESETS.zilch, allSix: 'throw', bustPenalty: 0 },
  'every limit at once': {
    ...{ threeOnes: 5000, straight: 5000, threePairs: 5000, fourAndPair: 5000, twoTriplets: 5000, nothing: 5000 },
    ...{ allSix: 'throw', minimum: 3000, lastRound: true },
  },
};
const MOST_ERROR = 1e-4;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

/** CPU time, which other work on the machine changes little, and the arrays that the work still holds at its end. */
export function measure<Result>(work: () => Result): { result: Result; seconds: number; megabytes: number } {
  // Twice, since arrays are freed in the background until the next collection.
  collectGarbage();
  collectGarbage();
  const [held, started] = [process.memoryUsage().arrayBuffers, process.cpuUsage()];
  const result = work();
  const { user, system } = process.cpuUsage(started);
  return { result, seconds: (user + system) / 1e6, megabytes: (process.memoryUsage().arrayBuffers - held) / 1e6 };
}

export function errorOf(quick: WinTable, plain: WinTable): number {
  const error = Math.max(widestGap(quick.chances, plain.chances), widestGap(quick.theirChances, plain.theirChances));
  ok(error < MOST_ERROR, `The shortcuts cost ${error}, which is more than ${MOST_ERROR}.`);
  return error;
}

export async function run(): Promise<void> {
  console.log(`Tables to ${TARGETS.max}, in CPU time. This takes some minutes.`);
  for (const [name, given] of Object.entries(RULE_SETS)) {
    const solve = (haste: number): WinTable => solveNow(checkRules('rules', given), TARGETS.max, haste);
    const [quick, plain] = [measure(() => solve(1)), measure(() => solve(0))];
    console.log(
      `${name}: ${quick.seconds.toFixed(1)} s, ${plain.seconds.toFixed(1)} s with no shortcuts,`,
      `${quick.megabytes.toFixed(0)} MB of arrays, error ${errorOf(quick.result, plain.result).toExponential(1)}`,
    );
  }
}
