/** What programs get of Throw Six. */
import { advise, type ThrowSixAdvice, type ThrowSixPosition } from './logic/advising/advice.js';
import { checkRules, type GivenRules } from './logic/house-rules.js';
import { pointsFor } from './logic/scoring.js';
import { chooseBestSix, type Bag, type BestSix } from './logic/solving/best-six.js';
import { inSlices } from './solver/in-slices.js';
import { winTablesFor } from './solver/win-tables.js';

/** The points for setting these dice aside, or undefined unless there are one to six and every one scores. A wild is 0. */
export function scoreKeep(dice: readonly number[], rules?: GivenRules): number | undefined {
  // `throws.map(scoreKeep)` passes an index.
  return pointsFor(checkRules('rules', rules === undefined || typeof rules === 'number' ? 'classic' : rules), dice);
}

/** Every legal play, best first; none for a bust. Rejects an impossible position with an error that names the field. */
export function adviseThrowSix(position: ThrowSixPosition): Promise<ThrowSixAdvice[]> {
  return advise(position, winTablesFor());
}

/** The six dice, of those owned and ordinary ones, that bring the most points a turn. */
export async function bestSix(bag: Bag): Promise<BestSix> {
  return inSlices(chooseBestSix(bag));
}
