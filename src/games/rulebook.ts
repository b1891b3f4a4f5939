import { checkObject, checkOneOf } from '../core/check.js';
import type { GameRecord } from '../core/record.js';
import { stateOf, type Rules } from '../core/rules.js';
import { hangmanRules, type HangmanState } from './hangman/logic/rules.js';
import { throwSixRules, type ThrowSixState } from './throw-six/logic/rules.js';
import { twentyThreeRules, type TwentyThreeState } from './twenty-three/logic/rules.js';

export type AnyState = TwentyThreeState | ThrowSixState | HangmanState;

export const RULEBOOK: readonly Rules<AnyState>[] = [twentyThreeRules, throwSixRules, hangmanRules];

/** The state that a record of any game leads to. Throws a RangeError that names the cause when it is illegal. */
export function replay(record: GameRecord): AnyState {
  const games = RULEBOOK.map((rules) => rules.game);
  const game = checkOneOf('game', checkObject('record', record).game, games);
  return stateOf(RULEBOOK[games.indexOf(game)]!, record);
}
