import type { GameRecord } from '../../../core/record.js';
import { statesOf } from '../../../core/rules.js';
import { hangmanRules, isShown, type HangmanState } from '../logic/rules.js';
import type { Run } from './saved.js';

const hiddenIn = ({ tiles, guesses, last }: HangmanState): number =>
  last?.result === 'solved' ? 0 : tiles.filter((tile) => !isShown(tile, guesses)).length;

const known = new WeakMap<GameRecord, number[]>();

/** How many letters each guess uncovered. Asking for the clue and skipping are no guesses. */
function pointsIn(record: GameRecord): number[] {
  if (known.has(record)) return known.get(record)!;
  const states = statesOf(hangmanRules, record);
  const points = record.moves.flatMap((move, at) =>
    move === 'clue' || move === 'quit' ? [] : hiddenIn(states[at]!) - hiddenIn(states[at + 1]!),
  );
  known.set(record, points);
  return points;
}

/** Teams take one guess each, round and round across the words. Each scores a point for every letter that it uncovers. */
export function standingsOf({ records, teams = [] }: Run): { scores: number[]; turn: number } {
  const guesses = records.flatMap(pointsIn);
  const scores = teams.map(({ correction }) => correction);
  guesses.forEach((points, at) => (scores[at % teams.length]! += points));
  return { scores, turn: guesses.length % teams.length };
}
