import { ALL_LOGIC } from '../../games/logic.js';
import { isPracticeKey, mergeProgress } from '../practice.js';

const hasFields = (value: unknown): value is object => value instanceof Object && !Array.isArray(value);

/** A device keeps what has been chosen on it, field by field, and takes the rest. A game may know better. */
export function mergeSetting(key: string, stored: unknown, incoming: unknown): unknown {
  if (isPracticeKey(key)) return mergeProgress(stored, incoming);
  const own = ALL_LOGIC.map(({ mergeSettings = {} }) => mergeSettings).find((merges) => Object.hasOwn(merges, key));
  if (own) return own[key]!(stored, incoming);
  return hasFields(stored) && hasFields(incoming) ? { ...stored, ...incoming, ...stored } : (stored ?? incoming);
}
