import { sum } from './numbers.js';

/** How far a count is from what chance predicts. `unusual` comes once in 20 times, and `rare` once in 1,000. */
export type Surprise = 'scant' | 'ordinary' | 'unusual' | 'rare';

/** Chi-square's upper 5% and 0.1% points, by degrees of freedom. */
const LIMITS = { 1: [3.841, 10.828], 5: [11.07, 20.515] } as const;
/** Below this expected count, or variance, chi-square is a poor guide. */
const ENOUGH = 5;

function surpriseOf(chiSquare: number, freedom: keyof typeof LIMITS): Surprise {
  const [unusual, rare] = LIMITS[freedom];
  return chiSquare > rare ? 'rare' : chiSquare > unusual ? 'unusual' : 'ordinary';
}

export function judgeFaces(counts: readonly number[]): Surprise {
  const expected = sum(counts) / 6;
  if (expected < ENOUGH) return 'scant';
  return surpriseOf(sum(counts.map((seen) => (seen - expected) ** 2 / expected)), 5);
}

export function judgeBusts({ busts, expected, variance }: Tally): Surprise {
  return variance < ENOUGH ? 'scant' : surpriseOf((sum(busts) - sum(expected)) ** 2 / variance, 1);
}

/** One side's throws. Each list has six counts: by face, or by the number of dice thrown. */
export class Tally {
  faces = [0, 0, 0, 0, 0, 0];
  throws = [0, 0, 0, 0, 0, 0];
  busts = [0, 0, 0, 0, 0, 0];
  /** The busts that chance predicts, and their variance, under the rules of each throw. */
  expected = [0, 0, 0, 0, 0, 0];
  variance = 0;

  absorb(other: Tally): this {
    for (const list of ['faces', 'throws', 'busts', 'expected'] as const)
      other[list].forEach((count, at) => (this[list][at]! += count));
    this.variance += other.variance;
    return this;
  }

  /** `bust` is undefined in a game that has no busts. */
  add(dice: readonly number[], bust?: { happened: boolean; chance: number }): void {
    for (const face of dice) this.faces[face - 1]!++;
    if (bust === undefined || dice.length === 0) return;
    this.throws[dice.length - 1]!++;
    if (bust.happened) this.busts[dice.length - 1]!++;
    this.expected[dice.length - 1]! += bust.chance;
    this.variance += bust.chance * (1 - bust.chance);
  }
}
