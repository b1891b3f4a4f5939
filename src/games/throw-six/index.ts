import { MAX_SEATS, type Seat } from '../../core/record.js';
import { newRecord } from '../../core/rules.js';
import { capitalise, number } from '../../ui/words/format.js';
import { LEVEL_NAMES } from '../../ui/words/seats.js';
import type { Choices, Field } from '../fields.js';
import type { Game } from '../game.js';
import { review } from './advice.js';
import './element.js';
import { help } from './help.js';
import { labels } from './labels.js';
import { logic } from './logic/index.js';
import { levelsFor, TARGET_CHOICES, throwSixRules, type ThrowSixOptions, type ThrowSixState } from './logic/rules.js';

const HINTS = {
  easy: 'A computer that keeps everything and throws on with three dice or more.',
  steady: 'A computer that gets the most points per turn, whatever the scores.',
  perfect: 'A computer that always plays for the best chance of winning.',
  person: 'Someone else, on this device.',
};

/** The first seat is always the player's. */
function otherSeats({ players }: Choices): string[] {
  const names = ['opponent', 'seat3', 'seat4', 'seat5', 'seat6'];
  return names.slice(0, Math.min(Number(players) || 2, MAX_SEATS) - 1);
}

function fields(choices: Choices): Field[] {
  const others = otherSeats(choices);
  const sitters = [...levelsFor(others.length + 1), 'person' as const];
  return [
    {
      name: 'rules',
      label: 'Rules',
      fallback: 'classic',
      options: [
        { value: 'classic', label: 'Classic', hint: 'When all six dice have scored, the turn is banked.' },
        { value: 'tavern', label: 'Tavern', hint: 'When all six dice have scored, you may throw them all again.' },
      ],
    },
    {
      name: 'target',
      label: 'Target',
      fallback: '5000',
      options: TARGET_CHOICES.map((target) => ({ value: String(target), label: number(target) })),
    },
    { name: 'players', label: 'Seats', fallback: '2', options: [...'23456'].map((value) => ({ value, label: value })) },
    ...others.map((name, at) => ({
      name,
      label: others.length > 1 ? `Seat ${at + 2}` : 'Opponent',
      fallback: 'steady',
      options: sitters.map((value) => ({
        value,
        label: value === 'person' ? 'Person' : capitalise(LEVEL_NAMES[value]),
        hint: HINTS[value],
      })),
    })),
  ];
}

const DAILY: ThrowSixOptions = { rules: 'classic', target: 2000, first: 0 };
const DAILY_OPPONENT: Seat = { kind: 'computer', level: 'steady' };

export const game: Game<ThrowSixState> = {
  ...logic,
  labels,
  help,
  fields,
  setup: (choices) => ({
    rules: choices.rules!,
    target: choices.target!,
    seats: ['person', ...otherSeats(choices).map((name) => choices[name])].join(' '),
  }),
  standIn: 'steady',
  glance: ({ scores, last }) => ({
    text: scores.map(number).reduce((before, score) => `${before} to ${score}`),
    dice: last && [...last.aside, ...last.thrown],
  }),
  review,
  daily: (_day, seed, player) => Promise.resolve(newRecord(throwSixRules, seed, DAILY, [player, DAILY_OPPONENT])),
};
