import type { Level } from '../../../core/record.js';
import { valuesOf, winsIn } from '../../../core/results.js';
import { capitalise, diceCount, figure, plural } from '../../../text/format.js';
import { REGULAR_NAMES } from '../../../text/seats.js';
import { average, fewest } from '../../../text/summaries.js';
import { FRIEND } from '../../by-link.js';
import type { Labels } from '../../game.js';
import { CAST } from '../../regulars/cast.js';
import { nameLevel } from '../../regulars/choice.js';
import { SOLO } from '../logic/results.js';
import { DUEL_LEVELS, GOAL } from '../logic/rules.js';

const regularIn = (id: string): Level | undefined => DUEL_LEVELS.find((each) => id === `duel-${each}`);

const SOLO_ENDINGS: Record<string, string> = { won: 'exactly 23', lost: 'over 23' };

const SOLO_TIE_BREAKS = [
  'The higher score ranks first. Going over, or abandoning the game, scores 0.',
  'Fewer rounds break the tie.',
  'Fewer dice break the tie.',
];

function level(id: string): string {
  const regular = regularIn(id);
  return regular ? `duel, ${nameLevel(regular)}` : id === SOLO ? 'solo' : 'duel, two players';
}

export const labels: Labels = {
  level,
  setup: ({ opponent }) =>
    opponent === 'none'
      ? 'Reach exactly 23'
      : opponent === FRIEND
        ? 'Duel: a message a throw'
        : 'Duel: three throws each',
  ranking: 'Exactly 23 ranks highest, and going over scores 0. In a Duel, only wins count.',
  scoreboard: (id) => capitalise(level(id)),
  columns: (id): Record<string, string> =>
    id === SOLO ? { score: 'Score', rounds: 'Rounds', dice: 'Dice' } : { run: 'Wins in a row', cost: 'Dice' },
  summary: ({ figures: { total, rounds, dice } }) =>
    `total ${total}, after ${plural(rounds!, '# round', '# rounds')} and ${diceCount(dice!)}`,
  // With the same dice, a count of rounds or of dice is the way to play, and a total is one that can be reached.
  teaser({ level, outcome }) {
    const regular = regularIn(level);
    if (regular) return `a Duel against ${REGULAR_NAMES[regular]}, the ${CAST[regular].trait} computer`;
    return level === SOLO ? (SOLO_ENDINGS[outcome] ?? 'short of 23') : 'a Duel between two players';
  },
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
