/** Plays whole games between computers, through the same rules and dice as a real game. */
import type { GameRecord } from '../../src/core/record.js';
import { stateOf, type GameState } from '../../src/core/rules.js';
import { computerMove as throwSixMove } from '../../src/games/throw-six/logic/advising/computer.js';
import { throwSixRules, type ThrowSixState } from '../../src/games/throw-six/logic/rules.js';
import { winTablesFor } from '../../src/games/throw-six/solver/win-tables.js';
import { computerMove as duelMove } from '../../src/games/twenty-three/logic/computer.js';
import { twentyThreeRules, type TwentyThreeState } from '../../src/games/twenty-three/logic/rules.js';

const Z_95 = 1.96;

export const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

/** The states of a dice game in which every seat is a computer's. */
export async function playDice(record: GameRecord): Promise<GameState[]> {
  const isDuel = record.game === twentyThreeRules.game;
  const states: GameState[] = [isDuel ? stateOf(twentyThreeRules, record) : stateOf(throwSixRules, record)];
  for (let state = states[0]!; !state.over; state = states.at(-1)!) {
    const [duel, six] = [state as TwentyThreeState, state as ThrowSixState];
    const next = isDuel
      ? twentyThreeRules.play(duel, duelMove(duel), record.seed)
      : throwSixRules.play(six, await throwSixMove(six, winTablesFor()), record.seed);
    if (!next) throw new Error(`A computer chose an illegal move in the game with seed "${record.seed}".`);
    states.push(next);
  }
  return states;
}

/** The mean of some games' worths, each from 0 to 1, and half the width of its 95% interval. */
export function meanOf(worths: readonly number[]): { mean: number; margin: number } {
  const average = (of: (worth: number) => number): number =>
    worths.reduce((sum, each) => sum + of(each), 0) / worths.length;
  const mean = average((worth) => worth);
  return { mean, margin: Z_95 * Math.sqrt(average((worth) => (worth - mean) ** 2) / worths.length) };
}
