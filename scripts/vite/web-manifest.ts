import type { ManifestOptions } from 'vite-plugin-pwa';

const png = (name: string, size: number) => ({ src: `icons/${name}.png`, sizes: `${size}x${size}`, type: 'image/png' });
const shortcut = (game: string, name: string) => ({ name, url: game, icons: [png(game, 96)] });
const screenshot = (name: string, label: string, wide = false) => ({
  src: `screenshots/${name}.jpg`,
  label,
  type: 'image/jpeg',
  sizes: wide ? '1280x800' : '780x1688',
  form_factor: wide ? ('wide' as const) : ('narrow' as const),
});

/** Every address is relative to the manifest, so it holds under any sub-path. */
export const webManifest: Partial<ManifestOptions> = {
  name: 'Parlour',
  short_name: 'Parlour',
  description: 'Three to Twenty-Three, Throw Six and Hangman. Free, and playable offline.',
  lang: 'en',
  categories: ['games', 'education'],
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: '#f5ecd9',
  theme_color: '#f5ecd9',
  icons: [png('icon-192', 192), png('icon-512', 512), { ...png('maskable-512', 512), purpose: 'maskable' }],
  shortcuts: [
    shortcut('twenty-three', 'Three to Twenty-Three'),
    shortcut('throw-six', 'Throw Six'),
    shortcut('hangman', 'Hangman'),
  ],
  screenshots: [
    screenshot('title', 'The three games'),
    screenshot('throw-six', 'Throw Six'),
    screenshot('hangman', 'Hangman'),
    screenshot('wide', 'Throw Six on a large screen', true),
  ],
};
