import { drawsFor } from '../../core/dice.js';
import { continues } from '../../core/record.js';
import type { StoredList } from '../database.js';
import type { StoredGame } from '../stored-game.js';

/** Every rule here gives the same winner whichever copy is the stored one, so merging has no order. */

function isAhead(a: StoredGame, b: StoredGame): boolean {
  const rank = ({ record, endedAt }: StoredGame): (number | string)[] => [
    record.moves.length,
    record.moves.join(),
    -(endedAt ?? Infinity),
    Number(record.options.coached ?? false),
  ];
  const [first, second] = [rank(a), rank(b)];
  const differs = first.findIndex((value, at) => value !== second[at]);
  return differs >= 0 && first[differs]! > second[differs]!;
}

/**
 * What two copies of one game become. The one further on keeps the id. If two devices played it on differently,
 * the other is kept too, under an id made from its moves.
 */
export function mergeGames(stored: StoredGame, incoming: StoredGame): { kept: StoredGame; fork?: StoredGame } {
  const [kept, other] = isAhead(incoming, stored) ? [incoming, stored] : [stored, incoming];
  if (continues(kept.record, other.record)) return { kept };
  const mark = drawsFor(other.record.seed + other.record.moves.join())(2 ** 32).toString(36);
  return { kept, fork: { ...other, id: `${other.id.slice(0, 80)}-${mark}` } };
}

export function isNewerList(incoming: StoredList, stored?: StoredList): boolean {
  if (stored?.editedAt !== incoming.editedAt) return !stored || incoming.editedAt > stored.editedAt;
  return JSON.stringify([incoming.name, incoming.entries]) > JSON.stringify([stored.name, stored.entries]);
}

export const PLAYED_KEY = 'words-played';

/** A device keeps its own settings and takes only those that it lacks. Counts of words played take the higher. */
export function mergeSetting(key: string, stored: unknown, incoming: unknown): unknown {
  if (key !== PLAYED_KEY) return stored ?? incoming;
  const counts = new Map(Object.entries((stored ?? {}) as Record<string, number>));
  for (const [word, times] of Object.entries(incoming ?? {})) {
    if (Number.isInteger(times)) counts.set(word, Math.max(times as number, counts.get(word) ?? 0));
  }
  return Object.fromEntries(counts);
}
