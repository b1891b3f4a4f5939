import { newRecord } from '../../../src/core/rules.js';
import { twentyThreeRules } from '../../../src/games/twenty-three/logic/rules.js';

export const person = { kind: 'person' };
export const computer = (level) => ({ kind: 'computer', level });

export const soloAt = (total) => ({ ...twentyThreeRules.start({}, [person]), totals: [total] });

/** A Duel with seat 0 to move. */
export function duelAt(totals, throwsLeft, seats = [person, person]) {
  return { ...twentyThreeRules.start({}, seats), totals, rounds: throwsLeft.map((left) => 3 - left) };
}

/** Every Duel position that seat 0 can be asked to move in. */
export function allDuels(seats) {
  const sides = [0, 1, 2, 3].flatMap((left) =>
    Array.from({ length: 23 }, (_, total) => ({ total, left })).filter(
      ({ total }) => left === 0 || (total >= 3 - left && total <= 18 * (3 - left)),
    ),
  );
  return sides
    .filter((me) => me.left > 0)
    .flatMap((me) => sides.map((other) => duelAt([me.total, other.total], [me.left, other.left], seats)));
}

/** Plays on until the game ends or `choose` has no move. */
export function playOut(seed, seats, choose, options = {}) {
  const record = newRecord(twentyThreeRules, seed, options, seats);
  const states = [twentyThreeRules.start(options, seats)];
  while (!states.at(-1).over) {
    const move = choose(states.at(-1), record.moves.length);
    if (move === undefined) break;
    record.moves.push(move);
    states.push(twentyThreeRules.play(states.at(-1), move, seed));
  }
  return { record, states };
}
