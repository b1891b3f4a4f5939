import { newRecord } from '../../core/rules.js';
import type { Game } from '../game.js';
import { review } from './advice.js';
import './element.js';
import { help } from './text/help.js';
import { labels } from './text/labels.js';
import { logic } from './logic/index.js';
import { GOAL, isDuel, twentyThreeRules, type TwentyThreeState } from './logic/rules.js';
import { temptedGame } from './logic/tempted.js';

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
      options: [
        { value: 'none', label: 'Solo', hint: 'Reach exactly 23 in as few rounds as you can.' },
        {
          value: 'easy',
          label: 'Duel: easy computer',
          hint: 'Three throws each, against a computer that plays by rule of thumb.',
        },
        {
          value: 'perfect',
          label: 'Duel: perfect computer',
          hint: 'Three throws each, against a computer that makes no mistakes.',
        },
        { value: 'person', label: 'Duel: two players', hint: 'A Duel on this device, with three throws each.' },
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
  temptedGame: (seed, { opponent }) => temptedGame(seed, opponent !== 'none'),
  daily: (_day, seed, player) => Promise.resolve(newRecord(twentyThreeRules, seed, {}, [player])),
};
