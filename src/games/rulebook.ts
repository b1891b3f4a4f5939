import { checkObject, checkOneOf } from '../core/check.js';
import type { GameRecord } from '../core/record.js';
import type { Scoring } from '../core/results.js';
import { stateOf, type Rules } from '../core/rules.js';
import { hangmanScoring } from './hangman/logic/results.js';
import { hangmanRules, type HangmanState } from './hangman/logic/rules.js';
import { throwSixScoring } from './throw-six/logic/results.js';
import { throwSixRules, type ThrowSixState } from './throw-six/logic/rules.js';
import { twentyThreeScoring } from './twenty-three/logic/results.js';
import { twentyThreeRules, type TwentyThreeState } from './twenty-three/logic/rules.js';

export type AnyState = TwentyThreeState | ThrowSixState | HangmanState;

export interface Chapter {
  rules: Rules<AnyState>;
  scoring: Scoring<AnyState>;
}

/** Every game's logic at once, with no DOM: for the engine and for backups. Screens load a game from the catalogue. */
export const RULEBOOK: readonly Chapter[] = [
  { rules: twentyThreeRules, scoring: twentyThreeScoring },
  { rules: throwSixRules, scoring: throwSixScoring },
  { rules: hangmanRules, scoring: hangmanScoring },
];

export const GAME_IDS = RULEBOOK.map(({ rules }) => rules.game);

export function chapterFor(record: unknown): Chapter {
  return RULEBOOK[GAME_IDS.indexOf(checkOneOf('game', checkObject('record', record).game, GAME_IDS))]!;
}

/** The state that a record of any game leads to. Throws a RangeError that names the cause when it is illegal. */
export function replay(record: GameRecord): AnyState {
  return stateOf(chapterFor(record).rules, record);
}
