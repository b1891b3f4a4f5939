import type { Saved } from '../../core/game-logic.js';
import { capitalise } from '../../text/format.js';
import { savedName } from '../../text/names.js';
import { COACH_FIELD, FRIEND, friendOption } from '../by-link.js';
import type { Choices, Field, Option } from '../fields.js';
import type { Setup } from '../game.js';
import { portrait } from '../regulars/portrait.js';
import type { SavedList } from './lists/entry.js';
import { LAYOUTS } from './view/keyboard.js';
import { CATEGORIES } from './words/categories.js';

const SOURCES: Option[] = [
  { value: 'solo', label: 'Solo', hint: 'Everyday words, each with a clue.' },
  { value: 'two-player', label: 'Two players', hint: 'One types a hidden word or phrase, and the other guesses.' },
  {
    value: 'dodge',
    label: 'Tricky computer',
    hint: 'Sage keeps changing the word to avoid your guesses, but never contradicts what is shown.',
    picture: portrait('perfect'),
  },
];

const OPPONENTS = SOURCES.toSpliced(2, 0, friendOption('You hide a word, and send it to a friend far away.'));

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
    options: [
      { value: 'young', label: 'Young', hint: 'For young children: short, familiar words, with the clue shown.' },
      { value: 'easy', label: 'Easy', hint: 'Often long words: with more letters to hit, you miss less.' },
      { value: 'medium', label: 'Medium', hint: 'Between Easy and Hard.' },
      { value: 'hard', label: 'Hard', hint: 'Often short words: “duck” has few letters, and looks like many others.' },
    ],
  },
];

const COMMON_FIELDS: Field[] = [
  {
    name: 'relaxed',
    label: 'Misses',
    fallback: 'false',
    options: [
      { value: 'false', label: 'Six' },
      { value: 'true', label: 'No limit' },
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

const BANK_WORDS: Option = { ...SOURCES[0]!, label: 'Word bank' };
const OWN_WORDS: Option = {
  value: 'list',
  label: 'Your own words',
  hint: 'One word to a line, with a clue after a dash if you like.',
};

const SAVED_WORDS: Option = {
  value: 'saved',
  label: 'A saved list',
  hint: 'Your page gets a copy of the list as it is now.',
};

const WORDS_FIELD: Field = {
  name: 'words',
  label: 'Your words',
  fallback: '',
  control: 'text',
  options: [],
  placeholder: 'otter - Swims on its back',
};

function fieldsWith({ source = 'solo', difficulty }: Choices, options: Option[]): Field[] {
  const bankFields = BANK_FIELDS.filter(({ name }) => name !== 'category' || difficulty !== 'young');
  const hasOwnWords = source === 'list' && options.includes(OWN_WORDS);
  return [
    {
      name: 'source',
      label: options === OPPONENTS ? 'Opponent' : 'Words',
      fallback: 'solo',
      options,
      isOpponent: true,
    },
    ...(source === 'solo' ? bankFields : hasOwnWords ? [WORDS_FIELD] : []),
    ...(source === FRIEND ? [COACH_FIELD] : []),
    ...COMMON_FIELDS,
  ];
}

export const fields = (choices: Choices): Field[] => fieldsWith(choices, OPPONENTS);

/** The saved list that a game on someone's page is to play, if it is to play one. */
export function listChosen({ source, list }: Choices, saved: readonly Saved[]): SavedList | undefined {
  if (source !== SAVED_WORDS.value) return undefined;
  return (saved.find(({ id }) => id === list) ?? saved[0]) as SavedList | undefined;
}

export function embedFields(choices: Choices, saved: readonly Saved[]): Field[] {
  const all = fieldsWith(choices, [
    BANK_WORDS,
    // A script tag draws no faces.
    ...SOURCES.slice(1).map((source) => ({ ...source, picture: undefined })),
    OWN_WORDS,
    ...(saved.length > 0 ? [SAVED_WORDS] : []),
  ]);
  const list = listChosen(choices, saved);
  if (!list) return all;
  const options = saved.map((each) => ({ value: each.id, label: savedName(each) }));
  // The list's own picture and misses stand until others are chosen.
  const own: Record<string, string | boolean | undefined> = { ...list.lesson };
  return all
    .map((field) => ({ ...field, fallback: String(own[field.name] ?? field.fallback) }))
    .toSpliced(1, 0, { name: 'list', label: 'Word list', fallback: list.id, control: 'list', options });
}

export function setup({ source, ...rest }: Choices): Setup {
  if (source === FRIEND) return { ...rest, mode: 'two-player', seats: `person ${FRIEND}` };
  return {
    ...rest,
    mode: source === 'list' ? 'solo' : source!,
    seats: source === 'two-player' ? 'person person' : 'person',
  };
}
