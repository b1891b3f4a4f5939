import { stateOf, withMove } from '../../../../src/core/rules.js';
import { newRun, withWord } from '../../../../src/games/hangman/lessons/run.js';
import { ended, recordsOf, withRecord } from '../../../../src/games/hangman/lessons/steps.js';
import { hangmanRules, isHit } from '../../../../src/games/hangman/logic/rules.js';

export const entriesOf = (...words) => words.map((word) => ({ word, clue: 'A clue' }));

export const runOf = (entries, more = {}, seed = 'seed') =>
  newRun(seed, 5000, { name: 'Week 4', entries, lesson: {}, listId: 'list', ...more });

export const played = (run, ...moves) =>
  withRecord(
    run,
    moves.reduce((record, move) => withMove(hangmanRules, record, move), recordsOf(run).at(-1)),
  );

export const withNextWord = (run) => withWord(run, recordsOf(run).length);

/** Plays a run to its end. Each word gets `missesFor(word)` misses, and is then found if it still can be. */
export function finished(run, missesFor = () => 0, endedAt = 9000) {
  const state = stateOf(hangmanRules, recordsOf(run).at(-1));
  const misses = state.alphabet.filter((key) => !isHit(state, key)).slice(0, missesFor(state.word));
  const next = played(run, ...misses, ...(misses.length < 6 ? state.alphabet.filter((key) => isHit(state, key)) : []));
  return recordsOf(next).length < run.entries.length
    ? finished(withNextWord(next), missesFor, endedAt)
    : ended(next, endedAt);
}
