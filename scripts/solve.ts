/** Solves the two rule sets whose tables the app ships, and writes a table anew if it is missing or no longer right. */
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { PRESETS, STEP } from '../src/games/throw-six/logic/house-rules.js';
import { ORDINARY_SETS } from '../src/games/throw-six/logic/loaded.js';
import { TARGETS } from '../src/games/throw-six/logic/rules.js';
import { writeWinTable } from '../src/games/throw-six/logic/solving/win-table-text.js';
import { cellOf, type WinTable } from '../src/games/throw-six/logic/solving/win-table.js';
import { winTablesFor } from '../src/games/throw-six/solver/win-tables.js';
import { solveNow, widestGap } from './lib/solve-now.js';

const MAX_GZIPPED_BYTES = 45_000;
/** The rounding of a shipped table, and the solver's own error. */
const TOLERANCE = 2e-5;

function write(name: string, table: WinTable): void {
  const lines = writeWinTable(table).map((line) => `  '${line}',\n`);
  const source = `// Made by \`npm run solve\`: do not edit. The format is in ../win-table-text.ts.\nexport default [\n${lines.join('')}];\n`;
  const bytes = gzipSync(source).length;
  if (bytes > MAX_GZIPPED_BYTES)
    throw new Error(`The ${name} table is ${bytes} bytes gzipped: over ${MAX_GZIPPED_BYTES}.`);
  writeFileSync(new URL(`../src/games/throw-six/logic/solving/win-tables/${name}.ts`, import.meta.url), source);
}

for (const name of ['classic', 'tavern'] as const) {
  const started = performance.now();
  const table = solveNow(PRESETS[name], TARGETS.max);
  console.log(`${name}: ${((performance.now() - started) / 1000).toFixed(1)} s`);
  for (const target of [2000, 4000, 5000, 10_000])
    console.log(
      `  the first player to ${target} wins ${table.chances[cellOf(table, target / STEP, target / STEP)]!.toFixed(6)}`,
    );

  const shipped = await winTablesFor()({ rules: PRESETS[name], target: TARGETS.max, sets: ORDINARY_SETS }).catch(
    () => undefined,
  );
  const gap = shipped ? widestGap(table.chances, shipped.chances) : Infinity;
  if (gap <= TOLERANCE) console.log(`  the shipped table is within ${gap.toExponential(1)} of it, and stays`);
  else {
    write(name, solveNow(PRESETS[name], TARGETS.max, 0));
    console.log('  the shipped table has been written anew');
  }
}
