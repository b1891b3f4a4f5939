import { valuesOf, winsIn } from '../../core/results.js';
import { capitalise, figure, plural } from '../../ui/words/format.js';
import { average, fewest, most } from '../../ui/words/summaries.js';
import type { Labels } from '../game.js';
import { RELAXED } from './logic/results.js';

const LEVELS: Record<string, string> = {
  easy: 'easy',
  medium: 'medium',
  hard: 'hard',
  dodging: 'dodging',
  'own-words': 'own words',
};

function level(id: string): string {
  return id.endsWith(RELAXED) ? `${level(id.slice(0, -RELAXED.length))}, relaxed` : (LEVELS[id] ?? id);
}

export const labels: Labels = {
  level,
  scoreboard: (id) => capitalise(level(id)),
  columns: () => ({ run: 'Wins in a row', cost: 'Misses' }),
  summary: ({ figures: { letters, misses } }) =>
    `${plural(letters!, '# letter', '# letters')}, ${plural(misses!, '# miss', '# misses')}`,

  statistics: (results) => [
    figure('Misses a game', average(valuesOf(results, 'misses'))),
    figure('Wins with no miss', valuesOf(winsIn(results), 'misses').filter((misses) => misses === 0).length),
  ],
  bests: (results) => [
    figure('Fewest misses to win', fewest(valuesOf(winsIn(results), 'misses'))),
    figure('Longest word found', most(valuesOf(winsIn(results), 'letters'))),
  ],
  spread: { figure: 'misses', label: 'Misses a game', width: 1, bars: 7 },
  challenge: ({ seats }) =>
    seats.length > 1
      ? 'The computer starts from the same word and dodges your guesses too, so it may end on another.'
      : 'You get the same word.',
};
