import { LANGUAGES } from './language.js';

/** Lower case with no accents, for comparing the names of columns. */
export const plainName = (text: string): string => text.normalize('NFD').toLowerCase().replace(/\p{M}/gu, '');

let byName: Map<string, string> | undefined;

/** The language that this plain name stands for, in any language. Chinese has no keys, but heads many columns of clues. */
export function languageNamed(name: string): string | undefined {
  const all = [...LANGUAGES, 'zh'];
  byName ??= new Map(
    all.toReversed().flatMap((locale) => {
      const names = new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' });
      return all.map((language) => [plainName(names.of(language) ?? '?'), language] as const);
    }),
  );
  return byName.get(name);
}
