import type { HouseRules } from './house-rules.js';
import { fullKeep, type Group } from './scoring.js';

/** The places, in a throw, of the dice moved to the scoring area. It is always empty or a legal selection. */
export type Picked = readonly number[];

export function facesAt(dice: readonly number[], picked: Picked): number[] {
  return picked.map((place) => dice[place]!);
}

/** Places for these faces, which must be in the throw. */
export function pickFaces(dice: readonly number[], faces: readonly number[]): Picked {
  const picked: number[] = [];
  for (const face of faces) picked.push(dice.findIndex((die, place) => die === face && !picked.includes(place)));
  return picked;
}

/** The groups of a throw, each with the places of its dice. Dice that score nothing are in none. */
export function groupsOf(rules: HouseRules, dice: readonly number[]): (Group & { places: Picked })[] {
  const groups = fullKeep(rules, dice)?.groups ?? [];
  const places = [
    ...pickFaces(
      dice,
      groups.flatMap((group) => group.faces),
    ),
  ];
  return groups.map((group) => ({ ...group, places: places.splice(0, group.faces.length) }));
}

export function pickAll(rules: HouseRules, dice: readonly number[]): Picked {
  return groupsOf(rules, dice).flatMap((group) => group.places);
}

/**
 * A tap on a die. One on the table brings its whole group. One already picked goes back alone,
 * but for any that no longer score without it.
 */
export function tap(rules: HouseRules, dice: readonly number[], picked: Picked, place: number): Picked {
  const group = groupsOf(rules, dice).find(({ places }) => places.includes(place));
  if (!picked.includes(place)) return [...new Set([...picked, ...(group?.places ?? [])])];
  const rest = picked.filter((other) => other !== place);
  return pickAll(rules, facesAt(dice, rest)).map((at) => rest[at]!);
}
