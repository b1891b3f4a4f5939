import { nameFace } from '../../../ui/widgets/die.js';
import * as m from '../../../text/areas/throw-six.js';
import { worded } from '../../../text/messages.js';
import { capitalise, inRow, listed, percent } from '../../../text/format.js';
import type { HouseRules } from '../logic/house-rules.js';
import { chanceOf, facesOf, type Die } from '../logic/loaded.js';
import { fullKeep, WILD, type Group } from '../logic/scoring.js';

export const PATTERN_NAMES = worded({
  threePairs: m.groupThreePairs,
  fourAndPair: m.groupFourAndPair,
  twoTriplets: m.groupTwoTriplets,
  nothing: m.groupNothing,
});

export function nameGroup({ kind, faces, run = [1, 6] }: Group): string {
  if (kind === 'nothing') return PATTERN_NAMES.nothing;
  const name =
    kind === 'straight'
      ? m.groupStraight({ from: run[0], to: run[1] })
      : kind === 'alike'
        ? m.groupAlike({ dice: faces.length, face: faces.at(-1)! })
        : PATTERN_NAMES[kind];
  const wilds = faces.lastIndexOf(WILD) + 1;
  return wilds > 0 ? m.groupWithWilds({ group: name, wilds }) : name;
}

/** Scoring dice by their groups: "three 2s and a 5". */
export function nameKeep(rules: HouseRules, faces: readonly number[]): string {
  return listed(fullKeep(rules, faces)?.groups.map(nameGroup) ?? []);
}

/** "1: 50%, 5: 25%, wild: 25%". */
export function oddsOf(die: Die): string {
  return inRow(
    facesOf(die).map((face) => m.faceChance({ face: nameFace(face), chance: percent(chanceOf(die, face)) })),
  );
}

/** What is stamped on a throw that is worth a cheer. With no group, all six dice have scored. */
export function cheerFor(group?: Group): string {
  if (!group) return m.cheerAllSix();
  return group.kind === 'straight'
    ? m.cheerStraight()
    : capitalise(m.cheerGroup({ group: nameGroup({ ...group, faces: group.faces.map(() => group.faces.at(-1)!) }) }));
}
