import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { FLOOR } from './scripts/lib/floor.js';
import { compileHint } from './scripts/vite/compile-hint.js';
import { compileMessages } from './scripts/text/compile.js';
import { languageFiles, watchMessages } from './scripts/vite/language-files.js';
import { minifyTemplates } from './scripts/vite/minify-templates.js';
import { retryImports } from './scripts/vite/retry-imports.js';
import { staticPages } from './scripts/vite/static-pages.js';
import { gameIcons, webManifest } from './scripts/vite/web-manifest.js';
import { pathOf, placesFor } from './src/app/paths.js';
import { GAME_IDS } from './src/games/ids.js';

compileMessages();

const paths = placesFor(GAME_IDS).map(pathOf);

const target = Object.entries(FLOOR).map(([browser, version]) => browser + version);

/** A game's advice is imported both ways on purpose: lazily by its element, and with the rest of it by the screens. */
const checks = { ineffectiveDynamicImport: false, bundlerTimings: false };

/** A script that must run in a browser below the floor too, to say so. */
const firstScript = (entry: string, build: UserConfig['build']): UserConfig => ({
  publicDir: false,
  define: { FLOOR: JSON.stringify(FLOOR) },
  build: {
    target: 'es2015',
    lib: { entry, formats: ['iife'], name: 'parlour', fileName: () => 'parlour.js' },
    ...build,
  },
});

/** Small pieces that most screens after the first share. One file compresses better than thirty. */
const KIT = /\/(?:src\/(?:core|formats(?!\/office)|screens\/shell|text(?!\/areas)|ui\/(?:widgets|styles))|lit-html)\//;

/** What Throw Six shares with the screens for real dice. */
const DICE_KIT = /\/src\/games\/throw-six\//;

const app = async (): Promise<UserConfig> => ({
  base: './',
  define: { APP_PATHS: JSON.stringify(paths), 'import.meta.env.VITE_IS_APP': true },
  resolve: {
    alias: {
      '@vaadin/vaadin-usage-statistics/vaadin-usage-statistics.js': fileURLToPath(
        new URL('src/app/no-usage-statistics.ts', import.meta.url),
      ),
    },
  },
  worker: { format: 'es' },
  server: { host: 'localhost' },
  optimizeDeps: { entries: 'index.html' },
  build: {
    outDir: 'dist/app',
    target,
    license: { fileName: 'LICENSES.txt' },
    // The detector of encodings is one large table. The budgets are in test/scripts/sizes.test.ts.
    chunkSizeWarningLimit: 1200,
    // Each file that is preloaded would be named in the first download.
    modulePreload: false,
    // One file for all that the first screen needs compresses better than a dozen shared ones.
    rolldownOptions: {
      checks,
      output: {
        codeSplitting: {
          groups: [
            { name: 'first', tags: ['$initial'] },
            { name: 'kit', test: KIT, minShareCount: 2 },
            { name: 'dice-kit', test: DICE_KIT, minShareCount: 2 },
          ],
        },
      },
    },
  },
  plugins: [
    minifyTemplates,
    languageFiles('assets', './', { withEnglish: true }),
    watchMessages,
    retryImports,
    compileHint(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/app/worker',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      manifest: await webManifest(),
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['index.html', 'NOTICE.txt', 'assets/*', 'icons/icon-64.png'],
      },
    }),
    gameIcons,
    staticPages(paths, firstScript('src/app/boot.ts', { write: false })),
  ],
});

const entryOf = (name: string) => (GAME_IDS.includes(name) ? `src/games/${name}/element.ts` : `src/embed/${name}.ts`);
const entries = (...names: string[]) => Object.fromEntries(names.map((name) => [name, entryOf(name)]));

/** The package, which leaves its dependencies to whoever bundles it. */
const lib: UserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/lib',
    target,
    minify: false,
    lib: { entry: entries('index', 'engine', 'arcade', ...GAME_IDS), formats: ['es'] },
    rolldownOptions: {
      checks,
      external: [
        /^lit($|\/)/,
        '@lit/task',
        'idb',
        'papaparse',
        'uqr',
        /^qr\//,
        'jschardet',
        'fflate',
        'mammoth',
        /^read-excel-file/,
      ],
      output: { chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
};

/** The script tag itself. It is a plain function call, so it runs as a module or as a classic script. */
const loader = firstScript('src/embed/parlour.ts', { outDir: 'dist/embed' });

/** The script of the page that sites put in an iframe. It loads the same elements as the script tag. */
const frame: UserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/app/embed',
    emptyOutDir: false,
    target,
    lib: { entry: { frame: 'src/embed/frame.ts' }, formats: ['es'] },
    rolldownOptions: { output: { minify: true, comments: false } },
  },
};

/** Word lists, win tables, Hangman's forms with their fields, sound and the detector of encodings, which are each a file of their own. */
const APART =
  /\?raw$|\/win-tables\/|\/forms\/|hangman-forms|typed-faults|\/styles\/form\.|\/widgets\/fields\.|\/directives\/live\.|\/ui\/sound\/|jschardet/;

/** What opens workbooks and documents in the arcade. Built with it, the two would share a file that no retry could reach. */
const office: UserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/embed/office',
    target,
    license: { fileName: 'LICENSES.md' },
    lib: { entry: { office: 'src/formats/office/office.ts' }, formats: ['es'] },
    rolldownOptions: { output: { minify: true, comments: false } },
  },
};

const officeApart: Plugin = {
  name: 'office-apart',
  enforce: 'pre',
  resolveId: (id) => (id.endsWith('/office/office.js') ? { id: '../../office/office.js', external: 'absolute' } : null),
};

/**
 * What the script tag downloads for one element. Each is built alone, with its own Lit: one file compresses a fifth
 * better than the shared pieces would, and most pages show one game.
 */
const element = (name: string): UserConfig => ({
  publicDir: false,
  define: { 'import.meta.env.VITE_IS_APP': false },
  plugins: [minifyTemplates, languageFiles('chunks', './chunks/'), retryImports, officeApart],
  build: {
    outDir: `dist/embed/${name}`,
    // Terser, and then the bundler's own minifier, make a file half a kilobyte smaller than the bundler's alone.
    minify: 'terser',
    terserOptions: { ecma: 2020, safari10: false, compress: { passes: 3 } },
    target,
    license: { fileName: 'LICENSES.md' },
    lib: { entry: { element: entryOf(name) }, formats: ['es'] },
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      checks,
      output: {
        minify: true,
        comments: false,
        chunkFileNames: 'chunks/[name]-[hash].js',
        // The rest of the code is one file, because a retry cannot reach a file that another imports.
        codeSplitting: {
          groups: [
            { name: 'first', tags: ['$initial'] },
            { name: 'rest', test: (id) => !APART.test(id) },
          ],
        },
      },
    },
  },
});

export default defineConfig(({ mode }) =>
  mode.startsWith('element-')
    ? element(mode.slice('element-'.length))
    : ({ lib, loader, frame, office }[mode] ?? app()),
);
