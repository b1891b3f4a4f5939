/** What `word` could have been before it took one of `endings`: hoped gives hop and hope, cries gives cry. */
export function stemsOf(word: string, endings: readonly string[]): string[] {
  return endings
    .filter((ending) => word.endsWith(ending))
    .flatMap((ending) => {
      const stem = word.slice(0, -ending.length);
      const beforeVowel = /^[ei]/.test(ending);
      return [
        stem,
        beforeVowel ? `${stem}e` : '',
        beforeVowel && stem.at(-1) === stem.at(-2) ? stem.slice(0, -1) : '',
        ending !== 's' && stem.endsWith('i') ? `${stem.slice(0, -1)}y` : '',
      ];
    })
    .filter((stem) => stem.length >= 3);
}

export const INFLECTIONS = ['s', 'es', 'ed', 'ing', 'est'];
/** Inflections, and the endings that make a close relative: sad, sadder, sadly, sadness. */
export const ENDINGS = [...INFLECTIONS, 'er', 'ers', 'ings', 'ly', 'ness'];
