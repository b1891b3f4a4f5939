// Tests may do what no player can: look at the seed, and so steer a game to the ending that they need.
// Some dice cannot be saved even so; the seeds in these tests are fixed, and can.
import { rulesOf } from '../../../src/games/throw-six/logic/house-rules.js';
import { pickAll, tap } from '../../../src/games/throw-six/logic/picking.js';
import { logicFor, replay } from './logic.js';

type Ending = 'won' | 'lost';

/** Every way to finish the current turn, or a solo game, as [first move, final state]. */
function futures(record, state, depth = 0) {
  const { rules } = logicFor(record);
  return rules.legalMoves(state).flatMap((move) => {
    const next = rules.play(state, move, record.seed);
    const goesOn = !next.over && next.turn === state.turn && depth < 8;
    return goesOn ? futures(record, next, depth + 1).map(([, last]) => [move, last]) : [[move, next]];
  });
}

/** The move that steers a game towards that ending for the seat to move. */
export function moveTowards(ending: Ending, record): string {
  const state = replay(record);
  const { turn } = state;
  if ('tiles' in state) {
    const inWord = (letter) => state.tiles.some((tile) => tile.keys.includes(letter));
    return state.alphabet.find((letter) => !state.guesses.includes(letter) && inWord(letter) === (ending === 'won'));
  }
  const worth = (last) => {
    if (last.over) return (last.outcomes[turn] === ending ? 1e6 : -1e6) - (last.rounds?.[turn] ?? 0);
    return (ending === 'won' ? 1 : -1) * (last.scores ?? last.totals)[turn];
  };
  return futures(record, state).sort((a, b) => worth(b[1]) - worth(a[1]))[0][0];
}

/** The shortest run of taps on dice that sets exactly these faces aside. */
export function tapsFor({ dice, rules: recorded }, faces: string) {
  const rules = rulesOf(recorded);
  const queue = [{ picked: [], taps: [] }];
  for (const { picked, taps } of queue) {
    if (
      picked
        .map((place) => dice[place])
        .sort()
        .join('') === faces
    )
      return taps;
    for (const place of pickAll(rules, dice))
      queue.push({ picked: tap(rules, dice, picked, place), taps: [...taps, place] });
  }
}
