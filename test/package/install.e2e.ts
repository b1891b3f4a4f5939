import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { listen, serveFolder } from '../../scripts/lib/static-server.js';
import { ROOT } from '../../scripts/lib/tools.js';
import { prepare } from '../e2e/support/fixtures.js';
import { Guest } from '../e2e/support/guest.js';

const ENTRIES = ['', '/twenty-three', '/throw-six', '/hangman', '/arcade', '/engine'];
const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

const FRAMEWORKS = {
  ...{
    react: '19.3.1',
    'react-dom': '19.3.1',
    '@types/react': devDependencies['@types/react'],
    '@types/react-dom': '19.3.0',
  },
  ...{ vue: '3.5.48', 'vue-tsc': '3.4.4', '@vitejs/plugin-vue': '6.1.2' },
};

/** Returns what the command printed, and fails with all of it when the command does. */
function run(cwd: string, command: string) {
  const { status, stdout, stderr } = spawnSync(command, { cwd, shell: true, encoding: 'utf8' });
  expect(status, `${command}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

let scratch: string;
test.beforeEach(() => void (scratch = mkdtempSync(join(tmpdir(), 'parlour-package-'))));
test.afterEach(() => rmSync(scratch, { recursive: true, force: true }));

/** A project outside the checkout, with its own Vite and TypeScript. */
function consumerOf(source: string, more = {}) {
  const folder = join(scratch, 'consumer');
  cpSync(join(ROOT, 'test/package/consumer'), folder, { recursive: true });
  const { vite, typescript } = devDependencies;
  const dependencies = { 'parlour-games': source, vite, typescript, ...more };
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module', dependencies }));
  run(folder, 'npm install --no-audit --no-fund --prefer-offline');
  return folder;
}

function checkContents(folder: string) {
  const installed = join(folder, 'node_modules/parlour-games');
  const { customElements } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  const { modules } = JSON.parse(readFileSync(join(installed, customElements), 'utf8'));
  const files = [
    'dist/lib/NOTICE.txt',
    'dist/embed/NOTICE.txt',
    'dist/embed/parlour.js',
    ...modules.map(({ path }) => path),
  ];
  expect(files.filter((file) => !existsSync(join(installed, file)))).toEqual([]);
  expect(readdirSync(join(installed, 'dist')).sort()).toEqual(['embed', 'lib']);
  const chunks = join(installed, 'dist/lib/chunks');
  const code = readdirSync(chunks).map((name) => readFileSync(join(chunks, name), 'utf8'));
  expect(code.some((chunk) => chunk.includes('from "lit"'))).toBe(true);
  expect(readdirSync(join(folder, 'node_modules')).filter((name) => /vaadin|workbox/.test(name))).toEqual([]);
}

function checkTypesAndNode(folder: string) {
  const tsc = 'npx --no -- tsc --strict --target es2022';
  run(folder, `${tsc} --noEmit --module esnext --moduleResolution bundler main.ts`);
  run(folder, `${tsc} --noEmit --module nodenext main.ts`);
  run(folder, `${tsc} --module nodenext --lib es2022 engine.ts`);
  const imports = ENTRIES.map((entry) => `import 'parlour-games${entry}';`).join('');
  writeFileSync(
    join(folder, 'node.js'),
    `import { answers } from './engine.js'; ${imports} console.log(JSON.stringify(answers));`,
  );
  expect(JSON.parse(run(folder, 'node ./node.js'))).toEqual({
    keep: 1000,
    throwSix: { keep: [1], then: 'stand', win: 1 },
    twentyThree: 1,
    words: [{ word: 'otter', clue: 'Swims' }],
    outcomes: ['won'],
  });
  const files = ['sheets.xlsx', 'table.docx'].map((name) => join(ROOT, 'test/fixtures/word-lists', name));
  writeFileSync(
    join(folder, 'files.js'),
    `import { readFileSync } from 'node:fs'; import { readWordList } from 'parlour-games/engine';
    for (const bytes of [...${JSON.stringify(files)}.map((file) => readFileSync(file)), Buffer.from('eaeef8eae00af1eee1e0eae0', 'hex')])
      console.log((await readWordList(bytes)).entries[1].word);`,
  );
  expect(run(folder, 'node ./files.js').trim().split(/\s+/)).toEqual(['robin', 'knot', 'собака']);
}

async function bundleAndPlay(folder: string, page) {
  run(folder, 'npx --no -- vite build');
  const complaints = await prepare(page.context());
  const server = await listen(serveFolder(join(folder, 'dist')));
  try {
    await page.goto(`http://127.0.0.1:${server.port}/`);
    for (const game of ['twenty-three', 'hangman'])
      await (await new Guest(page, `parlour-${game}`).ready()).playUntil('won');
    await expect(page.locator('output')).toHaveText('twenty-three won;hangman won;');
    const arcade = new Guest(page, 'parlour-arcade');
    await arcade.press('Play');
    await arcade.giveInitials('ANN');
    await arcade.press('Throw 6');
    expect((await arcade.record()).moves[0]).toBe('throw');
  } finally {
    await server.stop();
  }
  expect(complaints).toEqual([]);
}

async function checkInstall(source: string, page) {
  const folder = consumerOf(source);
  checkContents(folder);
  checkTypesAndNode(folder);
  await bundleAndPlay(folder, page);
}

test('the tarball passes publint and attw, and is installed, type-checked, bundled and played', async ({ page }) => {
  run(ROOT, `npm pack --pack-destination "${scratch}"`);
  const tarball = join(scratch, readdirSync(scratch)[0]);
  expect(run(ROOT, `npx --no -- publint run "${tarball}" --strict`)).toContain('All good');
  run(ROOT, `npx --no -- attw "${tarball}" --profile esm-only --no-definitely-typed`);
  await checkInstall(`file:${tarball}`, page);
  await test.step('the React and Vue examples', () => checkFrameworks(`file:${tarball}`, page));
});

async function checkFrameworks(source: string, page) {
  const folder = consumerOf(source, FRAMEWORKS);
  const guide = readFileSync(join(ROOT, 'docs/embedding.md'), 'utf8');
  const example = (language, start = '') => new RegExp(`\`\`\`${language}\n(${start}[^]*?)\`\`\``).exec(guide)[1];
  const compilerOptions = { strict: true, noEmit: true, jsx: 'react-jsx', module: 'preserve', target: 'es2022' };
  const files = {
    'Quiz.tsx': example('tsx'),
    'Quiz.vue': example('vue'),
    'tsconfig.json': JSON.stringify({ compilerOptions, files: ['frameworks.tsx', 'Quiz.vue'] }),
    'vite.config.js': `import vue from '@vitejs/plugin-vue';
      export default { build: { rolldownOptions: { input: 'frameworks.html' } }, plugins: [${example('js', 'vue').replace(';', '')}] };`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  run(folder, 'npx --no -- vue-tsc');
  run(folder, 'npx --no -- vite build');
  const server = await listen(serveFolder(join(folder, 'dist')));
  try {
    await page.goto(`http://127.0.0.1:${server.port}/frameworks.html`);
    for (const name of ['react', 'vue'])
      await (await new Guest(page, `#${name} parlour-hangman`).ready()).playUntil('won');
    await expect(page.locator('output')).toHaveText('react won;vue won;');
  } finally {
    await server.stop();
  }
}

test('a git URL is installed, type-checked, bundled and played', async ({ page }) => {
  // A repository of its own holds the files as they are now, committed or not.
  const repository = join(scratch, 'repository');
  mkdirSync(repository);
  const git = `git --git-dir="${join(repository, '.git')}" --work-tree="${ROOT}."`;
  run(repository, 'git init --quiet');
  run(ROOT, `${git} add --all`);
  run(ROOT, `${git} -c user.name=Test -c user.email=test@localhost -c commit.gpgsign=false commit --quiet -m Snapshot`);
  await checkInstall(`git+${pathToFileURL(repository)}`, page);
});
