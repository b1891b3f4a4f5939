import { Server } from 'node:net';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { buildSync } from 'esbuild';
import { BROWSER_FLAGS, browserPath } from './scripts/lib/browser.js';
import { compileMessages } from './scripts/text/compile.js';
import { GAME_IDS } from './src/games/ids.js';

compileMessages();

// The runner listens on every interface whatever hostname it is given.
const { listen } = Server.prototype;
Server.prototype.listen = function (where, ...rest) {
  const port = typeof where === 'object' ? where.port : where;
  return listen.call(this, { port, host: '127.0.0.1' }, ...rest.filter((item) => typeof item === 'function'));
};

/** What `import.meta.glob` gives for one file in each game's folder. */
function eachGame(_line, constant, pattern, name) {
  const paths = GAME_IDS.map((id) => pattern.replace('*', id));
  const imports = paths.map((path, at) => `import { ${name} as ${name}${at} } from '${path.replace(/ts$/, 'js')}';`);
  return `${imports.join('')} const ${constant} = { ${paths.map((path, at) => `'${path}': ${name}${at}`)} }`;
}

/** What Vite does for the source and the runner does not: `?raw` imports, globs and CommonJS packages. */
const likeVite = {
  name: 'like-vite',
  resolveMimeType: (context) => ('raw' in context.query ? 'js' : undefined),
  transform(context) {
    if ('raw' in context.query) return `export default ${JSON.stringify(context.body)};`;
    if (context.path.startsWith('/src/games/'))
      return context.body.replace(
        /const (\w+) = import\.meta\.glob<\w+>\('(.*?)', \{ eager: true, import: '(\w+)' \}\)/,
        eachGame,
      );
    if (!/\/(papaparse|mammoth)\//.test(context.path)) return undefined;
    return buildSync({
      entryPoints: [`.${context.path}`],
      bundle: true,
      format: 'esm',
      external: ['stream'],
      write: false,
    }).outputFiles[0].text;
  },
};

/** Lets a test travel. See `setTimeZone` in test/screens/tab.ts. */
const timeZones = {
  name: 'time-zones',
  async executeCommand({ command, payload, session }) {
    if (command !== 'set-time-zone') return undefined;
    await session.browser.getPage(session.id).emulateTimezone(payload.zone);
    return true;
  },
};

export default {
  files: ['test/**/*.test.ts', '!test/scripts/**'],
  hostname: '127.0.0.1',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  concurrency: 1,
  testRunnerHtml: (tests) => `<!doctype html><html lang="en-GB"><body><script type="module" src="${tests}"></script>`,
  browsers: [chromeLauncher({ launchOptions: { executablePath: browserPath(), args: BROWSER_FLAGS } })],
  plugins: [likeVite, timeZones, esbuildPlugin({ ts: true, tsconfig: 'tsconfig.json' })],
  testFramework: { config: { timeout: 60_000 } },
};
