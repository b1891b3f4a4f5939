import type { HangmanState } from '../games/hangman/logic/rules.js';
import { replay as replayRecord } from '../games/logic.js';
import type { ThrowSixState } from '../games/throw-six/logic/rules.js';
import type { TwentyThreeState } from '../games/twenty-three/logic/rules.js';

export type { GameRecord, Level, Seat } from '../core/record.js';
export type { Outcome } from '../core/rules.js';
export type { Entry } from '../games/hangman/lists/entry.js';
export type { Reading, WordList } from '../games/hangman/lists/reading.js';
export { readWordList } from '../games/hangman/lists/read.js';
export { adviseThrowSix, bestSix, scoreKeep } from '../games/throw-six/engine.js';
export type { ThrowSixAdvice, ThrowSixPosition } from '../games/throw-six/logic/advising/advice.js';
export type { HouseRules } from '../games/throw-six/logic/house-rules.js';
export type { Die } from '../games/throw-six/logic/loaded.js';
export type { Bag, BestSix } from '../games/throw-six/logic/solving/best-six.js';
export { adviseTwentyThree, type TwentyThreeAdvice } from '../games/twenty-three/logic/advice.js';

export type AnyState = TwentyThreeState | ThrowSixState | HangmanState;

/** The state that a record of any game leads to. Throws a RangeError that names the cause when it is illegal. */
export const replay = replayRecord as (record: unknown) => AnyState;
