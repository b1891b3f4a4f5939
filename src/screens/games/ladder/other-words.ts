/** A word table beyond English. No coach can mark its guesses, so its stars are for winning with few misses. */
import { isEnglish, type HangmanOptions } from '../../../games/hangman/logic/rules.js';
import { bankFor, ENGLISH } from '../../../games/hangman/words/banks.js';
import type { StoredGame } from '../../../storage/stored-game.js';
import { language } from '../../../text/language.js';
import { isUnaided } from '../review/skill.js';
import { isWin } from './climb.js';
import type { Table } from './tables.js';

/** The most misses that earn the second star, and the third. */
export const STAR_MISSES = [3, 1];

/** Whether a try begun now would be such a one. */
export const dealsOtherWords = ({ game }: Table): boolean => game === 'hangman' && bankFor(language().tag) !== ENGLISH;

export const hasOtherWord = ({ record }: StoredGame): boolean => !isEnglish(record.options as HangmanOptions);

/** Of the unaided wins on such words. Infinity when there are none. */
export function fewestMisses(games: readonly StoredGame[]): number {
  const wins = games.filter((game) => hasOtherWord(game) && isWin(game) && isUnaided(game.results[0]!));
  return Math.min(...wins.map(({ results }) => results[0]!.figures.misses!));
}
