import type { Saved } from '../../core/game-logic.js';
import * as table from '../../text/areas/hangman.js';
import * as m from '../../text/areas/hangman-menu.js';
import NAMES from '../../text/compiled/names.js';
import { capitalise } from '../../text/format.js';
import { language } from '../../text/language.js';
import { savedName } from '../../text/saved-names.js';
import { REGULAR_NAMES } from '../../text/seats.js';
import { COACH_FIELD, FRIEND, friendOption } from '../by-link.js';
import type { Choices, Field, Option } from '../fields.js';
import type { Setup } from '../game.js';
import { portrait } from '../regulars/portrait.js';
import type { SavedList } from './lists/entry.js';
import { LAYOUTS } from './view/keyboard.js';
import { BANK_TAGS, bankFor, categoriesOf, ENGLISH } from './words/banks.js';

const solo = (label: string): Option => ({ value: 'solo', label, hint: m.soloHint() });
const twoPlayers = (): Option => ({ value: 'two-player', label: m.twoPlayers(), hint: m.twoPlayersHint() });
const tricky = (): Option => ({
  value: 'dodge',
  label: m.tricky(),
  hint: m.trickyHint({ name: REGULAR_NAMES.perfect }),
});

const bankChosen = (choices: Choices): string => bankFor(choices.language ?? '', language().tag);

const languageField = (): Field => ({
  name: 'language',
  label: m.languageField(),
  fallback: bankFor(language().tag),
  control: 'list',
  options: BANK_TAGS.map((value) => ({ value, label: NAMES[value]! })),
});

const categoryField = (bank: string): Field => ({
  name: 'category',
  label: m.categoryField(),
  fallback: 'any',
  options: [
    { value: 'any', label: m.anyCategory() },
    ...categoriesOf(bank).map((id) => ({ value: id, label: capitalise(table.categoryName({ id })) })),
  ],
});

const difficultyField = (): Field => ({
  name: 'difficulty',
  label: m.difficultyField(),
  fallback: 'medium',
  options: [
    { value: 'young', label: m.young(), hint: m.youngHint() },
    { value: 'easy', label: m.easy(), hint: m.easyHint() },
    { value: 'medium', label: m.medium(), hint: m.mediumHint() },
    { value: 'hard', label: m.hard(), hint: m.hardHint() },
  ],
});

const commonFields = (): Field[] => [
  {
    name: 'relaxed',
    label: m.missesField(),
    fallback: 'false',
    options: [
      { value: 'false', label: m.sixMisses() },
      { value: 'true', label: m.noLimit() },
    ],
  },
  {
    name: 'picture',
    label: m.pictureField(),
    fallback: 'gallows',
    options: [
      { value: 'gallows', label: m.gallows() },
      { value: 'gentle', label: m.gentle(), hint: m.gentleHint() },
    ],
  },
  {
    name: 'keys',
    label: m.keysField(),
    fallback: 'abc',
    options: LAYOUTS.map((value) => ({ value, label: value.toUpperCase() })),
  },
];

const wordsField = (): Field => ({
  name: 'words',
  label: m.ownWordsField(),
  fallback: '',
  control: 'text',
  options: [],
  placeholder: m.ownWordsExample(),
});

/** The tricky computer and the coach know only English. */
function fieldsWith(choices: Choices, label: string, sources: Option[]): Field[] {
  const bank = bankChosen(choices);
  const options = sources.filter(({ value }) => value !== 'dodge' || bank === ENGLISH);
  const source = options.find(({ value }) => value === choices.source)?.value ?? 'solo';
  const bankFields = [...(choices.difficulty === 'young' ? [] : [categoryField(bank)]), difficultyField()];
  return [
    { name: 'source', label, fallback: 'solo', options, isOpponent: true },
    ...(source === 'list' ? [wordsField()] : source === 'saved' ? [] : [languageField()]),
    ...(source === 'solo' ? bankFields : []),
    ...(source === FRIEND && bank === ENGLISH ? [COACH_FIELD] : []),
    ...commonFields(),
  ];
}

export const fields = (choices: Choices): Field[] =>
  fieldsWith(choices, m.opponentField(), [
    solo(m.solo()),
    twoPlayers(),
    friendOption(m.byLinkHint()),
    { ...tricky(), picture: portrait('perfect') },
  ]);

/** The saved list that a game on someone's page is to play, if it is to play one. */
export function listChosen({ source, list }: Choices, saved: readonly Saved[]): SavedList | undefined {
  if (source !== 'saved') return undefined;
  return (saved.find(({ id }) => id === list) ?? saved[0]) as SavedList | undefined;
}

export function embedFields(choices: Choices, saved: readonly Saved[]): Field[] {
  const all = fieldsWith(choices, m.wordsField(), [
    solo(m.wordBank()),
    twoPlayers(),
    // A script tag draws no faces.
    tricky(),
    { value: 'list', label: m.ownWords(), hint: m.ownWordsHint() },
    ...(saved.length > 0 ? [{ value: 'saved', label: m.savedList(), hint: m.savedListHint() }] : []),
  ]);
  const list = listChosen(choices, saved);
  if (!list) return all;
  const options = saved.map((each) => ({ value: each.id, label: savedName(each) }));
  // The list's own picture and misses stand until others are chosen.
  const own: Record<string, string | boolean | undefined> = { ...list.lesson };
  return all
    .map((field) => ({ ...field, fallback: String(own[field.name] ?? field.fallback) }))
    .toSpliced(1, 0, { name: 'list', label: m.savedListField(), fallback: list.id, control: 'list', options });
}

export function setup({ source, ...rest }: Choices): Setup {
  // A hidden word is taken for English anyway, unless its letters say otherwise.
  if (rest.language === ENGLISH && source !== 'solo' && source !== 'list') delete rest.language;
  if (source === FRIEND) return { ...rest, mode: 'two-player', seats: `person ${FRIEND}` };
  return {
    ...rest,
    mode: source === 'list' ? 'solo' : source!,
    seats: source === 'two-player' ? 'person person' : 'person',
  };
}
