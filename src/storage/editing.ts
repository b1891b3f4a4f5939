/** How something that is saved comes to be, and how it changes. */
import { fingerprint } from '../core/draws.js';
import type { Saved } from '../core/game-logic.js';
import { fingerprintOf, familyOf, editsOf } from './saved.js';

export const copyId = (id: string, mark: unknown): string => `${familyOf(id).slice(0, 80)}~${fingerprint(mark)}`;

/** Whether something has, or once had, the contents of `version`. */
export const hasBeen = (item: Saved, version: Saved): boolean => editsOf(item).flat().includes(fingerprintOf(version));

/** The same thing, as what follows from these lines. */
export function withPasts<Item extends Saved>(item: Item, pasts: string[][]): Item {
  const bare = { ...item };
  delete bare.earlier;
  delete bare.pasts;
  const [family, ...earlier] = pasts[0]!;
  if (pasts.length > 1 || family !== familyOf(item.id)) return { ...bare, pasts };
  return earlier.length > 0 ? { ...bare, earlier } : bare;
}

/** What to store when a player saves `fields`, as an edit of `before` or as something new. */
export function edited<Fields extends { name: string }>(id: string, fields: Fields, before?: Saved): Saved & Fields {
  if (before && fingerprintOf(before) === fingerprintOf(fields)) return before as Saved & Fields;
  const item = { ...fields, id, editedAt: Date.now() };
  return before ? withPasts(item, editsOf(before)) : item;
}

/** Something that came by link. Its id is made from its contents, so it is the same thing on every device. */
export function received<Fields extends { name: string }>(fields: Fields, known: readonly Saved[]): Saved {
  const print = fingerprintOf(fields);
  // If that id is taken, its owner has edited it since, and that edit stays.
  let id = print;
  while (known.some((item) => familyOf(item.id) === id)) id = fingerprint(id);
  return edited(known.find((item) => fingerprintOf(item) === print)?.id ?? id, fields);
}
