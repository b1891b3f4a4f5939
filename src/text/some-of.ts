import * as m from './areas/buttons.js';
import { listed } from './format.js';
import { named } from './names.js';

const NAMES_LISTED = 5;

/** "“a”, “b” and 3 others". */
export function someOf(names: readonly string[]): string {
  const [first, count] = [
    names.slice(0, NAMES_LISTED).map((name) => m.quotedName({ name: named(name) })),
    names.length - NAMES_LISTED,
  ];
  return listed(count > 0 ? [...first, m.othersInList({ count })] : first);
}
