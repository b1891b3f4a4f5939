import { readFileSync } from 'node:fs';
import { runnerImport, type Plugin } from 'vite';
import type { ManifestOptions } from 'vite-plugin-pwa';
import type { GameCard } from '../../src/games/game.js';
import { GAME_IDS } from '../../src/games/ids.js';

const png = (name: string, size: number) => ({ src: `icons/${name}.png`, sizes: `${size}x${size}`, type: 'image/png' });
const shortcut = ({ id, name }: GameCard) => ({ name, url: id, icons: [png(id, 96)] });
const screenshot = (name: string, label: string, wide = false) => ({
  src: `screenshots/${name}.jpg`,
  label,
  type: 'image/jpeg',
  sizes: wide ? '1280x800' : '780x1688',
  form_factor: wide ? ('wide' as const) : ('narrow' as const),
});

/** Every address is relative to the manifest, so it holds under any sub-path. */
const MANIFEST: Partial<ManifestOptions> = {
  name: 'Parlour',
  short_name: 'Parlour',
  description: 'Three to Twenty-Three, Throw Six (Farkle) and Hangman. Free, and playable offline.',
  lang: 'en',
  categories: ['games', 'education'],
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: '#f5ecd9',
  theme_color: '#f5ecd9',
  icons: [png('icon-192', 192), png('icon-512', 512), { ...png('maskable-512', 512), purpose: 'maskable' }],
  screenshots: [
    screenshot('title', 'The three games'),
    screenshot('throw-six', 'Throw Six'),
    screenshot('hangman', 'Hangman'),
    screenshot('wide', 'Throw Six on a large screen', true),
  ],
};

export async function webManifest(): Promise<Partial<ManifestOptions>> {
  const { module } = await runnerImport<{ CATALOGUE: GameCard[] }>('/src/games/catalogue.ts');
  return { ...MANIFEST, shortcuts: module.CATALOGUE.map(shortcut) };
}

/** Ships the icon that each game keeps in its folder, for its shortcut. */
export const gameIcons: Plugin = {
  name: 'game-icons',
  generateBundle() {
    for (const id of GAME_IDS)
      this.emitFile({ type: 'asset', fileName: `icons/${id}.png`, source: readFileSync(`src/games/${id}/icon.png`) });
  },
};
