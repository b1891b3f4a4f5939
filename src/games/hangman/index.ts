import { named, type Choices, type Field, type Game } from '../game.js';
import './element.js';
import { help } from './help.js';
import { LAYOUTS } from './keyboard.js';
import { hangmanScoring } from './logic/results.js';
import { DIFFICULTIES, hangmanRules, viewOf, type HangmanState } from './logic/rules.js';
import { missesInWords } from './voice.js';
import { CATEGORIES } from './words/categories.js';

function fields({ source = 'solo' }: Choices, lists: readonly { id: string; name: string }[]): Field[] {
  const sources = [
    { value: 'solo', label: 'Word bank', hint: 'Everyday words, each with a clue.' },
    { value: 'two-player', label: 'Two players', hint: 'One types a hidden word or phrase, and the other guesses.' },
    {
      value: 'dodge',
      label: 'Dodging',
      hint: 'The computer keeps changing its word to avoid your guesses, but never contradicts what it has shown.',
    },
    ...(lists.length > 0 ? [{ value: 'list', label: 'Your list', hint: 'Play one of your own lists through.' }] : []),
  ];
  const bySource: Record<string, Field[]> = {
    solo: [
      { name: 'category', label: 'Category', fallback: 'any', options: named(['any', ...CATEGORIES]) },
      { name: 'difficulty', label: 'Difficulty', fallback: 'medium', options: named(DIFFICULTIES) },
    ],
    list: lists.slice(0, 1).map(({ id }) => ({
      name: 'list',
      label: 'List',
      fallback: id,
      options: lists.map((list) => ({ value: list.id, label: list.name })),
    })),
  };
  return [
    { name: 'source', label: 'Words', fallback: 'solo', options: sources },
    ...(bySource[source] ?? []),
    {
      name: 'relaxed',
      label: 'Misses',
      fallback: 'false',
      options: [
        { value: 'false', label: 'Six' },
        { value: 'true', label: 'Relaxed', hint: 'No limit on misses.' },
      ],
    },
    {
      name: 'picture',
      label: 'Picture',
      fallback: 'gallows',
      options: [
        { value: 'gallows', label: 'Gallows' },
        { value: 'gentle', label: 'Gentle', hint: 'A cat is drawn instead.' },
      ],
    },
    {
      name: 'keys',
      label: 'Keys',
      fallback: 'abc',
      options: LAYOUTS.map((value) => ({ value, label: value.toUpperCase() })),
    },
  ];
}

export const game: Game<HangmanState> = {
  rules: hangmanRules,
  scoring: hangmanScoring,
  help,
  fields,
  setup: ({ source, ...rest }) => ({
    ...rest,
    mode: source === 'list' ? 'solo' : source!,
    seats: source === 'two-player' ? 'person person' : 'person',
  }),
  glance: (state) => ({
    text: missesInWords(state),
    letters: viewOf(state)
      .pattern.map((key) => key ?? '_')
      .join(''),
  }),
  review: async (record) => (await import('./advice.js')).review(record),
  daily: async (day, seed, player) => (await import('./words/daily.js')).dailyRecord(day, seed, player),
};
