import { DICE_COLOURS, FELTS, type Settings } from '../screens/shell/settings.js';

/** Read by the script in index.html, which must paint the page before IndexedDB can answer. */
const THEME_COPY_KEY = 'parlour-theme';

/** The theme that the page was given before the settings could be read. */
export const earlyTheme = (): string => document.documentElement.dataset.theme ?? 'system';

export function applyLook({ theme, felt, dice }: Settings): void {
  const { style, dataset } = document.documentElement;
  dataset.theme = theme;
  style.setProperty('--parlour-felt', FELTS[felt]);
  style.setProperty('--parlour-die', DICE_COLOURS[dice][0]);
  style.setProperty('--parlour-pip', DICE_COLOURS[dice][1]);
  for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[name=theme-color]')) {
    const own = meta.dataset.scheme!;
    meta.media = theme === 'system' ? `(prefers-color-scheme: ${own})` : theme === own ? 'all' : 'not all';
  }
  try {
    if (theme === 'system') localStorage.removeItem(THEME_COPY_KEY);
    else localStorage.setItem(THEME_COPY_KEY, theme);
  } catch {
    // With storage blocked the theme holds for this visit.
  }
}
