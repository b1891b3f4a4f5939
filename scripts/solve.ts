/** Solves Throw Six from the game's own scoring code and writes the tables that the app ships. */
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { RULE_SETS, type RuleSet } from '../src/games/throw-six/logic/rules.js';
import { writeTable } from '../src/games/throw-six/logic/table-text.js';
import { cellOf, MAX_NEED, type WinTable } from '../src/games/throw-six/logic/win-table.js';
import { STEP } from '../src/games/throw-six/logic/throws.js';
import { solveTable } from './solver/solve-table.js';

const MAX_GZIPPED_BYTES = 45_000;

function progressOf(rules: RuleSet): (done: number) => void {
  let tenthsShown = 0;
  process.stdout.write(`${rules}:`);
  return (done) => {
    while (tenthsShown < Math.floor(done * 10)) process.stdout.write(` ${++tenthsShown * 10}%`);
    if (done === 1) process.stdout.write('\n');
  };
}

function moduleOf(table: WinTable): string {
  const lines = writeTable(table).map((line) => `  '${line}',\n`);
  return `// Made by \`npm run solve\`: do not edit. The format is in ../table-text.ts.\nexport default [\n${lines.join('')}];\n`;
}

for (const rules of RULE_SETS) {
  const started = performance.now();
  const table = solveTable(rules, MAX_NEED, progressOf(rules));
  const source = moduleOf(table);
  const bytes = gzipSync(source).length;
  if (bytes > MAX_GZIPPED_BYTES)
    throw new Error(`The ${rules} table is ${bytes} bytes gzipped: over ${MAX_GZIPPED_BYTES}.`);
  writeFileSync(new URL(`../src/games/throw-six/logic/tables/${rules}.ts`, import.meta.url), source);

  console.log(`  ${((performance.now() - started) / 1000).toFixed(1)} s, ${(bytes / 1000).toFixed(1)} kB gzipped`);
  for (const target of [2000, 4000, 5000, 10_000]) {
    console.log(`  the first player to ${target} wins ${table[cellOf(target / STEP, target / STEP)]!.toFixed(6)}`);
  }
}
