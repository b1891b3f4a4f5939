import type { GameLogic } from '../../../core/game-logic.js';
import { checkClass, checkHandIn, checkRun, checkWords } from '../lessons/saved.js';
import { mergePlayed, PLAYED_KEY } from './played.js';
import { hangmanScoring } from './results.js';
import { hangmanRules, wordIn, type HangmanOptions, type HangmanState } from './rules.js';

export const logic: GameLogic<HangmanState> = {
  rules: hangmanRules,
  scoring: hangmanScoring,
  csvColumns: ['misses', 'word'],
  // A dodging computer's last answer holds the word that the game ended on.
  csvCells: ({ moves, options }) => ({ word: moves.map(wordIn).findLast(Boolean) ?? (options as HangmanOptions).word }),
  checkSaved: { lists: checkWords, lessons: checkWords, runs: checkRun, handIns: checkHandIn, classes: checkClass },
  mergeSettings: { [PLAYED_KEY]: mergePlayed },
};
