import { ascending, sum } from '../../../core/numbers.js';
import type { HouseRules } from './house-rules.js';
import { perRules } from './per-rules.js';

export const DICE = 6;
export const FACES = [1, 2, 3, 4, 5, 6] as const;
/** The face that stands for any other, within a combination of three dice or more. */
export const WILD = 0;

/** Dice that score together. */
export interface Group {
  kind: 'alike' | 'straight' | 'threePairs' | 'fourAndPair' | 'twoTriplets' | 'nothing';
  faces: readonly number[];
  points: number;
  /** The ends of a short straight. */
  run?: readonly [number, number];
}

/** A legal selection, by its best reading. */
export interface Keep {
  /** In ascending order. */
  faces: readonly number[];
  points: number;
  groups: readonly Group[];
}

/** Dice of one face and some wilds, by the best of their readings. Minus infinity unless all of them score. */
function pointsAlike(rules: HouseRules, face: number, plain: number, wilds: number): number {
  const count = plain + wilds;
  if (plain === 0) return wilds === 0 ? 0 : -Infinity;
  const single = face === 1 ? 100 : face === 5 ? 50 : -Infinity;
  const triple = (face === 1 ? rules.threeOnes : face * 100) || -Infinity;
  const more = { double: triple * 2 ** (count - 3), add: triple * (count - 2), fixed: 1000 * (count - 3) };
  return Math.max(
    single + pointsAlike(rules, face, plain - 1, wilds),
    count === 3 ? triple : -Infinity,
    count > 3 && rules.moreOfAKind !== 'none' ? more[rules.moreOfAKind] : -Infinity,
    count === DICE && plain > 1 ? 2 * triple : -Infinity,
  );
}

/** The readings of sorted dice as a group for each face: one for each way to share out their wilds. */
function byFace(rules: HouseRules, dice: readonly number[]): Group[][] {
  const face = dice.find((die) => die !== WILD);
  if (face === undefined) return dice.length === 0 ? [[]] : [];
  const [plain, others] = [dice.filter((die) => die === face), dice.filter((die) => die !== face)];
  return Array.from({ length: others.lastIndexOf(WILD) + 2 }, (_, wilds) => {
    const faces = [...others.slice(0, wilds), ...plain];
    const group: Group = { kind: 'alike', faces, points: pointsAlike(rules, face, plain.length, wilds) };
    return group.points > 0 ? byFace(rules, others.slice(wilds)).map((rest) => [group, ...rest]) : [];
  }).flat();
}

/** The kinds that take all six dice, by how many there are of each face, most first. */
const PATTERNS = [
  ['straight', [1, 1, 1, 1, 1, 1]],
  ['threePairs', [2, 2, 2]],
  ['fourAndPair', [4, 2]],
  ['twoTriplets', [3, 3]],
] as const;

const SHORT_STRAIGHTS = [
  { run: [2, 6], points: 750 },
  { run: [1, 5], points: 500 },
] as const;

/** Whether the dice have a face, and wilds can make up the rest of the pattern. */
function fits(dice: readonly number[], pattern: readonly number[]): boolean {
  const counts = ascending(FACES.map((face) => dice.filter((die) => die === face).length)).reverse();
  return dice.length === sum(pattern) && counts[0]! > 0 && counts.every((count, at) => count <= (pattern[at] ?? 0));
}

function withShortStraight(rules: HouseRules, dice: readonly number[]): Group[][] {
  const spares = dice.length === DICE ? [...dice.keys()] : dice.length === DICE - 1 ? [DICE] : [];
  return SHORT_STRAIGHTS.flatMap(({ run, points }) =>
    spares.flatMap((spare) => {
      const faces = dice.toSpliced(spare, 1);
      const isRun = faces.every((face) => face === WILD || (face >= run[0] && face <= run[1]));
      if (!isRun || !fits(faces, [1, 1, 1, 1, 1])) return [];
      return byFace(rules, dice.slice(spare, spare + 1)).map((rest): Group[] => [
        { kind: 'straight', faces, points, run },
        ...rest,
      ]);
    }),
  );
}

/** The best reading of sorted dice in which every one scores. */
function read(rules: HouseRules, faces: readonly number[]): Keep | undefined {
  const patterns = PATTERNS.filter(([kind, pattern]) => faces.length === DICE && rules[kind] && fits(faces, pattern));
  return [
    ...byFace(rules, faces),
    ...patterns.map(([kind]): Group[] => [{ kind, faces, points: rules[kind] }]),
    ...(rules.shortStraights ? withShortStraight(rules, faces) : []),
  ]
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
  if (dice.length > DICE || !dice.every((die) => die === WILD || (FACES as readonly number[]).includes(die)))
    return undefined;
  return keepsOf(rules, dice).find(({ faces }) => faces.length === dice.length)?.points;
}
