import type { Look } from '../../../ui/widgets/die.js';
import * as m from '../../../text/areas/throw-six.js';
import { capitalise } from '../../../text/format.js';
import { isLoaded, type Die } from '../logic/loaded.js';
import { oddsOf } from './dice-names.js';

export const nameLook = (look?: Look): string => look?.name ?? m.lookOrdinary();

/** "Star die (Odd die)". */
function titleOf(look?: Look): string {
  const name = capitalise(nameLook(look));
  return look?.knownAs ? `${name} (${look.knownAs})` : name;
}

export function describeDie(die: Die, look?: Look): string {
  return isLoaded(die) ? `${titleOf(look)}. ${oddsOf(die)}` : titleOf(look);
}
