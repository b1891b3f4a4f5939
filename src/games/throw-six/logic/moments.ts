/** The moves that deserve more than a sentence. */
import { rulesOf } from './house-rules.js';
import type { ThrowSixState } from './rules.js';
import { fullKeep, type Group } from './scoring.js';

const LARGE_BANK = 1000;
const HEAVY_BUST = 500;

export interface Moment {
  kind: 'bank' | 'largeBank' | 'bust' | 'heavyBust' | 'pattern' | 'alike' | 'allSix';
  /** The straight or other pattern, or the four or more alike. */
  group?: Group;
}

export function momentOf({ rules, last }: ThrowSixState): Moment | undefined {
  if (!last) return undefined;
  const { result, points, thrown } = last;
  if (result === 'banked') return { kind: points >= LARGE_BANK ? 'largeBank' : 'bank' };
  if (result === 'bust') return { kind: points >= HEAVY_BUST ? 'heavyBust' : 'bust' };
  const { groups, faces } = fullKeep(rulesOf(rules), thrown)!;
  const group = groups.find((each) => each.faces.length > 3);
  if (group) return { kind: group.kind === 'alike' ? 'alike' : 'pattern', group };
  return faces.length === thrown.length ? { kind: 'allSix' } : undefined;
}
