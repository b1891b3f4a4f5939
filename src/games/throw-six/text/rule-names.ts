import type { Saved } from '../../../core/game-logic.js';
import { listed, number } from '../../../text/format.js';
import { savedName } from '../../../text/names.js';
import { PATTERN_NAMES } from './dice-names.js';
import { FIELDS, idOf, presetOf, PRESET_NAMES, PRESETS, type HouseRules, type Preset } from '../logic/house-rules.js';
import { usableRules } from '../logic/saved-rules.js';

export const PRESET_WORDS: Record<Preset, { label: string; hint: string }> = {
  classic: { label: 'Classic', hint: 'The simplest. When all six dice have scored, you stand.' },
  tavern: { label: 'Tavern', hint: 'The dice game of Kingdom Come: Deliverance. Six that scored may be thrown again.' },
  farkle: { label: 'Farkle', hint: 'As in the box: 500 to get on the board, three pairs and a last round.' },
  zilch: { label: 'Zilch', hint: 'It takes 300 to stand. A third bust in a row costs 500.' },
  'ten-thousand': { label: 'Ten Thousand', hint: '1,000 to get on the board, and 750 for three pairs.' },
};

/** To go inside a line. */
export const FIELD_NAMES: Record<keyof HouseRules, string> = {
  threeOnes: 'three 1s',
  moreOfAKind: 'four or more alike',
  straight: 'the straight 1 to 6',
  shortStraights: 'short straights',
  ...PATTERN_NAMES,
  allSix: 'when all six score',
  opening: 'least to stand the first time',
  minimum: 'least to stand',
  lastRound: 'last round',
  bustPenalty: 'penalty for three busts',
};

export const CHOICE_NAMES: Record<string, string> = {
  double: 'double',
  add: 'add',
  fixed: 'fixed',
  none: 'no bonus',
  bank: 'stand',
  choose: 'choose',
  throw: 'throw again',
  true: 'on',
  false: 'off',
  0: 'off',
};

/** By the nearest preset: "Farkle, but for three pairs (750) and last round (off)". */
export function describeRules(rules: HouseRules): string {
  const [nearest] = PRESET_NAMES.map((name) => ({
    name,
    fields: FIELDS.filter((field) => PRESETS[name][field] !== rules[field]),
  })).sort((a, b) => a.fields.length - b.fields.length);
  const changes = nearest!.fields.map(
    (field) => `${FIELD_NAMES[field]} (${CHOICE_NAMES[String(rules[field])] ?? number(Number(rules[field]))})`,
  );
  const { label } = PRESET_WORDS[nearest!.name];
  return changes.length > 0 ? `${label}, but for ${listed(changes)}` : label;
}

/** What the player calls these rules, or else what they are. */
export function nameRules(rules: HouseRules, saved: readonly Saved[]): string {
  const own = presetOf(rules) ? undefined : usableRules(saved).find((each) => idOf(each.rules) === idOf(rules));
  return own ? savedName(own) : describeRules(rules);
}
