/** Compares the name that a child typed with one on a register. */
import { nameKey } from '../../../text/names.js';
import { isNear } from '../lessons/likeness.js';

/** Without case, accents or punctuation, and sorted, since a register may put the surname first. */
export function partsOf(name: string): string[] {
  const plain = nameKey(name)
    .normalize('NFD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .normalize('NFC');
  return (plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [plain]).sort();
}

/** Whether each part of `short` is one of `long`, or the initial of one. */
function isShortFor(short: string[], long: string[]): boolean {
  const rest = long.filter((part) => !short.includes(part));
  const lacking = short.filter((part) => !long.includes(part));
  const isInitial = (part: string): boolean => part.length === 1 && rest.some((each) => each.startsWith(part));
  return lacking.length < short.length && lacking.every(isInitial);
}

/** "Sam", "Sam J" and "Jones, Sam" all fit "Sam Jones". */
export const fits = (a: string[], b: string[]): boolean => isShortFor(a, b) || isShortFor(b, a);

/** Also "Ben" for "Benjamin", and "Sofia" for "Sophia". */
export function resembles(a: string[], b: string[]): boolean {
  const isLike = (one: string, other: string): boolean =>
    Math.min(one.length, other.length) > 1 && (one.startsWith(other) || other.startsWith(one) || isNear(one, other));
  return fits(a, b) || a.some((one) => b.some((other) => isLike(one, other)));
}
