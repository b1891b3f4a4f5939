import { checkWhole } from '../../../../core/check.js';
import type { HouseRules } from '../house-rules.js';
import { DICE, FACES } from '../scoring.js';

/**
 * How many of the equally likely throws of one to six dice score nothing. Only those of 2s, 3s, 4s and 6s can, with
 * no three alike. Of six, 360 are three pairs and 1,080 are not. A test counts them with the scorer.
 */
function busts({ threePairs, nothing }: HouseRules, dice: number): number {
  return [4, 16, 60, 204, 600, nothing > 0 ? 0 : threePairs > 0 ? 1080 : 1440][dice - 1]!;
}

/** The chance that a throw of this many dice scores nothing. */
export function bustChance(rules: HouseRules, dice: number): number {
  return busts(rules, checkWhole('dice', dice, 1, DICE)) / FACES.length ** dice;
}
