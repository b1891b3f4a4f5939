import type { Throws } from './throws.js';

/** By a level of points and the handful left: a worth, as the line `base + risk × bust`. The last level stands for all above. */
export interface Lines {
  top: number;
  bases: Float64Array;
  risks: Float64Array;
  /** What the last throw that was weighed is worth, and its risk. */
  weighed: { worth: number; risk: number };
}

/** No tree has more. A test makes the largest. */
const MOST = { keeps: 2 ** 12, offers: 2 ** 18 };

/**
 * Averages the best keep of every throw. Nearly all of the solver's time is spent here. Its lists are in a closure since
 * a bundler turns a module's constants into variables, which are a third slower to read.
 */
export const weighThrow = (() => {
  const keepWorths = new Float64Array(MOST.keeps);
  const keepRisks = new Float64Array(MOST.keeps);
  const bestKeeps = new Int32Array(MOST.offers);

  return ({ trees, all }: Throws, lines: Lines, level: number, handful: number, bust: number): void => {
    const { bustChance, steps, left, firsts, seconds, made, chances } = trees[handful]!;
    const { top, bases, risks, weighed } = lines;
    const keeps = steps.length;
    if (keeps + firsts.length > bestKeeps.length || keeps > keepWorths.length)
      throw new RangeError(`There is no room for a throw with ${keeps} keeps and ${firsts.length} choices among them.`);
    for (let keep = 0; keep < keeps; keep++) {
      const reached = level + steps[keep]!;
      const place = (reached < top ? reached : top) * all + left[keep]!;
      keepWorths[keep] = bases[place]! + (keepRisks[keep] = risks[place]!) * bust;
      bestKeeps[keep] = keep;
    }
    for (let choice = 0; choice < firsts.length; choice++) {
      const first = bestKeeps[firsts[choice]!]!;
      const second = bestKeeps[seconds[choice]!]!;
      // The better one, with no branch for the processor to guess wrongly.
      bestKeeps[keeps + choice] = second ^ ((first ^ second) & -Number(keepWorths[first]! > keepWorths[second]!));
    }
    let worth = bustChance * bust;
    let risk = bustChance;
    for (let at = 0; at < made.length; at++) {
      const keep = bestKeeps[made[at]!]!;
      worth += chances[at]! * keepWorths[keep]!;
      risk += chances[at]! * keepRisks[keep]!;
    }
    weighed.worth = worth;
    weighed.risk = risk;
  };
})();
