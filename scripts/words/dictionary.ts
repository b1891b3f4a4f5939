import { AMERICAN, BRITISH, COMMON, wordsUpTo } from './scowl.js';
import { isScreened, isScreenedInClue } from './screen.js';

const LARGEST_SIZE = 35;

/** Sorted. Both spellings are in, since a player's own word may use either. */
function commonWords(): string[] {
  return wordsUpTo(LARGEST_SIZE, COMMON, BRITISH, AMERICAN).filter((word) => /^[a-z]{2,}$/.test(word));
}

/** Difficulties are worked out from it, so a change here changes the word that a seed gives. */
export function buildDictionary(): string[] {
  return commonWords().filter((word) => !isScreened(word));
}

/** Plain words, such as banana and fire, that are screened only because a hidden word stands alone. */
export function buildNeverDealt(): string[] {
  return commonWords().filter((word) => isScreened(word) && !isScreenedInClue(word));
}
