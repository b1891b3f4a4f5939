import { keysIn } from './alphabet.js';
import { fittingWords } from './guesser.js';
import { dodgeMove, guessIn, viewOf, type HangmanState } from './rules.js';

export interface Family {
  /** Where the letter stands in each of the words. Empty for a miss. */
  places: number[];
  words: string[];
}

/** Groups lower-case words by what guessing `letter` would reveal. */
export function familiesOf(words: readonly string[], letter: string): Family[] {
  const wanted = letter.toLowerCase();
  const families = new Map<string, Family>();
  for (const word of words) {
    const places: number[] = [];
    for (let at = word.indexOf(wanted); at >= 0; at = word.indexOf(wanted, at + 1)) places.push(at);
    const key = places.join();
    const family = families.get(key);
    if (family) family.words.push(word);
    else families.set(key, { places, words: [word] });
  }
  return [...families.values()];
}

/**
 * The computer's answer to the pending guess. It keeps the largest family of words that still fit and, among equals,
 * the one that reveals least, which is a miss if there is one.
 */
export function dodgingMove(state: HangmanState, dictionary: readonly string[]): string {
  if (!state.pending) throw new RangeError('There is no guess to answer.');
  const guess = guessIn(state.pending);
  const ruledOut = [...(state.wrongWords ?? []), guess ?? ''].map((word) => keysIn(word, state).toLowerCase());
  const words = fittingWords(viewOf(state), dictionary).filter((word) => !ruledOut.includes(word));
  // No word holds a guess at the whole word, so then they are all one family.
  const [kept] = familiesOf(words, state.pending).sort(
    (a, b) => b.words.length - a.words.length || a.places.length - b.places.length,
  );
  if (!kept || kept.words.includes(state.word.toLowerCase())) return dodgeMove(state.word);
  // The dictionary lists the bank first, so the word shown at the end is a familiar one where it can be.
  return dodgeMove(kept.words[0]!);
}
