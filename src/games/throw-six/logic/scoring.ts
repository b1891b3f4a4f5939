import { ascending, sum } from '../../../core/numbers.js';

export const DICE = 6;
export const FACES = [1, 2, 3, 4, 5, 6] as const;

/** Dice that score together. */
export interface Group {
  kind: 'straight' | 'set' | 'singles';
  /** Positions in the list of dice that was read. */
  places: number[];
  faces: number[];
  points: number;
}

/** Longest first: a straight always beats reading its 1 and 5 alone, and six dice cannot hold a straight and a set. */
const STRAIGHTS = [
  { faces: [1, 2, 3, 4, 5, 6], points: 1500 },
  { faces: [2, 3, 4, 5, 6], points: 750 },
  { faces: [1, 2, 3, 4, 5], points: 500 },
];

function pointsOfKind(face: number, count: number): number {
  if (count >= 3) return (face === 1 ? 1000 : face * 100) * 2 ** (count - 3);
  return count * (face === 1 ? 100 : face === 5 ? 50 : 0);
}

/** The best reading of a throw. Dice that score nothing are in no group. */
export function groupsOf(dice: readonly number[]): Group[] {
  const groups: Group[] = [];
  const straight = STRAIGHTS.find(({ faces }) => faces.every((face) => dice.includes(face)));
  const inStraight = straight?.faces.map((face) => dice.indexOf(face)) ?? [];
  if (straight)
    groups.push({ kind: 'straight', places: inStraight, faces: [...straight.faces], points: straight.points });

  for (const face of FACES) {
    const places: number[] = [];
    dice.forEach((die, place) => {
      if (die === face && !inStraight.includes(place)) places.push(place);
    });
    const points = pointsOfKind(face, places.length);
    if (points > 0) {
      groups.push({ kind: places.length >= 3 ? 'set' : 'singles', places, faces: places.map(() => face), points });
    }
  }
  return groups;
}

/** The points for setting these dice aside, or undefined unless there are one to six and every one scores. */
export function scoreKeep(dice: readonly number[]): number | undefined {
  if (dice.length === 0 || dice.length > DICE) return undefined;
  const groups = groupsOf(dice);
  const scoring = sum(groups.map((group) => group.places.length));
  return scoring === dice.length ? sum(groups.map((group) => group.points)) : undefined;
}

export interface Keep {
  /** In ascending order. */
  faces: readonly number[];
  points: number;
}

const keepsByThrow = new Map<string, readonly Keep[]>();

/** Every different legal selection from a throw, most points first. A bust has none. */
export function keepsOf(dice: readonly number[]): readonly Keep[] {
  const sorted = ascending(dice);
  const key = sorted.join('');
  let keeps = keepsByThrow.get(key);
  if (!keeps) {
    // A selection is all of the dice, or a selection from all but one. Those are remembered, and shared between throws.
    const points = scoreKeep(sorted);
    const fewer = sorted.flatMap((face, place) =>
      face === sorted[place - 1] ? [] : keepsOf(sorted.toSpliced(place, 1)),
    );
    keeps = [...new Set(points ? [{ faces: sorted, points }, ...fewer] : fewer)].sort(
      (a, b) => b.points - a.points || a.faces[0]! - b.faces[0]! || a.faces.length - b.faces.length,
    );
    keepsByThrow.set(key, keeps);
  }
  return keeps;
}

export function hasStraight(dice: readonly number[]): boolean {
  return groupsOf(dice)[0]?.kind === 'straight';
}
