import type { GameRecord } from '../../../core/record.js';
import { statesOf } from '../../../core/rules.js';
import { adviseHangman, type LetterChance } from './guesser.js';
import { hangmanRules, viewOf } from './rules.js';

/** One guess, weighed by what could be seen before it. */
export interface GuessReview {
  /** The number of the record's moves up to and including the answer to this guess. */
  moves: number;
  letter: string;
  hit: boolean;
  /** How many words fitted before the guess. */
  fitting: number;
  chance: number;
  /** The guess itself when nothing was better. Missing when no word fitted. */
  best?: LetterChance;
}

/** One item per answered guess. Throws on an illegal record. */
export function reviewHangman(record: GameRecord, dictionary: readonly string[]): GuessReview[] {
  const states = statesOf(hangmanRules, record);
  return states.flatMap(({ last }, moves) => {
    if (!last || !('letter' in last)) return [];
    const { fitting, letters } = adviseHangman(viewOf(states[moves - 1]!), dictionary);
    const guess = letters.find(({ letter }) => letter === last.letter);
    const chance = guess?.chance ?? 0;
    const best = chance === letters[0]?.chance ? guess : letters[0];
    return [{ moves, letter: last.letter, hit: last.result === 'hit', fitting, chance, ...(best && { best }) }];
  });
}
