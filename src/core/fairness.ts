import { sum } from './numbers.js';

/** How far a count is from what chance predicts. `unusual` comes once in 20 times, and `rare` once in 1,000. */
export type Surprise = 'scant' | 'ordinary' | 'unusual' | 'rare';

/** Chi-square's upper 5% and 0.1% points, by degrees of freedom. */
const LIMITS: Record<number, [number, number]> = {
  1: [3.841, 10.828],
  2: [5.991, 13.816],
  3: [7.815, 16.266],
  4: [9.488, 18.467],
  5: [11.07, 20.515],
  6: [12.592, 22.458],
};
/** Below this expected count, or variance, chi-square is a poor guide. */
const ENOUGH = 5;

function surpriseOf(chiSquare: number, freedom: number): Surprise {
  const [unusual, rare] = LIMITS[freedom]!;
  return chiSquare > rare ? 'rare' : chiSquare > unusual ? 'unusual' : 'ordinary';
}

/** Counts against the weights of their faces, which by default are equal. */
export function judgeFaces(counts: readonly number[], weights: readonly number[] = counts.map(() => 1)): Surprise {
  const possible = weights.flatMap((weight, at) =>
    weight > 0 ? { seen: counts[at]!, expected: (sum(counts) * weight) / sum(weights) } : [],
  );
  if (possible.some(({ expected }) => expected < ENOUGH)) return 'scant';
  return surpriseOf(sum(possible.map(({ seen, expected }) => (seen - expected) ** 2 / expected)), possible.length - 1);
}

export function judgeBusts({ busts, expected, variance }: Tally): Surprise {
  return variance < ENOUGH ? 'scant' : surpriseOf((sum(busts) - sum(expected)) ** 2 / variance, 1);
}

/** One side's throws. Each list has six counts: by face, or by the number of dice thrown. */
export class Tally {
  faces = [0, 0, 0, 0, 0, 0];
  /** Loaded dice are counted apart, by their kind. A seventh count is the wild's. */
  loaded = new Map<string, number[]>();
  throws = [0, 0, 0, 0, 0, 0];
  busts = [0, 0, 0, 0, 0, 0];
  /** The busts that chance predicts, and their variance, under the rules of each throw. */
  expected = [0, 0, 0, 0, 0, 0];
  variance = 0;

  absorb(other: Tally): this {
    for (const list of ['faces', 'throws', 'busts', 'expected'] as const)
      other[list].forEach((count, at) => (this[list][at]! += count));
    for (const [kind, counts] of other.loaded) counts.forEach((count, at) => (this.countsOf(kind)[at]! += count));
    this.variance += other.variance;
    return this;
  }

  countsOf(kind: string): number[] {
    return this.loaded.get(kind) ?? this.loaded.set(kind, [0, 0, 0, 0, 0, 0, 0]).get(kind)!;
  }

  /** `bust` is undefined in a game that has no busts. `kinds` has that of each die that is loaded. */
  add(dice: readonly number[], bust?: { happened: boolean; chance: number }, kinds: (string | undefined)[] = []): void {
    dice.forEach((face, at) => (kinds[at] ? this.countsOf(kinds[at]) : this.faces)[(face || 7) - 1]!++);
    if (bust === undefined || dice.length === 0) return;
    this.throws[dice.length - 1]!++;
    if (bust.happened) this.busts[dice.length - 1]!++;
    this.expected[dice.length - 1]! += bust.chance;
    this.variance += bust.chance * (1 - bust.chance);
  }
}
