import type { Sitter } from '../../../core/record.js';
import { farId } from '../../../storage/players/player.js';
import type { Players } from '../../../storage/players/players.js';
import type { StoredGame } from '../../../storage/stored-game.js';
import { number } from '../../../text/format.js';
import * as m from '../../../text/areas/table.js';
import { calledBy } from '../../../text/seats.js';

const MOST_ON_A_PLATE = 8;

/** The table goes by initials, until two people at it have the same. */
function namesAtTable(players: Players, ids: readonly string[] = []): string[] | undefined {
  const initials = ids.map((id) => players.get(id).initials);
  if (new Set(initials).size === ids.length) return undefined;
  return ids.map((id, at) =>
    players.nameOf(id).length > MOST_ON_A_PLATE ? `${initials[at]} ${number(at + 1)}` : players.nameOf(id),
  );
}

/** What someone far away is called where there is little room. */
export function farName(players: Players, initials?: string): string {
  const name = initials ? players.nameOf(farId(initials), initials) : m.unnamedFriend();
  return name.length > MOST_ON_A_PLATE ? initials! : name;
}

/** A game's seats as its table shows them on this device. */
export function atTable(
  seats: readonly Sitter[],
  players: Players,
  game: Pick<StoredGame, 'players' | 'ownSeat' | 'friend'>,
): readonly Sitter[] {
  if (game.ownSeat === undefined) return calledBy(seats, namesAtTable(players, game.players));
  return seats.map((sitter, seat) =>
    seat === game.ownSeat ? sitter : { kind: 'far', initials: farName(players, game.friend) },
  );
}
