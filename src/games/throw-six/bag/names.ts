/** A record holds only weights, so a die is called after the first one known that falls like it. */
import { groupBy } from '../../../core/group-by.js';
import { listed, number } from '../../../ui/words/format.js';
import { named } from '../../../ui/words/names.js';
import { hasLoaded, isLoaded, kindOf, type DiceSet, type Die } from '../logic/loaded.js';
import { CATALOGUE, type BagDie } from './bag.js';

export const ORDINARY_NAME = 'Ordinary die';

export function nameDie(die: Die, bag: readonly BagDie[]): string {
  if (!isLoaded(die)) return ORDINARY_NAME;
  const known = [...bag.filter(({ count }) => count > 0), ...bag, ...CATALOGUE.flatMap(({ dice }) => dice)];
  const found = known.find(({ weights }) => kindOf(weights) === kindOf(die));
  return found ? named(found.name) : `Die ${die.join('-')}`;
}

/** "2 × Odd die and 4 × Ordinary die". */
export function nameSet(set: DiceSet, bag: readonly BagDie[]): string {
  if (!hasLoaded(set)) return 'six ordinary dice';
  const kinds = [...groupBy(set, kindOf).values()];
  return listed(
    kinds.map(([die, ...more]) =>
      more[0] ? `${number(more.length + 1)}\u00a0×\u00a0${nameDie(die!, bag)}` : nameDie(die!, bag),
    ),
  );
}
