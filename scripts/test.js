import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { exitUnless, installWhatIsMissing, programOf, ROOT } from './lib/tools.js';

installWhatIsMissing();
// Imported only now, because it needs the packages.
process.env.CHROME_PATH = (await import('./lib/browser.js')).browserPath();

(await import('./text/compile.js')).compileMessages();

const failed = [];

/** Runs the steps in order until one fails. With `held`, each step's output is shown whole when it ends. */
async function run(steps, held) {
  for (const [name, ...args] of steps) {
    const start = performance.now();
    const child = spawn(process.execPath, args, { cwd: ROOT, stdio: held ? ['ignore', 'pipe', 'pipe'] : 'inherit' });
    const output = [];
    for (const stream of held ? [child.stdout, child.stderr] : []) stream.on('data', (chunk) => output.push(chunk));
    const [status] = await once(child, 'close');
    const seconds = Math.round((performance.now() - start) / 1000);
    console.log(`${Buffer.concat(output)}== ${name}: ${status === 0 ? 'passed' : 'FAILED'} in ${seconds} s`);
    if (status === 0) continue;
    failed.push(name);
    return false;
  }
  return true;
}

const scriptTests = readdirSync(join(ROOT, 'test/scripts'))
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/scripts/${name}`);
const typeCheck = (project) => [`Types in ${project}`, programOf('typescript'), '--noEmit', '-p', project];

const BUILD = ['Build', 'scripts/build.js'];
const END_TO_END = ['End-to-end tests', programOf('@playwright/test'), 'test', '-c', 'test/e2e'];
const NODE_TESTS = ['Tests in Node', '--import', 'tsx', '--test', '--test-reporter=spec', ...scriptTests];
/** These need no build. */
const CHECKS = [
  ...['tsconfig.json', 'src/tsconfig.pure.json', 'src/app/worker'].map(typeCheck),
  ['Lint', programOf('eslint'), '.'],
  ['Unit tests in the browser', programOf('@web/test-runner')],
];

if (process.argv.includes('--quick')) {
  // Two browsers, since a second tab of one would be hidden, and get no frames.
  const half = (name, files, port) => [name, programOf('@web/test-runner'), '--files', files, '--port', port];
  const types = [...typeCheck('tsconfig.json'), '--incremental', '--tsBuildInfoFile', 'node_modules/.cache/types'];
  const first = [half('Unit tests of the dice games', 'test/games/{*,!(hangman)/**/*}.test.ts', '8100')];
  const second = [types, half('Other unit tests', 'test/{games/hangman,!(games|scripts)}/**/*.test.ts', '8200')];
  exitUnless((await Promise.all([run(first, true), run(second, true)])).every(Boolean));
  process.exit();
}

console.log('Running the build and end-to-end tests, beside types, lint and the other tests.');
// No lane waits for the other, so neither core is left idle.
const built = run([BUILD], true);
await Promise.all([
  built.then((passed) => passed && run([END_TO_END], false)),
  run(CHECKS, true).then(async (passed) => passed && (await built) && run([NODE_TESTS], true)),
]);
// A failure may have scrolled away by now.
console.log(failed.length > 0 ? `== FAILED: ${failed.join(', ')}` : '== All passed');
exitUnless(failed.length === 0);
