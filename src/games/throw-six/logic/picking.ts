/** Which dice a tap moves. */
import type { HouseRules } from './house-rules.js';
import { fullKeep, keepsOf, WILD, type Group } from './scoring.js';

/**
 * The places, in a throw, of the dice moved to the scoring area. It is empty or a legal selection, unless a wild is on
 * the table: some selections can then be reached only by way of one that does not score.
 */
export type Picked = readonly number[];

/** For a throw of loaded dice: the kind of each. */
export type Kinds = readonly string[];

export interface PlacedGroup extends Group {
  places: Picked;
}

export function facesAt(dice: readonly number[], picked: Picked): number[] {
  return picked.map((place) => dice[place]!);
}

/** Places for these faces, which must be in the throw. Those `wanted` are taken first. */
export function pickFaces(dice: readonly number[], faces: readonly number[], wanted: Picked = []): Picked {
  const [picked, order]: [number[], number[]] = [[], [...wanted, ...dice.keys()]];
  for (const face of faces) picked.push(order.find((place) => dice[place] === face && !picked.includes(place))!);
  return picked;
}

function placed(dice: readonly number[], groups: readonly Group[]): PlacedGroup[] {
  const faces = groups.flatMap((group) => group.faces);
  const places = [...pickFaces(dice, faces)];
  return groups.map((group) => ({ ...group, places: places.splice(0, group.faces.length) }));
}

/** Two 1s or two 5s on different dice are picked one by one, since which to keep is then the question. */
function apart(group: PlacedGroup, kinds: Kinds): PlacedGroup[] {
  const { faces, places, points } = group;
  if (places.length !== 2 || kinds[places[0]!] === kinds[places[1]!]) return [group];
  return places.map((place) => ({ ...group, faces: faces.slice(1), points: points / 2, places: [place] }));
}

/** How a die that the best reading leaves out could score: with the wild, or in the place of a different die. */
function rivalFor(
  rules: HouseRules,
  dice: readonly number[],
  kinds: Kinds,
  best: PlacedGroup[],
  place: number,
): PlacedGroup[] {
  const face = dice[place]!;
  const twins = best.flatMap(({ places }) => places).filter((other) => dice[other] === face);
  const larger = keepsOf(rules, dice).find(({ faces }) => faces.filter((each) => each === face).length > twins.length);
  const groups = larger?.groups ?? (twins.some((twin) => kinds[twin] !== kinds[place]) ? best : []);
  const group = groups.find(({ faces }) => faces.includes(face));
  return group ? [{ ...group, places: pickFaces(dice, group.faces, [place]) }] : [];
}

/** The groups of a throw. A die belongs to the first that holds it, and one that scores nothing is in none. */
export function groupsOf(rules: HouseRules, dice: readonly number[], kinds?: Kinds): PlacedGroup[] {
  // A wild that is shared among the most dice often scores the least.
  const reading = dice.includes(WILD) ? keepsOf(rules, dice)[0] : fullKeep(rules, dice);
  const best = placed(dice, reading?.groups ?? []);
  if (!kinds) return best;
  const groups = best.flatMap((group) => apart(group, kinds));
  for (const place of dice.keys())
    if (!groups.some(({ places }) => places.includes(place))) groups.push(...rivalFor(rules, dice, kinds, best, place));
  return groups;
}

export function pickAll(rules: HouseRules, dice: readonly number[]): Picked {
  return groupsOf(rules, dice).flatMap((group) => group.places);
}

export function isLegal(rules: HouseRules, dice: readonly number[], picked: Picked): boolean {
  return fullKeep(rules, facesAt(dice, picked))?.faces.length === picked.length;
}

/**
 * A tap on a die. One on the table brings its whole group, and sends back a die that it stands in for. One already
 * picked goes back alone, but for any that no longer score without it.
 */
export function tap(rules: HouseRules, dice: readonly number[], picked: Picked, place: number, kinds?: Kinds): Picked {
  const without = (places: Picked, one?: number): Picked => places.filter((other) => other !== one);
  if (picked.includes(place)) {
    const rest = without(picked, place);
    const kept = fullKeep(rules, facesAt(dice, rest))?.faces ?? [];
    // Which of the rest a wild should go with is the player's to say.
    return kept.includes(WILD) || !isLegal(rules, dice, picked) ? rest : pickFaces(dice, kept, rest);
  }
  const group = groupsOf(rules, dice, kinds).find(({ places }) => places.includes(place))?.places ?? [];
  const more = [...new Set([...picked, ...group])];
  const twin = picked.find((other) => dice[other] === dice[place] && !group.includes(other));
  return [more, without(more, twin)].find((each) => isLegal(rules, dice, each)) ?? more;
}
