import { replay as replayRecord, type AnyState } from '../games/rulebook.js';

export type { GameRecord, Level, Seat } from '../core/record.js';
export type { Outcome } from '../core/rules.js';
export type { Entry, WordList } from '../games/hangman/lists/entry.js';
export { readWordList } from '../games/hangman/lists/read.js';
export type { AnyState } from '../games/rulebook.js';
export { adviseThrowSix, type ThrowSixAdvice, type ThrowSixPosition } from '../games/throw-six/logic/advice.js';
export { scoreKeep } from '../games/throw-six/logic/scoring.js';
export { adviseTwentyThree, type TwentyThreeAdvice } from '../games/twenty-three/logic/advice.js';

/** The state that a record of any game leads to. Throws a RangeError that names the cause when it is illegal. */
export const replay = replayRecord as (record: unknown) => AnyState;
