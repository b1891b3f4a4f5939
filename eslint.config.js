import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import regexp from 'eslint-plugin-regexp';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { GAME_IDS } from './src/games/ids.js';

const ROUTER = { group: ['@vaadin/router'], message: 'Only app/routes.ts imports the router.' };
const IDB = { group: ['idb'], message: 'Only storage/ imports idb.' };
const KEYED = { name: 'lit/directives/keyed.js', message: 'Use ui/keyed.ts, which disconnects what it replaces.' };
const LIT = { group: ['lit', 'lit/*'], message: 'Core, rules and advice use no Lit.' };

const folders = (...names) => ({
  group: names.map((name) => `**/${name}/**`),
  message: 'Imports point one way: see docs/architecture.md.',
});
const forbid = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns, paths: [KEYED] }] },
});
const NAMED_GAMES = {
  ...folders(...GAME_IDS),
  message: 'Shared code names no game: let the game supply it, through games/game.ts.',
};
/** Screens that are about particular games. */
const ONE_GAME_SCREENS = [
  'src/screens/{classroom,real-dice,games/ladder}/**',
  'src/screens/settings/fairness-screen.ts',
];
const PARTS = {
  regex: '^(\\.\\./){1,2}(games/[^/]+/|real-dice/|classroom/|you/|settings/|directory|arcade)',
  message: 'The shell imports no part of the app: see docs/architecture.md.',
};

const above = ['app', 'embed', 'screens'];

export default defineConfig(
  { ignores: ['dist', 'test-results', 'src/text/areas', 'src/text/compiled'] },
  js.configs.recommended,
  ts.configs.recommended,
  { files: ['scripts/**', '*.{js,ts}'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['src/**/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['test/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked, lit['flat/recommended'], wc['flat/recommended']],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { regexp },
    rules: {
      // Text from a person, a file or a link must be read in linear time.
      'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
      'regexp/no-super-linear-move': ['error', { report: 'potential' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      // Lit binds listeners in templates to their element.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  forbid(['src/app/**'], ROUTER, IDB, NAMED_GAMES, folders('embed')),
  forbid(['src/app/routes.ts'], IDB, NAMED_GAMES, folders('embed')),
  forbid(['src/embed/**'], ROUTER, IDB, folders('app')),
  forbid(['src/screens/**'], ROUTER, IDB, NAMED_GAMES, folders('app', 'embed')),
  forbid(ONE_GAME_SCREENS, ROUTER, IDB, folders('app', 'embed')),
  forbid(['src/screens/shell/**'], ROUTER, IDB, NAMED_GAMES, folders('app', 'embed'), PARTS),
  forbid(['src/storage/**'], ROUTER, NAMED_GAMES, folders(...above)),
  forbid(['src/games/*'], ROUTER, IDB, NAMED_GAMES, folders(...above, 'storage')),
  GAME_IDS.flatMap((game) => {
    const elsewhere = [...above, 'storage', ...GAME_IDS.filter((other) => other !== game)];
    return [
      forbid([`src/games/${game}/**`], ROUTER, IDB, folders(...elsewhere)),
      forbid([`src/games/${game}/logic/**`], ROUTER, IDB, LIT, folders(...elsewhere, 'ui')),
    ];
  }),
  forbid(['src/ui/**'], ROUTER, IDB, folders(...above, 'storage', 'games')),
  forbid(['src/text/**'], ROUTER, IDB, folders(...above, 'storage', 'games', 'ui')),
  forbid(['src/core/**'], ROUTER, IDB, LIT, folders(...above, 'storage', 'games', 'ui', 'text')),
  {
    files: ['src/**/*.ts'],
    ignores: [
      // The set itself, a hidden file chooser, and the slider that steps through a game.
      'src/ui/widgets/*fields.ts',
      'src/screens/shell/file-button.ts',
      'src/ui/element/frame/viewer.ts',
    ],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'TemplateElement[value.raw=/<(input|select|textarea)\\b/]',
          message: 'Build fields from ui/widgets/fields.ts.',
        },
      ],
    },
  },
  {
    files: ['src/core/**', 'src/games/*/logic/**'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'Rules have no clock.' }],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use core/dice.ts.' }],
    },
  },
);
