import { LATIN } from './alphabet.js';
import type { HangmanView } from './rules.js';

export interface LetterChance {
  letter: string;
  /** The share of the fitting words that have the letter, in 0..1. */
  chance: number;
}

export interface HangmanAdvice {
  /** How many words of the dictionary could be the hidden one. */
  fitting: number;
  /** Every unguessed letter, best first and alphabetical among equals. Empty when no word fits. */
  letters: LetterChance[];
}

const CODE_OF_A = 'a'.charCodeAt(0);

/** The words of a dictionary (lower case, a to z) that would look like `view` after the same guesses. */
export function fittingWords({ pattern, guesses, alphabet }: HangmanView, dictionary: readonly string[]): string[] {
  const isEnglish = alphabet.join('') === LATIN.join('') && pattern.every((key) => !key || LATIN.includes(key));
  if (!isEnglish) return [];
  // A guess reveals its letter everywhere, so no hidden place holds a guessed letter.
  const hidden = `[${LATIN.filter((letter) => !guesses.includes(letter)).join('')}]`;
  const shape = new RegExp(`^${pattern.map((key) => key ?? hidden).join('')}$`.toLowerCase());
  return dictionary.filter((word) => shape.test(word));
}

/** For each letter from a to z, how many of the words have it. */
function countLetters(words: readonly string[]): number[] {
  const counts = LATIN.map(() => 0);
  for (const word of words) {
    let seen = 0;
    for (let at = 0; at < word.length; at++) {
      const index = word.charCodeAt(at) - CODE_OF_A;
      if (!(seen & (1 << index))) counts[index]!++;
      seen |= 1 << index;
    }
  }
  return counts;
}

/** The chance of each letter, taking every word that still fits as equally likely. */
export function adviseHangman(view: HangmanView, dictionary: readonly string[]): HangmanAdvice {
  const words = fittingWords(view, dictionary);
  if (words.length === 0) return { fitting: 0, letters: [] };
  const counts = countLetters(words);
  const letters = LATIN.map((letter, index) => ({ letter, chance: counts[index]! / words.length }))
    .filter(({ letter }) => !view.guesses.includes(letter))
    .sort((a, b) => b.chance - a.chance);
  return { fitting: words.length, letters };
}
