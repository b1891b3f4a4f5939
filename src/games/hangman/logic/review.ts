import type { GameRecord } from '../../../core/record.js';
import { statesOf } from '../../../core/rules.js';
import { adviseHangman, fittingWords, type LetterChance } from './guesser.js';
import { hangmanRules, isHit, viewOf, type HangmanState } from './rules.js';

/** What could be seen of a guess's chances before it was made. */
export interface Odds {
  /** How many words fitted. */
  fitting: number;
  chance: number;
  /** The guess itself when nothing was better. */
  best: LetterChance;
}

export interface GuessReview {
  /** How many moves had been made before it. */
  step: number;
  letter: string;
  hit: boolean;
  /** In place of odds, what the player knew and the coach cannot. */
  odds: Odds | 'clue' | 'unknown-word';
}

/** Whether the hidden word is one of the dictionary's, which is English. */
function isKnown(state: HangmanState, { options }: GameRecord, dictionary: readonly string[]): boolean {
  return !('language' in options) && fittingWords(viewOf({ ...state, guesses: state.alphabet }), dictionary).length > 0;
}

function oddsOf(letter: string, before: HangmanState, dictionary: readonly string[]): Odds | undefined {
  const { fitting, letters } = adviseHangman(viewOf(before), dictionary);
  const guess = letters.find((each) => each.letter === letter);
  return guess && { fitting, chance: guess.chance, best: guess.chance === letters[0]!.chance ? guess : letters[0]! };
}

/** One item for each letter that was guessed. Throws on an illegal record. */
export function reviewHangman(record: GameRecord, dictionary: readonly string[]): GuessReview[] {
  const states = statesOf(hangmanRules, record);
  const end = states.at(-1)!;
  const known = isKnown(end, record, dictionary);
  return record.moves.flatMap((letter, step): GuessReview[] => {
    const before = states[step]!;
    if (!before.alphabet.includes(letter)) return [];
    const odds = before.clueShown
      ? 'clue'
      : ((known ? oddsOf(letter, before, dictionary) : undefined) ?? 'unknown-word');
    // A word that changes never contradicts an answer, so the last one tells every hit.
    return [{ step, letter, hit: isHit(end, letter), odds }];
  });
}
