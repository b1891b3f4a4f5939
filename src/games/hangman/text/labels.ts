import { valuesOf, winsIn, type Result } from '../../../core/results.js';
import { capitalise, figure, plural } from '../../../text/format.js';
import { average, fewest, most } from '../../../text/summaries.js';
import { FRIEND } from '../../by-link.js';
import type { Labels } from '../../game.js';
import { RELAXED, SETTER } from '../logic/results.js';
import { wordIn, type HangmanOptions } from '../logic/rules.js';

const LEVELS: Record<string, string> = {
  young: 'young children',
  easy: 'easy',
  medium: 'medium',
  hard: 'hard',
  dodging: 'tricky computer',
  'own-words': 'own words',
  [SETTER]: 'hiding the word',
};

function level(id: string): string {
  return id.endsWith(RELAXED) ? `${level(id.slice(0, -RELAXED.length))}, no limit` : (LEVELS[id] ?? id);
}

const summary = ({ figures: { letters, misses } }: Result): string =>
  `${plural(letters!, '# letter', '# letters')}, ${plural(misses!, '# miss', '# misses')}`;

export const labels: Labels = {
  level,
  setup({ source, category, difficulty }, chosen) {
    if (source === FRIEND) return 'Hide a word, and send it';
    if (source !== 'solo') return source === 'dodge' ? 'Sage keeps changing the word' : 'One hides a word, one guesses';
    const words = category && category !== 'any' ? `Category: ${chosen('category')}` : 'Any category';
    return `${words}, ${level(difficulty!)}`;
  },
  ranking: 'Only wins count: the more in a row, the higher the place.',
  // A computer that changes its word names the last one in its last move.
  answer: ({ moves, options }) => wordIn(moves.findLast(wordIn) ?? '') ?? (options as HangmanOptions).word,
  scoreboard: (id) => capitalise(level(id)),
  columns: (id) => ({ run: 'Wins in a row', ...(id !== SETTER && { cost: 'Misses' }) }),
  summary: (result) =>
    result.aside ? (result.outcome === 'lost' ? 'it was found' : 'it was not found') : summary(result),
  // The table shows the length, and a count of misses names no letter.
  teaser: summary,
  tieBreaks: () => [undefined, 'Fewer misses break the tie.', 'Doing without the clue breaks the tie.'],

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
      ? 'The computer starts from the same word and changes it to avoid your guesses, so it may end on another.'
      : 'You get the same word.',
};
