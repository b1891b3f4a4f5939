import { LATIN } from '../../src/games/hangman/logic/alphabet.js';
import { familiesOf } from '../../src/games/hangman/logic/dodge.js';
import { adviseHangman } from '../../src/games/hangman/logic/guesser.js';
import type { Difficulty, HangmanView } from '../../src/games/hangman/logic/rules.js';

const MEDIUM_FROM = 3;
const HARD_FROM = 5;

/**
 * The misses made on each of `targets` by always taking the coach's first letter, with no limit on misses.
 * Words that have looked alike so far get the same guess, so they are played together.
 */
export function countMisses(targets: readonly string[], dictionary: readonly string[]): Map<string, number> {
  const wanted = new Set(targets);
  const counts = new Map<string, number>();

  function play(view: HangmanView, fitting: string[], misses: number): void {
    if (!fitting.some((word) => wanted.has(word))) return;
    if (fitting.length === 1) return void counts.set(fitting[0]!, misses);
    const { letter } = adviseHangman(view, fitting).letters[0]!;
    for (const { places, words } of familiesOf(fitting, letter)) {
      const pattern = view.pattern.map((key, at) => (places.includes(at) ? letter : key));
      play({ ...view, pattern, guesses: [...view.guesses, letter] }, words, misses + (places.length > 0 ? 0 : 1));
    }
  }

  const known = [...new Set([...targets, ...dictionary])];
  for (const length of new Set(targets.map((word) => word.length))) {
    const view = { pattern: new Array<null>(length).fill(null), guesses: [], alphabet: LATIN };
    const fitting = known.filter((word) => word.length === length);
    play(view, fitting, 0);
  }
  return counts;
}

/** A less familiar word, by its SCOWL size, counts as if it had cost more misses. */
export function difficultyOf(misses: number, size: number): Difficulty {
  const points = misses + (size <= 20 ? 0 : size <= 35 ? 1 : 2);
  return points >= HARD_FROM ? 'hard' : points >= MEDIUM_FROM ? 'medium' : 'easy';
}
