/** What two devices' copies of one thing become. Nothing that a player made is lost, and nothing is doubled. */
import { drawsFor } from '../../core/dice.js';
import type { Saved } from '../../core/game-logic.js';
import { continues } from '../../core/record.js';
import { ALL_LOGIC } from '../../games/logic.js';
import { mergeProgress, PRACTICE_KEY } from '../practice.js';
import { fingerprintOf, growsFrom } from '../saved.js';
import { gameIn, isNewerRow, withGainsOf, type StoredGame } from '../stored-game.js';

/** It gives the same winner whichever copy is the stored one, so merging has no order. */
function isAhead(a: StoredGame, b: StoredGame): boolean {
  const rank = ({ record, endedAt }: StoredGame): (number | string)[] => [
    record.moves.length,
    record.moves.join(),
    -(endedAt ?? Infinity),
  ];
  const [first, second] = [rank(a), rank(b)];
  const differs = first.findIndex((value, at) => value !== second[at]);
  return differs >= 0 && first[differs]! > second[differs]!;
}

/**
 * The rows to write for an incoming game: none when the device has it already. The copy that is further on keeps
 * the id. If two devices played it on differently, the other is kept too, under an id made from its moves.
 */
export async function rowsFor(
  incoming: StoredGame,
  find: (id: string) => Promise<StoredGame | undefined>,
): Promise<StoredGame[]> {
  const forkOf = (game: StoredGame): Promise<StoredGame[]> => {
    const mark = drawsFor(game.record.seed + game.record.moves.join())(2 ** 32).toString(36);
    return rowsFor({ ...game, id: `${game.id.slice(0, 80)}-${mark}` }, find);
  };
  const row = await find(incoming.id);
  // A later release has played on in it.
  if (row && isNewerRow(row)) return [];
  const stored = gameIn(row);
  if (!stored) return [incoming];
  const [ahead, other] = isAhead(incoming, stored) ? [incoming, stored] : [stored, incoming];
  const isOneLine = continues(ahead.record, other.record);
  const kept = isOneLine ? withGainsOf(ahead, other) : ahead;
  return [...(kept === stored ? [] : [kept]), ...(isOneLine ? [] : await forkOf(other))];
}

/** What an incoming word list or the like does: it is `added`, it `replaces` one, or it is kept `beside` one. */
export interface Arrival {
  effect: 'added' | 'replaces' | 'beside';
  item: Saved;
  /** The name of the one that is here. */
  here?: string;
}

/** Undefined when the device has it, or a later edit of it. Clocks have no say, since they can be wrong. */
export function arrivalOf(incoming: Saved, stored: readonly Saved[]): Arrival | undefined {
  const print = fingerprintOf(incoming);
  const copyId = `${incoming.id.slice(0, 80)}-${print}`;
  const same = stored.find(({ id }) => id === incoming.id);
  if (same && !growsFrom(same, incoming) && growsFrom(incoming, same) && fingerprintOf(same) !== print)
    return { effect: 'replaces', item: incoming, here: same.name };
  if (stored.some((item) => item.id === copyId || fingerprintOf(item) === print) || (same && growsFrom(same, incoming)))
    return undefined;
  return same
    ? { effect: 'beside', item: { ...incoming, id: copyId }, here: same.name }
    : { effect: 'added', item: incoming };
}

const hasFields = (value: unknown): value is object => value instanceof Object && !Array.isArray(value);

/** A device keeps what has been chosen on it, field by field, and takes the rest. A game may know better. */
export function mergeSetting(key: string, stored: unknown, incoming: unknown): unknown {
  if (key === PRACTICE_KEY) return mergeProgress(stored, incoming);
  const own = ALL_LOGIC.map(({ mergeSettings = {} }) => mergeSettings).find((merges) => Object.hasOwn(merges, key));
  if (own) return own[key]!(stored, incoming);
  return hasFields(stored) && hasFields(incoming) ? { ...stored, ...incoming, ...stored } : (stored ?? incoming);
}
