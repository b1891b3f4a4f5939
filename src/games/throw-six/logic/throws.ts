import { FACES, groupsOf, keepsOf } from './scoring.js';

/** Every score is a multiple of this, so the solver counts in steps of it. */
export const STEP = 50;

/** All the throws that offer the same choices. */
export interface ThrowKind {
  /** How many of the equally likely throws are of this kind. */
  ways: number;
  /** None for a bust. */
  choices: { steps: number; diceLeft: number }[];
}

interface Handful {
  faces: number[];
  ways: number;
}

/** Every different handful of `count` dice with no face below `lowest`, and the number of orders it can fall in. */
function handfuls(count: number, lowest: number): Handful[] {
  if (count === 0) return [{ faces: [], ways: 1 }];
  return FACES.filter((face) => face >= lowest).flatMap((face) =>
    handfuls(count - 1, face).map((rest) => {
      const faces = [face, ...rest.faces];
      return { faces, ways: (rest.ways * count) / faces.filter((other) => other === face).length };
    }),
  );
}

/** More points for the same number of dice never hurt, so only the richest keep of each size is a real choice. */
function choicesIn(faces: number[]): ThrowKind['choices'] {
  // Many throws differ only in dice that score nothing, and `keepsOf` remembers its answers.
  const keeps = keepsOf(groupsOf(faces).flatMap((group) => group.faces));
  return keeps
    .filter((keep) => keep === keeps.find((other) => other.faces.length === keep.faces.length))
    .map((keep) => ({ steps: keep.points / STEP, diceLeft: faces.length - keep.faces.length }));
}

/** What a throw of `count` dice can bring, worked out from the game's own scoring. */
export function kindsOfThrow(count: number): ThrowKind[] {
  const kinds = new Map<string, ThrowKind>();
  for (const { faces, ways } of handfuls(count, 1)) {
    const choices = choicesIn(faces);
    const key = JSON.stringify(choices);
    kinds.set(key, { choices, ways: ways + (kinds.get(key)?.ways ?? 0) });
  }
  return [...kinds.values()];
}
