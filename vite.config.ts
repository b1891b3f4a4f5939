import { fileURLToPath } from 'node:url';
import { defineConfig, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { compileHint } from './scripts/vite/compile-hint.js';
import { minifyStyles } from './scripts/vite/minify-styles.js';
import { staticPages } from './scripts/vite/static-pages.js';
import { gameIcons, webManifest } from './scripts/vite/web-manifest.js';
import { pathOf, placesFor } from './src/app/paths.js';
import { GAME_IDS } from './src/games/ids.js';

const paths = placesFor(GAME_IDS).map(pathOf);

const app = async (): Promise<UserConfig> => ({
  base: './',
  define: { APP_PATHS: JSON.stringify(paths) },
  resolve: {
    alias: {
      '@vaadin/vaadin-usage-statistics/vaadin-usage-statistics.js': fileURLToPath(
        new URL('src/app/no-usage-statistics.ts', import.meta.url),
      ),
    },
  },
  server: { host: 'localhost' },
  build: {
    outDir: 'dist/app',
    target: 'es2022',
    modulePreload: { polyfill: false },
    // The minifier would rewrite light-dark() to follow the system, and not the player's choice.
    cssMinify: false,
    // One file for all that the first screen needs compresses better than a dozen shared ones.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'first', tags: ['$initial'] }] } } },
  },
  plugins: [
    minifyStyles,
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
    staticPages(paths),
  ],
});

const entryOf = (name: string) => (GAME_IDS.includes(name) ? `src/games/${name}/element.ts` : `src/embed/${name}.ts`);
const entries = (...names: string[]) => Object.fromEntries(names.map((name) => [name, entryOf(name)]));

/** The package, which leaves its dependencies to whoever bundles it. */
const lib: UserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/lib',
    target: 'es2022',
    minify: false,
    lib: { entry: entries('index', 'engine', 'arcade', ...GAME_IDS), formats: ['es'] },
    rolldownOptions: {
      external: [/^lit($|\/)/, 'idb', 'papaparse'],
      output: { chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
};

/** The script tag itself. It is a plain function call, so it runs as a module or as a classic script. */
const loader: UserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/embed',
    target: 'es2022',
    lib: { entry: 'src/embed/parlour.ts', formats: ['iife'], name: 'parlour', fileName: () => 'parlour.js' },
  },
};

/**
 * What the script tag downloads for one element. Each is built alone, with its own Lit: one file compresses a fifth
 * better than the shared pieces would, and most pages show one game.
 */
const element = (name: string): UserConfig => ({
  publicDir: false,
  plugins: [minifyStyles],
  build: {
    outDir: `dist/embed/${name}`,
    target: 'es2022',
    license: { fileName: 'LICENSES.md' },
    lib: { entry: { element: entryOf(name) }, formats: ['es'] },
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      checks: { ineffectiveDynamicImport: false, bundlerTimings: false },
      output: { minify: true, comments: false, codeSplitting: { groups: [{ name: 'first', tags: ['$initial'] }] } },
    },
  },
});

export default defineConfig(({ mode }) =>
  mode.startsWith('element-') ? element(mode.slice('element-'.length)) : ({ lib, loader }[mode] ?? app()),
);
