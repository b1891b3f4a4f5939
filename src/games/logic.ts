import { checkObject, checkOneOf } from '../core/check.js';
import type { GameLogic } from '../core/game-logic.js';
import { checkRecord } from '../core/check-record.js';
import { stateOf, type GameState } from '../core/rules.js';
import { GAME_IDS } from './ids.js';

const LOGIC = import.meta.glob<GameLogic>('./*/logic/index.ts', { eager: true, import: 'logic' });

/** Every game's logic at once, for the engine and for backups. Screens load one game from the catalogue. */
export const ALL_LOGIC: readonly GameLogic[] = GAME_IDS.map((id) => LOGIC[`./${id}/logic/index.ts`]!);

export function logicFor(record: unknown): GameLogic {
  return ALL_LOGIC[GAME_IDS.indexOf(checkOneOf('game', checkObject('record', record).game, GAME_IDS))]!;
}

/** The state that a record of any game leads to. Throws a RangeError that names the cause when it is illegal. */
export function replay(record: unknown): GameState {
  // Checked first, so that a game which only a later release has is refused for its version.
  return stateOf(logicFor(checkRecord(record)).rules, record);
}
