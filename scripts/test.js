import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { exitUnless, installWhatIsMissing, ROOT, runNode, runTool } from './lib/tools.js';

installWhatIsMissing();
// Imported only now, because it needs the packages.
process.env.CHROME_PATH = (await import('./lib/browser.js')).browserPath();

const scriptTests = readdirSync(join(ROOT, 'test/scripts'))
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/scripts/${name}`);
const projects = ['tsconfig.json', 'src/tsconfig.pure.json', 'src/app/worker'];

const STEPS = {
  Lint: () => runTool('eslint', ['.']),
  Types: () => projects.every((project) => runTool('typescript', ['--noEmit', '-p', project])),
  Build: () => runNode(['scripts/build.js']),
  'Tests in Node': () => runNode(['--import', 'tsx', '--test', '--test-reporter=spec', ...scriptTests]),
  'Unit tests in the browser': () => runTool('@web/test-runner', []),
  'End-to-end tests': () => runTool('@playwright/test', ['test', '-c', 'test/e2e']),
};

for (const [name, step] of Object.entries(STEPS)) {
  console.log(`\n== ${name}`);
  const start = performance.now();
  exitUnless(step());
  console.log(`== ${name}: passed in ${Math.round((performance.now() - start) / 1000)} s`);
}
