import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { exitUnless, ROOT, runTool } from './lib/tools.js';

exitUnless(runTool('tsx', ['scripts/words.ts', '--check']));
for (const mode of ['production', 'embed', 'lib'])
  exitUnless(runTool('vite', ['build', '--mode', mode, '--logLevel', 'warn']));
// The site serves the script tag's files too.
cpSync(join(ROOT, 'dist/embed'), join(ROOT, 'dist/app/embed'), { recursive: true });
exitUnless(runTool('typescript', ['-p', 'src/tsconfig.types.json']));
console.log('Built dist/app, dist/embed and dist/lib.');
