import { listed } from '../../../ui/words/format.js';
import type { HouseRules } from '../logic/house-rules.js';
import { groupsOf } from '../logic/picking.js';
import type { Group } from '../logic/scoring.js';

/** By the number of dice, with their face in place of `#`. */
const ALIKE = ['', 'a #', 'two #s', 'three #s', 'four #s', 'five #s', 'six #s'];

export const PATTERN_NAMES = {
  threePairs: 'three pairs',
  fourAndPair: 'four and a pair',
  twoTriplets: 'two triplets',
  nothing: 'six of nothing',
};

export function nameGroup({ kind, faces }: Group): string {
  if (kind === 'straight') return `the straight ${faces[0]} to ${faces.at(-1)}`;
  return kind === 'alike' ? ALIKE[faces.length]!.replace('#', String(faces[0])) : PATTERN_NAMES[kind];
}

/** Scoring dice by their groups: "three 2s and a 5". */
export function nameKeep(rules: HouseRules, faces: readonly number[]): string {
  return listed(groupsOf(rules, faces).map(nameGroup));
}

/** The name of a throw that is worth a cheer. */
export function featOf(rules: HouseRules, dice: readonly number[]): string | undefined {
  const { kind = 'alike' } = groupsOf(rules, dice)[0] ?? {};
  return kind === 'alike' ? undefined : kind === 'straight' ? 'straight' : PATTERN_NAMES[kind];
}
