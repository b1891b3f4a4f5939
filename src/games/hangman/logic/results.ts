import type { GameRecord } from '../../../core/record.js';
import { OUTCOME_PLACES, type Scoring } from '../../../core/results.js';
import { isDodging, type HangmanOptions, type HangmanState } from './rules.js';

/** Ends the id of a level that has no limit on misses. */
export const RELAXED = '-relaxed';

export const hangmanScoring: Scoring<HangmanState> = {
  score(states, _seat, record) {
    const state = states.at(-1)!;
    const { difficulty } = (record as GameRecord<HangmanOptions>).options;
    const kind = isDodging(state) ? 'dodging' : (difficulty ?? 'own-words');
    // Relaxed games cannot be lost, so their runs are ranked apart.
    const level = state.relaxed ? kind + RELAXED : kind;
    return {
      level,
      figures: { misses: state.misses, letters: state.tiles.filter((tile) => tile.keys.length > 0).length },
      marks: record.moves.includes('clue') ? ['clue'] : [],
      entry: { board: level, runCost: state.misses },
    };
  },

  standing: ({ outcome, figures, marks }) =>
    outcome === 'won' ? [0, figures.misses!, Number(marks.includes('clue'))] : [OUTCOME_PLACES[outcome], 0, 0],
};
