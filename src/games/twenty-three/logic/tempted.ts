import { playOut } from '../../../core/play-out.js';
import type { GameRecord, Seat } from '../../../core/record.js';
import { newRecord } from '../../../core/rules.js';
import { computerMove } from './computer.js';
import { GOAL, isDuel, standingWins, twentyThreeRules, type TwentyThreeState } from './rules.js';

const AVERAGE_DIE = 3.5;
/** The total from which a Duel feels safe to stand on. */
const FEELS_SAFE = 18;

/** Throws the dice whose average comes nearest to 23. */
function temptingMove(state: TwentyThreeState): string {
  const [total, theirs] = state.totals as [number, number];
  if (standingWins(state) || (isDuel(state) && total >= Math.max(FEELS_SAFE, theirs))) return 'stand';
  return String(Math.max(1, Math.min(3, Math.round((GOAL - total) / AVERAGE_DIE))));
}

export function temptedGame(seed: string, duel: boolean): GameRecord {
  const seats: Seat[] = duel ? [{ kind: 'person' }, { kind: 'computer', level: 'perfect' }] : [{ kind: 'person' }];
  return playOut(twentyThreeRules, newRecord(twentyThreeRules, seed, {}, seats), (state) =>
    state.turn === 0 ? temptingMove(state) : computerMove(state),
  );
}
