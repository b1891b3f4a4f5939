/** Times the solver beside that of the first release, which it takes from git, and measures its error and memory. */
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkRules, PRESETS, type GivenRules } from '../../src/games/throw-six/logic/house-rules.js';
import { TARGETS } from '../../src/games/throw-six/logic/rules.js';
import { solveNow, widestGap } from '../lib/solve-now.js';

const FIRST_RELEASE = '7fce87e';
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
/** With no shortcuts, a table to the highest target takes minutes. */
const ERROR_TARGET = 4000;

function secondsOf(work: () => unknown): number {
  const started = performance.now();
  work();
  return (performance.now() - started) / 1000;
}

async function timeFirstRelease(): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-solver-'));
  try {
    execSync(`git archive ${FIRST_RELEASE} scripts/solver src/core src/games/throw-six/logic | tar -x -C "$FOLDER"`, {
      env: { ...process.env, FOLDER: folder },
    });
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    const { solveWinTable } = (await import(pathToFileURL(join(folder, 'scripts/solver/solve-table.ts')).href)) as {
      solveWinTable: (rules: string, steps: number) => unknown;
    };
    return secondsOf(() => solveWinTable('tavern', 200));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function run(): Promise<void> {
  const before = await timeFirstRelease();
  console.log(`tavern to ${TARGETS.max}, first release: ${before.toFixed(1)} s`);
  for (const [name, given] of Object.entries(RULE_SETS)) {
    const rules = checkRules('rules', given);
    const seconds = secondsOf(() => solveNow(rules, TARGETS.max));
    // The solver holds all its arrays to the end, and they have yet to be collected.
    const megabytes = process.memoryUsage().arrayBuffers / 1e6;
    const error = widestGap(solveNow(rules, ERROR_TARGET).chances, solveNow(rules, ERROR_TARGET, 0).chances);
    console.log(
      `${name}: ${seconds.toFixed(1)} s, ${(before / seconds).toFixed(1)} times as quick, ${megabytes.toFixed(0)} MB of arrays; error to ${ERROR_TARGET} ${error.toExponential(1)}`,
    );
  }
}
