/** Seeded numbers. Every stored game depends on these exact ones: golden records in the tests freeze them. */

const RANGE = 2 ** 32;

function avalanche(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** A stream of whole numbers, each below the bound asked for. The same seed and keys give the same stream. */
export function drawsFor(seed: string, ...keys: number[]): (bound: number) => number {
  let low = 0x243f6a88;
  let high = 0x13198a2e;
  const absorb = (word: number): void => {
    low = avalanche((low + word + 0x9e3779b9) | 0);
    high = avalanche((high + low) | 0);
    low ^= high;
  };
  absorb(seed.length);
  for (let at = 0; at < seed.length; at++) absorb(seed.charCodeAt(at));
  for (const key of keys) absorb(key);

  return (bound) => {
    // Values past the last whole multiple of the bound would favour low results, so they are drawn again.
    const limit = RANGE - (RANGE % bound);
    do absorb(0);
    while (high >>> 0 >= limit);
    return (high >>> 0) % bound;
  };
}

/** A short name for a JSON value, which is the same for equal values. It is not proof against forgery. */
export function fingerprint(value: unknown): string {
  const draw = drawsFor(JSON.stringify(value));
  return draw(RANGE).toString(36) + draw(RANGE).toString(36);
}
