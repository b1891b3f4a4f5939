import { valuesOf, winsIn } from '../../../core/results.js';
import { capitalise, diceCount, figure, plural } from '../../../ui/words/format.js';
import { average, fewest } from '../../../ui/words/summaries.js';
import type { Labels } from '../../game.js';
import { SOLO } from '../logic/results.js';
import { GOAL } from '../logic/rules.js';

const LEVELS: Record<string, string> = {
  [SOLO]: 'solo',
  'duel-easy': 'duel, easy',
  'duel-perfect': 'duel, perfect',
  'duel-two-people': 'duel, two people',
};

const level = (id: string): string => LEVELS[id] ?? id;

export const labels: Labels = {
  level,
  setup: ({ opponent }, chosen) => (opponent === 'none' ? 'Solo, to exactly 23' : chosen('opponent')),
  ranking: 'Exactly 23 ranks highest, and going over scores 0. In a Duel, only wins count.',
  scoreboard: (id) => capitalise(level(id)),
  columns: (id): Record<string, string> =>
    id === SOLO ? { score: 'Score', rounds: 'Rounds', dice: 'Dice' } : { run: 'Wins in a row', cost: 'Dice' },
  summary: ({ figures: { total, rounds, dice } }) =>
    `total ${total}, after ${plural(rounds!, '# round', '# rounds')} and ${diceCount(dice!)}`,

  statistics: (results) => [
    figure('Rounds a game', average(valuesOf(results, 'rounds'))),
    figure('Dice a game', average(valuesOf(results, 'dice'))),
  ],
  bests(results) {
    const exact = winsIn(results).filter(({ figures }) => figures.total === GOAL);
    return [
      figure('Fewest rounds to 23', fewest(valuesOf(exact, 'rounds'))),
      figure('Fewest dice to 23', fewest(valuesOf(exact, 'dice'))),
    ];
  },
  spread: { figure: 'rounds', label: 'Rounds a game', width: 1, bars: 10 },
  challenge: () => 'You get the same dice.',
};
