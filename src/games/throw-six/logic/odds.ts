import { checkWhole } from '../../../core/check.js';
import { DICE, FACES } from './scoring.js';

/** How many of the equally likely throws of one to six dice score nothing. A test counts them with the scorer. */
const BUSTS = [4, 16, 60, 204, 600, 1440];

/** The chance that a throw of this many dice scores nothing. */
export function bustChance(dice: number): number {
  return BUSTS[checkWhole('dice', dice, 1, DICE) - 1]! / FACES.length ** dice;
}
