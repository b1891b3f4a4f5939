import type { Saved } from '../../core/game-logic.js';
import { capitalise } from '../../ui/words/format.js';
import { labelled, type Choices, type Field, type Option } from '../fields.js';
import type { Setup } from '../game.js';
import { LAYOUTS } from './keyboard.js';
import { CATEGORIES } from './words/categories.js';

const SOURCES: Option[] = [
  { value: 'solo', label: 'Word bank', hint: 'Everyday words, each with a clue.' },
  { value: 'two-player', label: 'Two players', hint: 'One types a hidden word or phrase, and the other guesses.' },
  {
    value: 'dodge',
    label: 'Dodging',
    hint: 'The computer keeps changing its word to avoid your guesses, but never contradicts what it has shown.',
  },
];

const BANK_FIELDS: Field[] = [
  {
    name: 'category',
    label: 'Category',
    fallback: 'any',
    // The categories are words of the English bank.
    options: [{ value: 'any', label: 'Any' }, ...CATEGORIES.map((value) => ({ value, label: capitalise(value) }))],
  },
  {
    name: 'difficulty',
    label: 'Difficulty',
    fallback: 'medium',
    options: labelled({ easy: 'Easy', medium: 'Medium', hard: 'Hard' }),
  },
];

const COMMON_FIELDS: Field[] = [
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

/** `own` is the choice of the player's own words, and the field that says which. */
function fieldsWith({ source = 'solo' }: Choices, own?: { choice: Omit<Option, 'value'>; field: Field }): Field[] {
  const options = [...SOURCES, ...(own ? [{ value: 'list', ...own.choice }] : [])];
  return [
    { name: 'source', label: 'Words', fallback: 'solo', options },
    ...(source === 'solo' ? BANK_FIELDS : source === 'list' && own ? [own.field] : []),
    ...COMMON_FIELDS,
  ];
}

export function fields(choices: Choices, lists: readonly Saved[]): Field[] {
  const options = lists.map(({ id, name }) => ({ value: id, label: name }));
  return fieldsWith(
    choices,
    lists[0] && {
      choice: { label: 'Your list', hint: 'Play one of your own lists through.' },
      field: { name: 'list', label: 'List', fallback: lists[0].id, control: 'list', options },
    },
  );
}

export function embedFields(choices: Choices): Field[] {
  const placeholder = 'otter - Swims on its back';
  return fieldsWith(choices, {
    choice: { label: 'Your own words', hint: 'One word to a line, with a clue after a dash if you like.' },
    field: { name: 'words', label: 'Your words', fallback: '', control: 'text', options: [], placeholder },
  });
}

export function setup({ source, ...rest }: Choices): Setup {
  return {
    ...rest,
    mode: source === 'list' ? 'solo' : source!,
    seats: source === 'two-player' ? 'person person' : 'person',
  };
}
