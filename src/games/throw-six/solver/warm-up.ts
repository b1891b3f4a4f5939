import type { HouseRules } from '../logic/house-rules.js';
import { perRules } from '../logic/per-rules.js';
import { DICE } from '../logic/scoring.js';
import { throwTree } from '../logic/solving/throws.js';

/** The solver's first use lists every throw, which would hold up a slow phone. This does it a little at a time. */
export const warmUp = perRules(async (rules: HouseRules): Promise<void> => {
  for (let dice = 1; dice <= DICE; dice++) {
    throwTree(rules, dice);
    await globalThis.scheduler?.yield?.();
  }
});
