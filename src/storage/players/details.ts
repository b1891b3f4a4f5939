/** Changing a player. */
import type { Details, Player } from './player.js';

export const DETAILS = ['initials', 'name', 'token', 'into', 'removed'] as const;

export function withDetails(player: Player, change: Partial<Details>): Player {
  const changed = DETAILS.filter((detail) => (change[detail] ?? player[detail]) !== player[detail]);
  const edits = Object.fromEntries(changed.map((detail) => [detail, (player.edits[detail] ?? 0) + 1]));
  return changed.length > 0 ? { ...player, ...change, edits: { ...player.edits, ...edits } } : player;
}

/** What two players become when `other` is merged with `player`, who takes any name or token that they lack. */
export function joined(player: Player, other: Player): [Player, Player] {
  return [
    withDetails(player, { name: player.name || other.name, token: player.token || other.token }),
    withDetails(other, { into: player.id }),
  ];
}
