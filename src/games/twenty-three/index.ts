import { newRecord } from '../../core/rules.js';
import type { Game } from '../game.js';
import './element.js';
import { help } from './help.js';
import { twentyThreeScoring } from './logic/results.js';
import { GOAL, isDuel, twentyThreeRules, type TwentyThreeState } from './logic/rules.js';

export const game: Game<TwentyThreeState> = {
  rules: twentyThreeRules,
  scoring: twentyThreeScoring,
  help,
  fields: () => [
    {
      name: 'opponent',
      label: 'Game',
      fallback: 'none',
      options: [
        { value: 'none', label: 'Solo', hint: 'Reach exactly 23 in as few rounds as you can.' },
        {
          value: 'easy',
          label: 'Easy duel',
          hint: 'Three throws each, against a computer that plays by rule of thumb.',
        },
        {
          value: 'perfect',
          label: 'Perfect duel',
          hint: 'Three throws each, against a computer that makes no mistakes.',
        },
        { value: 'person', label: 'Two people', hint: 'A Duel on this device, with three throws each.' },
      ],
    },
  ],
  setup: ({ opponent }) => ({ seats: opponent === 'none' ? 'person' : `person ${opponent}` }),
  glance: (state) => ({
    text: isDuel(state)
      ? `Duel, ${state.totals.join(' to ')}`
      : `At ${state.totals[0]}, ${GOAL - state.totals[0]!} to go`,
    dice: state.last?.dice,
  }),
  review: async (record, seat) => (await import('./advice.js')).review(record, seat),
  daily: (_day, seed, player) => Promise.resolve(newRecord(twentyThreeRules, seed, {}, [player])),
};
