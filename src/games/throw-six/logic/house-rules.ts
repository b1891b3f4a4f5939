import { checkObject, checkOneOf, checkWhole } from '../../../core/check.js';

/** Every score is a multiple of this, so the solver counts in steps of it. */
export const STEP = 50;

/** A rule set. Numbers are points, and 0 turns that rule off. */
export interface HouseRules {
  threeOnes: number;
  /** Four, five and six alike. */
  moreOfAKind: 'double' | 'add' | 'fixed' | 'none';
  straight: number;
  shortStraights: boolean;
  threePairs: number;
  fourAndPair: number;
  twoTriplets: number;
  /** For a throw of six with no other score. */
  nothing: number;
  /** When all six dice have scored. */
  allSix: 'bank' | 'choose' | 'throw';
  /** The least for a player's first bank. */
  opening: number;
  /** The least for any bank. */
  minimum: number;
  lastRound: boolean;
  /** Lost on the third bust in a row. */
  bustPenalty: number;
}

/** Records and scoreboards depend on the order of these fields, and on `classic` and `tavern` never changing. */
const classic: HouseRules = {
  threeOnes: 1000,
  moreOfAKind: 'double',
  straight: 1500,
  shortStraights: true,
  threePairs: 0,
  fourAndPair: 0,
  twoTriplets: 0,
  nothing: 0,
  allSix: 'bank',
  opening: 0,
  minimum: 0,
  lastRound: false,
  bustPenalty: 0,
};
const tavern: HouseRules = { ...classic, allSix: 'choose' };
const family: HouseRules = { ...tavern, shortStraights: false, threePairs: 1500, fourAndPair: 1500, lastRound: true };

export const PRESETS = {
  classic,
  tavern,
  farkle: { ...family, threeOnes: 300, moreOfAKind: 'fixed', twoTriplets: 2500, opening: 500 },
  zilch: { ...family, nothing: 500, minimum: 300, bustPenalty: 500 },
  'ten-thousand': { ...tavern, shortStraights: false, threePairs: 750, opening: 1000 },
} satisfies Record<string, HouseRules>;

export type Preset = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

/** How rules are given: by a preset's name, or by the fields that differ from `classic`. */
export type GivenRules = Preset | Partial<HouseRules>;

/** For each field, its choices or the most points that it may be. */
export const LIMITS = {
  threeOnes: 5000,
  moreOfAKind: ['double', 'add', 'fixed', 'none'],
  straight: 5000,
  shortStraights: [true, false],
  threePairs: 5000,
  fourAndPair: 5000,
  twoTriplets: 5000,
  nothing: 5000,
  allSix: ['bank', 'choose', 'throw'],
  opening: 3000,
  minimum: 3000,
  lastRound: [true, false],
  bustPenalty: 5000,
} as const satisfies { [Field in keyof HouseRules]: number | readonly HouseRules[Field][] };

export const FIELDS = Object.keys(LIMITS) as (keyof HouseRules)[];

/** Every field of the rules that `value` gives. Throws a RangeError that names what is wrong. */
export function checkRules(name: string, value: unknown): HouseRules {
  if (typeof value === 'string') return PRESETS[checkOneOf(name, value, PRESET_NAMES)];
  const given = checkObject(name, value);
  const unknown = Object.keys(given).find((field) => !Object.hasOwn(LIMITS, field));
  if (unknown !== undefined)
    throw new RangeError(
      `${name} has no field ${JSON.stringify(unknown.slice(0, 60))}. It takes ${FIELDS.join(', ')}.`,
    );
  const checked = FIELDS.map((field) => {
    const [limit, { [field]: each = classic[field] }] = [LIMITS[field], given];
    const path = `${name}.${field}`;
    return [
      field,
      typeof limit === 'number' ? checkWhole(path, each, 0, limit, STEP) || 0 : checkOneOf<unknown>(path, each, limit),
    ];
  });
  return Object.fromEntries(checked) as HouseRules;
}

const valuesOf = (rules: HouseRules): string => FIELDS.map((field) => rules[field]).join('_');

export function presetOf(rules: HouseRules): Preset | undefined {
  return PRESET_NAMES.find((name) => valuesOf(PRESETS[name]) === valuesOf(rules));
}

/** Rules as a record holds them: whole, so that no change to a preset can change history. The first two have names. */
export type RecordedRules = 'classic' | 'tavern' | HouseRules;

export function recorded(rules: HouseRules): RecordedRules {
  const preset = presetOf(rules);
  return preset === 'classic' || preset === 'tavern' ? preset : { ...rules };
}

export function rulesOf(rules: RecordedRules): HouseRules {
  return typeof rules === 'string' ? PRESETS[rules] : rules;
}

/** The same for rules that play alike, and different for any others. */
export function idOf(rules: HouseRules): string {
  const value = recorded(rules);
  return typeof value === 'string' ? value : valuesOf(value);
}

export function rulesWithId(id: string): HouseRules {
  const read = (text: string): unknown => (/^(\d+|true|false)$/.test(text) ? JSON.parse(text) : text);
  const values = id.split('_').map(read);
  return checkRules(
    'rules',
    values.length > 1 ? Object.fromEntries(FIELDS.map((field, at) => [field, values[at]])) : id,
  );
}
