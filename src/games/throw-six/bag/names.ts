/** What dice are called. Several published dice fall alike, and a record holds only weights. */
import { groupBy } from '../../../core/group-by.js';
import * as m from '../../../text/areas/throw-six-menu.js';
import { listed, number } from '../../../text/format.js';
import { named } from '../../../text/names.js';
import { hasLoaded, isLoaded, kindOf, type Die } from '../logic/loaded.js';
import { CATALOGUE, type BagDie } from './bag.js';

/** It has a name if it was chosen by one. */
export type NamedDie = Die & { name?: string };

export const withName = (die: Die, name?: string): NamedDie => Object.assign([...die], { name });

/** With no name of its own, it is called after all that fall like it: in the bag, or else in one of the games. */
export function nameDie(die: NamedDie, bag: readonly BagDie[]): string {
  if (die.name) return named(die.name);
  if (!isLoaded(die)) return m.ordinaryDie();
  const alike = [bag.filter(({ count }) => count > 0), bag, ...CATALOGUE.map(({ dice }) => dice)]
    .map((shelf) => shelf.filter(({ weights }) => kindOf(weights) === kindOf(die)))
    .find(({ length }) => length > 0);
  return alike
    ? [...new Set(alike.map(({ name }) => named(name)))].join(' / ')
    : m.unnamedDie({ weights: die.map(number).join('-') });
}

/** "2 × Odd die and 4 × Ordinary die". */
export function nameSet(set: readonly NamedDie[], bag: readonly BagDie[]): string {
  if (!hasLoaded(set)) return m.ordinarySet();
  const names = [...groupBy(set, (die) => nameDie(die, bag))];
  return listed(names.map(([name, { length }]) => (length > 1 ? m.severalOfDie({ count: length, name }) : name)));
}

/** Each loaded die as one that is in the bag, and no more of any than there are. */
export function takenFrom(bag: readonly BagDie[], set: readonly Die[]): NamedDie[] {
  const left = bag.flatMap((die) => Array<BagDie>(die.count).fill(die));
  return set.map((die) => {
    const at = isLoaded(die) ? left.findIndex(({ weights }) => kindOf(weights) === kindOf(die)) : -1;
    return at < 0 ? die : withName(die, left.splice(at, 1)[0]!.name);
  });
}
