import type { GameRecord } from '../../../core/record.js';
import { average, fewest, most, valuesOf, winsIn, type Scoring } from '../../../core/results.js';
import { capitalise, count, figure } from '../../../core/wording.js';
import { isDodging, type HangmanOptions, type HangmanState } from './rules.js';

export const hangmanScoring: Scoring<HangmanState> = {
  score(states, _seat, record) {
    const state = states.at(-1)!;
    const { difficulty } = (record as GameRecord<HangmanOptions>).options;
    const kind = isDodging(state) ? 'dodging' : (difficulty ?? 'own words');
    // Relaxed games cannot be lost, so their runs are ranked apart.
    const level = state.relaxed ? `${kind}, relaxed` : kind;
    return {
      level,
      figures: { misses: state.misses, letters: state.tiles.filter((tile) => tile.keys.length > 0).length },
      marks: state.clueShown ? ['clue'] : [],
      entry: { board: level, runCost: state.misses },
    };
  },

  boardName: capitalise,
  columns: () => ({ run: 'Wins in a row', cost: 'Misses' }),
  summary: ({ figures }) => `${count(figures.letters!, 'letter')}, ${count(figures.misses!, 'miss', 'misses')}`,

  statistics: (results) => [
    figure('Misses a game', average(valuesOf(results, 'misses'))),
    figure('Wins with no miss', valuesOf(winsIn(results), 'misses').filter((misses) => misses === 0).length),
  ],
  bests: (results) => [
    figure('Fewest misses to win', fewest(valuesOf(winsIn(results), 'misses'))),
    figure('Longest word found', most(valuesOf(winsIn(results), 'letters'))),
  ],
  spread: { figure: 'misses', label: 'Misses a game', width: 1, bars: 7 },
};
