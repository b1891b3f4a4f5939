import { groupsOf, type Group } from './scoring.js';

/** The places, in a throw, of the dice moved to the scoring area. It is always empty or a legal selection. */
export type Picked = readonly number[];

export function groupAt(dice: readonly number[], place: number): Group | undefined {
  return groupsOf(dice).find((group) => group.places.includes(place));
}

export function facesAt(dice: readonly number[], picked: Picked): number[] {
  return picked.map((place) => dice[place]!);
}

export function pickAll(dice: readonly number[]): Picked {
  return groupsOf(dice).flatMap((group) => group.places);
}

/**
 * A tap on a die. One on the table brings its whole group. One already picked goes back alone,
 * but for any that no longer score without it.
 */
export function tap(dice: readonly number[], picked: Picked, place: number): Picked {
  if (!picked.includes(place)) return [...new Set([...picked, ...(groupAt(dice, place)?.places ?? [])])];
  const rest = picked.filter((other) => other !== place);
  return pickAll(facesAt(dice, rest)).map((at) => rest[at]!);
}

/** Places for these faces, which must be in the throw. */
export function pickFaces(dice: readonly number[], faces: readonly number[]): Picked {
  const picked: number[] = [];
  for (const face of faces) picked.push(dice.findIndex((die, place) => die === face && !picked.includes(place)));
  return picked;
}
