import type { Shell } from '../screens/shell/shell.js';
import DIRECTIONS from '../text/compiled/directions.js';
import { languageFor, speak, type Language } from '../text/language.js';
import { loadText } from '../text/messages.js';

/** In localStorage, since the first words are fetched before IndexedDB can answer. No backup holds it. */
export const LANGUAGE_KEY = 'parlour-language';

/** A tag, or empty for the browser's. */
export let chosen = '';

const languageOf = (tag: string): Language => languageFor(tag ? [tag] : navigator.languages);

async function use(shell: Shell, language: Language): Promise<void> {
  await loadText(language);
  speak((shell.language = language));
  Object.assign(document.documentElement, { lang: language.locale, dir: language.dir });
}

/** Takes up the stored choice. If that cannot be had, any language that is kept for offline use is better than none. */
export async function followLanguage(shell: Shell): Promise<void> {
  try {
    chosen = localStorage.getItem(LANGUAGE_KEY) ?? '';
  } catch {
    // With storage blocked, a choice holds for this visit.
  }
  const [first, ...others] = [chosen, 'en', ...Object.keys(DIRECTIONS)].map(languageOf);
  await others.reduce((tried, next) => tried.catch(() => use(shell, next)), use(shell, first!));
}

/** Rejects, and changes nothing, when it cannot be downloaded. */
export async function chooseLanguage(shell: Shell, tag: string): Promise<void> {
  await use(shell, languageOf(tag));
  chosen = tag;
  try {
    localStorage.setItem(LANGUAGE_KEY, tag);
  } catch {
    // As above.
  }
}
