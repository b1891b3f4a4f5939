import type { GameRecord } from '../../../core/record.js';
import { OUTCOME_PLACES, type Scoring } from '../../../core/results.js';
import { isDodging, type HangmanOptions, type HangmanState } from './rules.js';

/** Ends the id of a level that has no limit on misses. */
export const RELAXED = '-relaxed';

/** The level of someone who hid a word. */
export const SETTER = 'setter';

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

  asides({ outcomes: [outcome], relaxed }, { options }) {
    const { setter: initials } = options as HangmanOptions;
    if (!initials) return [];
    const own = outcome === 'won' ? 'lost' : outcome === 'lost' ? 'won' : 'ended';
    const level = relaxed ? SETTER + RELAXED : SETTER;
    // With no limit on misses a setter cannot win, so there is nothing to rank.
    const entry = !relaxed && own !== 'ended' && { entry: { board: SETTER, runCost: 0 } };
    return [
      {
        seat: 0,
        aside: true,
        initials,
        outcome: own,
        level,
        figures: {},
        marks: [],
        ...entry,
      },
    ];
  },

  standing: ({ outcome, figures, marks }) =>
    outcome === 'won' ? [0, figures.misses!, Number(marks.includes('clue'))] : [OUTCOME_PLACES[outcome], 0, 0],
};
