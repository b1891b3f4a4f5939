import type { GameRecord } from './record.js';
import { stateOf, type GameState, type Rules } from './rules.js';

/** The record, played to its end with the moves that `choose` gives. */
export function playOut<State extends GameState>(
  rules: Rules<State>,
  record: GameRecord,
  choose: (state: State) => string,
): GameRecord {
  const moves = [...record.moves];
  for (let state = stateOf(rules, record); !state.over; state = rules.play(state, moves.at(-1)!, record.seed)!)
    moves.push(choose(state));
  return { ...record, moves };
}
