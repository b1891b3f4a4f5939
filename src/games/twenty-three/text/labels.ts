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
  'duel-two-people': 'duel, two players',
};

const DUELS: Record<string, string> = {
  'duel-easy': 'a Duel against the easy computer',
  'duel-perfect': 'a Duel against the perfect computer',
};

const SOLO_ENDINGS: Record<string, string> = { won: 'exactly 23', lost: 'over 23' };

const SOLO_TIE_BREAKS = [
  'The higher score ranks first. Going over, or abandoning the game, scores 0.',
  'Fewer rounds break the tie.',
  'Fewer dice break the tie.',
];

const level = (id: string): string => LEVELS[id] ?? id;

export const labels: Labels = {
  level,
  setup: ({ opponent }) => (opponent === 'none' ? 'Reach exactly 23' : 'Three throws each'),
  ranking: 'Exactly 23 ranks highest, and going over scores 0. In a Duel, only wins count.',
  scoreboard: (id) => capitalise(level(id)),
  columns: (id): Record<string, string> =>
    id === SOLO ? { score: 'Score', rounds: 'Rounds', dice: 'Dice' } : { run: 'Wins in a row', cost: 'Dice' },
  summary: ({ figures: { total, rounds, dice } }) =>
    `total ${total}, after ${plural(rounds!, '# round', '# rounds')} and ${diceCount(dice!)}`,
  // With the same dice, a count of rounds or of dice is the way to play, and a total is one that can be reached.
  teaser: ({ level, outcome }) =>
    level === SOLO ? (SOLO_ENDINGS[outcome] ?? 'short of 23') : (DUELS[level] ?? 'a Duel between two players'),
  tieBreaks: ({ level }) => (level === SOLO ? SOLO_TIE_BREAKS : []),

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
  challenge: ({ seats }) =>
    seats.length > 1
      ? 'This is a Duel: three throws each, and the higher total wins unless it is over 23. You get the same dice.'
      : 'You get the same dice.',
};
