/** Seeded throws. Every stored game depends on these exact faces: golden records in the tests freeze them. */
import { sum } from './numbers.js';
import { drawsFor } from './draws.js';

export interface ThrowKey {
  seat: number;
  turn: number;
  throw: number;
}

/** The faces of one throw. Throwing fewer dice on the same key gives the first of the same faces. */
export function throwDice(seed: string, key: ThrowKey, count: number): number[] {
  const draw = drawsFor(seed, key.seat, key.turn, key.throw);
  const faces: number[] = [];
  while (faces.length < count) faces.push(draw(6) + 1);
  return faces;
}

/** Which side of a weighted die comes up. Each place in a throw has its own luck, whichever other dice are thrown. */
export function throwWeighted(seed: string, key: ThrowKey, place: number, weights: readonly number[]): number {
  let drawn = drawsFor(seed, key.seat, key.turn, key.throw, place)(sum(weights));
  return weights.findIndex((weight) => (drawn -= weight) < 0);
}

export function shuffled<T>(items: readonly T[], seed: string): T[] {
  const draw = drawsFor(seed);
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = draw(last + 1);
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}
