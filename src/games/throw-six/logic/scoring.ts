import { ascending, sum } from '../../../core/numbers.js';
import type { HouseRules } from './house-rules.js';
import { perRules } from './per-rules.js';

export const DICE = 6;
export const FACES = [1, 2, 3, 4, 5, 6] as const;

/** Dice that score together. */
export interface Group {
  kind: 'alike' | 'straight' | 'threePairs' | 'fourAndPair' | 'twoTriplets' | 'nothing';
  faces: readonly number[];
  points: number;
}

/** A legal selection, by its best reading. */
export interface Keep {
  /** In ascending order. */
  faces: readonly number[];
  points: number;
  groups: readonly Group[];
}

/** Dice of one face, by the best of their readings. Zero unless all of them score. */
function pointsAlike({ threeOnes, moreOfAKind }: HouseRules, face: number, count: number): number {
  const single = face === 1 ? 100 : face === 5 ? 50 : -Infinity;
  const triple = (face === 1 ? threeOnes : face * 100) || -Infinity;
  const bonus = (dice: number): number =>
    ({ double: triple * 2 ** (dice - 3), add: triple * (dice - 2), fixed: 1000 * (dice - 3), none: -Infinity })[
      moreOfAKind
    ];
  const best = [0];
  for (let dice = 1; dice <= count; dice++) {
    const asTriple = dice >= 3 ? best[dice - 3]! + triple : -Infinity;
    best.push(Math.max(best[dice - 1]! + single, asTriple, dice > 3 ? bonus(dice) : -Infinity));
  }
  return Math.max(0, best[count]!);
}

function byFace(rules: HouseRules, dice: readonly number[]): Group[] {
  return [...new Set(dice)].map((face) => {
    const faces = dice.filter((die) => die === face);
    return { kind: 'alike', faces, points: pointsAlike(rules, face, faces.length) };
  });
}

/** The kinds that take all six dice, by how many there are of each face. */
const PATTERNS: Record<string, 'straight' | 'threePairs' | 'fourAndPair' | 'twoTriplets'> = {
  111111: 'straight',
  222: 'threePairs',
  24: 'fourAndPair',
  33: 'twoTriplets',
};

const SHORT_STRAIGHTS: Group[] = [
  { kind: 'straight', faces: [2, 3, 4, 5, 6], points: 750 },
  { kind: 'straight', faces: [1, 2, 3, 4, 5], points: 500 },
];

/** The best reading of sorted dice in which every one scores. */
function read(rules: HouseRules, faces: readonly number[]): Keep | undefined {
  const alike = byFace(rules, faces);
  const readings = [alike];
  const kind = PATTERNS[ascending(alike.map((group) => group.faces.length)).join('')];
  if (kind) readings.push([{ kind, faces, points: rules[kind] }]);
  for (const straight of rules.shortStraights ? SHORT_STRAIGHTS : []) {
    const rest = faces.filter((face, at) => !straight.faces.includes(face) || face === faces[at - 1]);
    if (faces.length - rest.length === straight.faces.length) readings.push([straight, ...byFace(rules, rest)]);
  }
  return readings
    .filter((groups) => groups.every(({ points }) => points > 0))
    .map((groups) => ({ faces, groups, points: sum(groups.map(({ points }) => points)) }))
    .sort((a, b) => b.points - a.points)[0];
}

const keepsByThrow = perRules(() => new Map<string, readonly Keep[]>([['', []]]));

/** Every different legal selection from a throw, most points first. A bust has none. */
export function keepsOf(rules: HouseRules, dice: readonly number[]): readonly Keep[] {
  const [known, faces] = [keepsByThrow(rules), ascending(dice)];
  const key = faces.join('');
  let keeps = known.get(key);
  if (!keeps) {
    // A selection is all of the dice, or a selection from all but one. Those are remembered, and shared between throws.
    const found = faces.flatMap((face, at) => (face === faces[at - 1] ? [] : keepsOf(rules, faces.toSpliced(at, 1))));
    const whole = read(rules, faces);
    if (whole) found.unshift(whole);
    if (found.length === 0 && faces.length === DICE && rules.nothing > 0)
      found.push({ faces, points: rules.nothing, groups: [{ kind: 'nothing', faces, points: rules.nothing }] });
    keeps = [...new Set(found)].sort(
      (a, b) => b.points - a.points || a.faces[0]! - b.faces[0]! || a.faces.length - b.faces.length,
    );
    known.set(key, keeps);
  }
  return keeps;
}

/** The selection of every die that can score. Under some rules fewer dice are worth more. */
export function fullKeep(rules: HouseRules, dice: readonly number[]): Keep | undefined {
  return keepsOf(rules, dice).reduce<Keep | undefined>(
    (most, keep) => (keep.faces.length > (most?.faces.length ?? 0) ? keep : most),
    undefined,
  );
}

/** The points for setting these dice aside, or undefined unless there are one to six and every one scores. */
export function pointsFor(rules: HouseRules, dice: readonly number[]): number | undefined {
  if (dice.length > DICE || !dice.every((die) => (FACES as readonly number[]).includes(die))) return undefined;
  return keepsOf(rules, dice).find(({ faces }) => faces.length === dice.length)?.points;
}
