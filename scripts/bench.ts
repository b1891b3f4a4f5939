/** Runs the benchmarks named in the arguments, or all of them: `npm run bench -- advice`. */
import { cpus } from 'node:os';

const BENCHMARKS: Record<string, () => Promise<{ run(): Promise<void> }>> = {
  advice: () => import('./bench/advice.js'),
  lists: () => import('./bench/lists.js'),
  class: () => import('./bench/class.js'),
  solver: () => import('./bench/solver.js'),
  loaded: () => import('./bench/loaded.js'),
  strength: () => import('./bench/strength.js'),
  ladder: () => import('./bench/ladder.js'),
  statistics: () => import('./bench/statistics.js'),
  startup: () => import('./bench/startup.js'),
  taps: () => import('./bench/taps.js'),
  history: () => import('./bench/history.js'),
  heap: () => import('./bench/heap.js'),
  idle: () => import('./bench/idle.js'),
};

const known = Object.keys(BENCHMARKS);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark called "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${cpus()[0]?.model ?? 'unknown processor'}`);
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n# ${name}`);
  await (await BENCHMARKS[name]!()).run();
}
