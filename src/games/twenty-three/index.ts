import { newRecord } from '../../core/rules.js';
import type { Game } from '../game.js';
import { castFor } from '../regulars/acting.js';
import { regularOption } from '../regulars/choice.js';
import { review } from './advice.js';
import './element.js';
import { help } from './text/help.js';
import { labels } from './text/labels.js';
import { logic } from './logic/index.js';
import { DUEL_LEVELS, GOAL, isDuel, twentyThreeRules, type TwentyThreeState } from './logic/rules.js';
import { temptedGame } from './logic/tempted.js';
import { drama, feats } from './story.js';

export const game: Game<TwentyThreeState> = {
  ...logic,
  labels,
  help,
  fields: () => [
    {
      name: 'opponent',
      label: 'Opponent',
      isOpponent: true,
      fallback: 'none',
      onMenu: ['none', 'easy', 'perfect', 'person'],
      options: [
        { value: 'none', label: 'Solo', hint: 'Reach exactly 23 in as few rounds as you can.' },
        ...DUEL_LEVELS.map((level) => regularOption(level, 'duel')),
        { value: 'person', label: 'Two players', hint: 'A Duel on this device, with three throws each.' },
      ],
    },
  ],
  setup: ({ opponent }) => ({ seats: opponent === 'none' ? 'person' : `person ${opponent}` }),
  standIn: 'perfect',
  glance: (state) => ({
    text: isDuel(state)
      ? `Duel, ${state.totals[0]} to ${state.totals[1]}`
      : `At ${state.totals[0]}, ${GOAL - state.totals[0]!} to go`,
    dice: state.last?.dice,
  }),
  review: (record, seat) => Promise.resolve(review(record, seat)),
  cast: castFor(drama),
  feats,
  temptedGame: (seed, { opponent }) => temptedGame(seed, opponent !== 'none'),
  daily: (_day, seed, player) => Promise.resolve(newRecord(twentyThreeRules, seed, {}, [player])),
};
