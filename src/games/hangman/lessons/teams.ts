import type { GameRecord } from '../../../core/record.js';
import { statesOf } from '../../../core/rules.js';
import { hangmanRules, isShown, type HangmanState } from '../logic/rules.js';
import type { Run } from './saved.js';
import { recordsOf } from './steps.js';

const hiddenIn = ({ tiles, guesses, last }: HangmanState): number =>
  last?.result === 'solved' ? 0 : tiles.filter((tile) => !isShown(tile, guesses)).length;

/** How many letters each guess uncovered. Asking for the clue and skipping are no guesses. */
function pointsIn(record: GameRecord): number[] {
  const states = statesOf(hangmanRules, record);
  return record.moves.flatMap((move, at) =>
    move === 'clue' || move === 'quit' ? [] : hiddenIn(states[at]!) - hiddenIn(states[at + 1]!),
  );
}

/** Teams take one guess each, round and round across the words. Each scores a point for every letter that it uncovers. */
export function standingsOf(run: Run): { scores: number[]; turn: number } {
  const { teams = [], steps } = run;
  const guesses = recordsOf(run).flatMap(pointsIn);
  const scores = teams.map(() => 0);
  for (const step of steps) if (step[0] === 'correct') scores[step[1]]! += step[2];
  guesses.forEach((points, at) => (scores[at % teams.length]! += points));
  return { scores, turn: guesses.length % teams.length };
}
