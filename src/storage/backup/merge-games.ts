/** What the copies of one game become: each line of play is kept once, as far as any device has taken it. */
import type { IDBPObjectStore } from 'idb';
import { continues } from '../../core/record.js';
import { groupBy } from '../../core/group-by.js';
import { copyId } from '../editing.js';
import { familyOf } from '../saved.js';
import type { Schema, StoreName } from '../schema.js';
import { gameIn, isNewerRow, withGainsOf, type StoredGame } from '../stored-game.js';

export interface GameMerge {
  incoming: StoredGame[];
  /** Empty when the device has it all already. */
  puts: StoredGame[];
  deletes: string[];
  /** How many more games there are afterwards. */
  added: number;
}

type Games = Pick<IDBPObjectStore<Schema, StoreName[], 'games'>, 'get' | 'getAll'>;

const movesOf = ({ record }: StoredGame): string => record.moves.join();

/** It is the same whichever copy is the stored one, so merging has no order. */
function furthestFirst(a: StoredGame, b: StoredGame): number {
  if (movesOf(a) === movesOf(b)) return (a.endedAt ?? Number.MAX_VALUE) - (b.endedAt ?? Number.MAX_VALUE);
  return b.record.moves.length - a.record.moves.length || (movesOf(a) > movesOf(b) ? -1 : 1);
}

/** The copy that is furthest on has the family's id, and each other one an id made from its moves. */
function merge(family: string, stored: StoredGame[], incoming: StoredGame[]): GameMerge {
  let kept: StoredGame[] = [];
  for (const game of [...stored, ...incoming].sort(furthestFirst)) {
    const goesOn = (later: StoredGame): boolean => continues(later.record, game.record);
    kept = kept.some(goesOn) ? kept.map((each) => (goesOn(each) ? withGainsOf(each, game) : each)) : [...kept, game];
  }
  if (kept.every((game) => stored.includes(game))) return { incoming, puts: [], deletes: [], added: 0 };
  const rows = kept.map((game, at) => {
    const hasOwnId = stored.includes(game) && game.id !== family;
    const id = at === 0 ? family : hasOwnId ? game.id : copyId(family, [game.record.seed, movesOf(game)]);
    return id === game.id ? game : { ...game, id };
  });
  return {
    incoming,
    puts: rows.filter((row) => !stored.includes(row)),
    deletes: stored.map(({ id }) => id).filter((id) => !rows.some((row) => row.id === id)),
    added: Math.max(0, rows.length - stored.length),
  };
}

async function rowsOf(family: string, incoming: StoredGame[], games: Games): Promise<StoredGame[]> {
  const first = await games.get(family);
  // Nearly every game has no copies, and is spared the search for them.
  if (!first && incoming.every(({ id }) => id === family)) return [];
  const marked = (sign: string): IDBKeyRange => IDBKeyRange.bound(family + sign, `${family + sign}\uffff`);
  const copies = await Promise.all([games.getAll(marked('~')), games.getAll(marked('-'))]);
  return [first ?? [], ...copies].flat().filter(({ id }) => familyOf(id) === family);
}

export function mergeGames(batch: readonly StoredGame[], games: Games): Promise<GameMerge[]> {
  return Promise.all(
    [...groupBy(batch, ({ id }) => familyOf(id))].map(async ([family, incoming]) => {
      const rows = await rowsOf(family, incoming, games);
      // A later release has played on in it.
      if (rows.some(isNewerRow)) return { incoming, puts: [], deletes: [], added: 0 };
      return merge(
        family,
        rows.flatMap((row) => gameIn(row) ?? []),
        incoming,
      );
    }),
  );
}
