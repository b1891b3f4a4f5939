import { listed } from '../../ui/words/format.js';
import { groupsOf, type Group } from './logic/scoring.js';

/** By the number of dice, with their face in place of `#`. */
const ALIKE = ['', 'a #', 'two #s', 'three #s', 'four #s', 'five #s', 'six #s'];

export function nameGroup({ kind, faces }: Group): string {
  if (kind === 'straight') return `the straight ${faces[0]} to ${faces.at(-1)}`;
  return ALIKE[faces.length]!.replace('#', String(faces[0]));
}

/** Scoring dice by their groups: "three 2s and a 5". */
export function nameKeep(faces: readonly number[]): string {
  return listed(groupsOf(faces).map(nameGroup));
}
