import { nameFace, type Look } from '../../../ui/widgets/die.js';
import { capitalise, listed, percent } from '../../../text/format.js';
import type { HouseRules } from '../logic/house-rules.js';
import { chanceOf, facesOf, isLoaded, kindOf, type Die } from '../logic/loaded.js';
import type { Hand, Play } from '../logic/plays.js';
import { fullKeep, WILD, type Group } from '../logic/scoring.js';

/** By the number of dice, with their face in place of `#`. */
const ALIKE = ['', 'a #', 'two #s', 'three #s', 'four #s', 'five #s', 'six #s'];
/** By the number of wilds, with the group in place of `#`. */
const WITH_WILDS = [
  '#',
  '# with a wild',
  '# with two wilds',
  '# with three wilds',
  '# with four wilds',
  '# with five wilds',
];

export const PATTERN_NAMES = {
  threePairs: 'three pairs',
  fourAndPair: 'four and a pair',
  twoTriplets: 'two triplets',
  nothing: 'six of nothing',
};

export function nameGroup({ kind, faces, run = [1, 6] }: Group): string {
  if (kind === 'nothing') return PATTERN_NAMES.nothing;
  const name =
    kind === 'straight'
      ? `the straight ${run[0]} to ${run[1]}`
      : kind === 'alike'
        ? ALIKE[faces.length]!.replace('#', String(faces.at(-1)))
        : PATTERN_NAMES[kind];
  return WITH_WILDS[faces.lastIndexOf(WILD) + 1]!.replace('#', name);
}

/** Scoring dice by their groups: "three 2s and a 5". */
export function nameKeep(rules: HouseRules, faces: readonly number[]): string {
  return listed(fullKeep(rules, faces)?.groups.map(nameGroup) ?? []);
}

export const nameLook = (look?: Look): string => look?.name ?? 'ordinary die';

/** What a play keeps and, where a different die shows one of its faces, which: "a 1 (star die)". */
export function nameKept(
  { rules, dice, hand }: { rules: HouseRules; dice: readonly number[]; hand?: Hand },
  { keep, loaded }: Play,
  nameDie: (die: Die) => string,
): string {
  const name = nameKeep(rules, keep.faces);
  if (!loaded) return name;
  const { set, places } = hand!;
  const isOneOfSeveral = (kept: number, at: number): boolean =>
    places.some(
      (place, lying) =>
        dice[lying] === keep.faces[at] && !loaded.kept.includes(place) && kindOf(set[place]!) !== kindOf(set[kept]!),
    );
  const which = loaded.kept.flatMap((place, at) => {
    const die = nameDie(set[place]!);
    return !isOneOfSeveral(place, at) ? [] : keep.faces.length > 1 ? `${nameFace(keep.faces[at]!)}: ${die}` : die;
  });
  return which.length > 0 ? `${name} (${listed(which)})` : name;
}

/** "1: 50%, 5: 25%, wild: 25%". */
export function oddsOf(die: Die): string {
  return facesOf(die)
    .map((face) => `${nameFace(face)}:\u00a0${percent(chanceOf(die, face))}`)
    .join(', ');
}

/** "Star die (Odd die)". */
function titleOf(look?: Look): string {
  const name = capitalise(nameLook(look));
  return look?.knownAs ? `${name} (${look.knownAs})` : name;
}

export function describeDie(die: Die, look?: Look): string {
  return isLoaded(die) ? `${titleOf(look)}. ${oddsOf(die)}` : titleOf(look);
}

/** What is stamped on a throw that is worth a cheer. With no group, all six dice have scored. */
export function cheerFor(group?: Group): string {
  if (!group) return 'All six!';
  return group.kind === 'straight'
    ? 'Straight!'
    : `${capitalise(nameGroup({ ...group, faces: group.faces.map(() => group.faces.at(-1)!) }))}!`;
}
