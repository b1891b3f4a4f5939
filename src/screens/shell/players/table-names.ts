import type { Players } from '../../../storage/players/players.js';

const MOST_ON_A_PLATE = 8;

/** The table goes by initials, until two people at it have the same. */
export function namesAtTable(players: Players, ids: readonly string[] = []): string[] | undefined {
  const initials = ids.map((id) => players.get(id).initials);
  if (new Set(initials).size === ids.length) return undefined;
  return ids.map((id, at) =>
    players.nameOf(id).length > MOST_ON_A_PLATE ? `${initials[at]} ${at + 1}` : players.nameOf(id),
  );
}
