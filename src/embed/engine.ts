export type { GameRecord, Level, Seat } from '../core/record.js';
export type { Outcome } from '../core/rules.js';
export type { Entry, WordList } from '../games/hangman/lists/entry.js';
export { readWordList } from '../games/hangman/lists/read.js';
export { replay, type AnyState } from '../games/rulebook.js';
export { adviseThrowSix, type ThrowSixAdvice, type ThrowSixPosition } from '../games/throw-six/logic/advice.js';
export { scoreKeep } from '../games/throw-six/logic/scoring.js';
export { adviseTwentyThree, type TwentyThreeAdvice } from '../games/twenty-three/logic/advice.js';
