/** The names of saved things, in words. They are apart from names.ts, which workers and elements use without these messages. */
import type { Saved } from '../core/game-logic.js';
import * as m from './areas/home.js';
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

/** With what tells it from a copy that a merge has kept beside it. */
export const savedName = ({ name, copy }: Saved): string =>
  copy ? m.copyName({ name: named(name), copy }) : named(name);
