import { stateOf, withMove } from '../../../../src/core/rules.js';
import { newRun, withNextWord } from '../../../../src/games/hangman/lessons/run.js';
import { hangmanRules, isHit } from '../../../../src/games/hangman/logic/rules.js';

export const entriesOf = (...words) => words.map((word) => ({ word, clue: 'A clue' }));

export const runOf = (entries, more = {}, seed = 'seed') =>
  newRun(seed, 5000, { name: 'Week 4', entries, lesson: {}, listId: 'list', ...more });

export const played = (run, ...moves) => ({
  ...run,
  records: run.records.with(
    -1,
    moves.reduce((record, move) => withMove(hangmanRules, record, move), run.records.at(-1)),
  ),
});

/** Plays a run to its end. Each word gets `missesFor(word)` misses, and is then found if it still can be. */
export function finished(run, missesFor = () => 0, endedAt = 9000) {
  const state = stateOf(hangmanRules, run.records.at(-1));
  const misses = state.alphabet.filter((key) => !isHit(state, key)).slice(0, missesFor(state.word));
  const next = played(run, ...misses, ...(misses.length < 6 ? state.alphabet.filter((key) => isHit(state, key)) : []));
  return next.records.length < run.entries.length
    ? finished(withNextWord(next), missesFor, endedAt)
    : { ...next, endedAt };
}
