// Builds the site, the script tag and the package. With --package, which a git install runs, it leaves out the site.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { exitUnless, ROOT, runTool } from './lib/tools.js';
import { compileMessages } from './text/compile.js';
import { elementManifest, ELEMENTS } from './package/element-manifest.js';

const withSite = !process.argv.includes('--package');
const bundle = (mode) => build({ root: ROOT, mode, logLevel: 'warn' });
const copy = (from, to) => cpSync(join(ROOT, from), join(ROOT, to), { recursive: true });

compileMessages();
for (const data of withSite ? ['words', 'alphabets'] : [])
  exitUnless(runTool('tsx', [`scripts/${data}.ts`, '--check']));

// The loader's build empties dist/embed, so it goes first.
for (const mode of ['loader', ...ELEMENTS.map((name) => `element-${name}`), 'office', 'lib']) await bundle(mode);
// The licences of the words and alphabets ask for their notices in every copy.
for (const folder of ['dist/embed', 'dist/lib']) copy('public/NOTICE.txt', `${folder}/NOTICE.txt`);
exitUnless(runTool('typescript', ['-p', 'src/tsconfig.types.json', '--stripInternal']));
writeFileSync(join(ROOT, 'dist/lib/custom-elements.json'), `${JSON.stringify(elementManifest(), null, 2)}\n`);

if (withSite) {
  await bundle('production');
  copy('dist/embed', 'dist/app/embed');
  await bundle('frame');
}
console.log(`Built ${withSite ? 'dist/app, ' : ''}dist/embed and dist/lib.`);
