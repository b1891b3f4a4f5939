import { fingerprint } from '../core/dice.js';
import type { Saved, SavedRun } from '../core/game-logic.js';
import { continues } from '../core/record.js';

const BOOKKEEPING = ['id', 'editedAt', 'earlier'];

/** An import weighs each thing against every other, and nothing is changed once it is saved. */
const prints = new WeakMap<object, string>();

/** Equal for two things with the same name and contents. */
export function fingerprintOf(item: Omit<Saved, 'id' | 'editedAt'>): string {
  if (prints.has(item)) return prints.get(item)!;
  const fields = Object.entries(item).filter(([field]) => !BOOKKEEPING.includes(field));
  return prints.set(item, fingerprint(fields.sort(([a], [b]) => (a < b ? -1 : 1)))).get(item)!;
}

const lineOf = (item: Saved): string[] => [...(item.earlier ?? []), fingerprintOf(item)];

function isPlayedOn(later: SavedRun, { records, endedAt }: SavedRun): boolean {
  const hasAllMoves = records.every((record, at) => later.records[at] && continues(later.records[at], record));
  return hasAllMoves && (endedAt === undefined || later.endedAt !== undefined);
}

/** Whether `later` is `earlier` itself, or was made from it by edits or by playing on. */
export function growsFrom(later: Saved, earlier: Saved): boolean {
  if ('records' in later && 'records' in earlier) return isPlayedOn(later as SavedRun, earlier as SavedRun);
  const line = lineOf(later);
  return lineOf(earlier).every((step, at) => line[at] === step);
}

/** What to store when a player saves `fields`, as an edit of `before` or as something new. */
export function edited<Fields extends { name: string }>(id: string, fields: Fields, before?: Saved): Saved & Fields {
  const earlier = before && (fingerprintOf(before) === fingerprintOf(fields) ? before.earlier : lineOf(before));
  return { id, ...fields, editedAt: Date.now(), ...(earlier && { earlier }) };
}

/** Something that came by link. Its id is made from its contents, so it is the same thing on every device. */
export function received<Fields extends { name: string }>(fields: Fields, known: readonly Saved[]): Saved {
  const print = fingerprintOf(fields);
  // If that id is taken, its owner has edited it since, and that edit stays.
  let id = print;
  while (known.some((item) => item.id === id)) id = fingerprint(id);
  return known.find((item) => fingerprintOf(item) === print) ?? edited(id, fields);
}
