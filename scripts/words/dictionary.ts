import { AMERICAN, BRITISH, COMMON, wordsUpTo } from './scowl.js';
import { isScreened } from './screen.js';

const LARGEST_SIZE = 35;

/** Sorted. Both spellings are in, since a player's own word may use either. */
export function buildDictionary(): string[] {
  return wordsUpTo(LARGEST_SIZE, COMMON, BRITISH, AMERICAN).filter(
    (word) => /^[a-z]{2,}$/.test(word) && !isScreened(word),
  );
}
