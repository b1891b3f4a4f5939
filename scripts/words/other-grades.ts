import { DIFFICULTIES, type Difficulty } from '../../src/games/hangman/logic/rules.js';

/** A word as the key of each of its tiles. */
export type Keyed = readonly string[];

function countKeys(words: readonly Keyed[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) for (const key of new Set(word)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/**
 * The misses made on a word by a guesser who knows only `others`. It takes the key that most of the fitting words
 * have. Among equals, and so also once none fits, it takes the first of `commonest`.
 */
export function missesOn(word: Keyed, others: readonly Keyed[], commonest: readonly string[]): number {
  let [fitting, left, misses] = [others.filter(({ length }) => length === word.length), commonest, 0];
  while (word.some((key) => left.includes(key))) {
    const counts = countKeys(fitting);
    const guess = left.reduce((best, key) => ((counts.get(key) ?? 0) > (counts.get(best) ?? 0) ? key : best));
    left = left.filter((key) => key !== guess);
    fitting = fitting.filter((other) => other.every((key, at) => (key === guess) === (word[at] === guess)));
    if (!word.includes(guess)) misses++;
  }
  return misses;
}

/** Each word's third of the bank, by its misses plus its rarity. Among equals, one with fewer keys to hit is harder. */
export function gradeWords(words: readonly Keyed[], rarities: readonly number[]): Difficulty[] {
  const commonest = [...countKeys(words)]
    .sort(([a, ofA], [b, ofB]) => ofB - ofA || (a < b ? -1 : 1))
    .map(([key]) => key);
  const points = words.map((word, at) => missesOn(word, words.toSpliced(at, 1), commonest) + rarities[at]!);
  const keysAt = (at: number): number => new Set(words[at]).size;
  const order = [...words.keys()].sort((a, b) => points[a]! - points[b]! || keysAt(b) - keysAt(a));
  return words.map((_, at) => DIFFICULTIES[Math.floor((order.indexOf(at) * DIFFICULTIES.length) / words.length)]!);
}
