import { MAX_PLAYER_NAME } from '../../../core/game-logic.js';
import { initialsFor } from '../../../core/initials.js';
import { withDetails } from '../../../storage/players/details.js';
import { farId, newPlayer, type Details, type Player } from '../../../storage/players/player.js';
import type { Players } from '../../../storage/players/players.js';
import type { Store } from '../../../storage/store.js';
import * as m from '../../../text/areas/shell.js';
import { freshSeed } from '../../../ui/seed.js';

export function addPlayer(store: Store, details: Partial<Details>): Player {
  const player = newPlayer(freshSeed(), Date.now(), details);
  void store.update('players', player.id, () => player);
  return player;
}

/** Makes a player of someone far away, unless they are one already. */
export function meet(store: Store, initials: string): Promise<void> {
  const player = newPlayer(farId(initials), Date.now(), { initials });
  return store.update<Player>('players', player.id, (stored) => stored ?? player);
}

export function changePlayer(store: Store, id: string, change: Partial<Details>): Promise<void> {
  return store.update<Player>('players', id, (stored) => stored && withDetails(stored, change));
}

/** Someone who has given only a name: the player who goes by it, or else a new one. */
export const playerCalled = (store: Store, players: Players, name: string): Player =>
  players.called(name) ?? addPlayer(store, { name, initials: initialsFor(name) });

/** Empty for a name that is short enough. */
export const lengthFault = (name: string): string =>
  [...name].length > MAX_PLAYER_NAME ? m.nameTooLong({ most: MAX_PLAYER_NAME }) : '';
