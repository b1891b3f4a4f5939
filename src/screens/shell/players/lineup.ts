/** Who is playing: the ways to read and change that, for every screen. */
import { initialsFor } from '../../../core/initials.js';
import { newPlayer, withDetails, type Details, type Player } from '../../../storage/players/player.js';
import { LINEUP_KEY, playersIn, type Players } from '../../../storage/players/players.js';
import type { Store } from '../../../storage/store.js';
import { freshSeed } from '../../../ui/seed.js';
import type { Screen } from '../screen.js';
import type { Live } from '../stored/live.js';

export const PLAYER_TOPICS = ['players', 'settings'] as const;

export const livePlayers = (screen: Screen): Live<Players> => screen.live(PLAYER_TOPICS, playersIn);

export function addPlayer(store: Store, details: Partial<Details>): Player {
  const player = newPlayer(freshSeed(), Date.now(), details);
  void store.update('players', player.id, () => player);
  return player;
}

export function changePlayer(store: Store, id: string, change: Partial<Details>): Promise<void> {
  return store.update<Player>('players', id, (stored) => stored && withDetails(stored, change));
}

/** Someone who has given only a name: the player who goes by it, or else a new one. */
export const playerCalled = (store: Store, players: Players, name: string): Player =>
  players.called(name) ?? addPlayer(store, { name, initials: initialsFor(name) });

export function setLineup({ shell }: Screen, lineup: readonly Player[]): Promise<void> {
  shell.viewed = undefined;
  return shell.store.changeSetting(LINEUP_KEY, () => lineup.map(({ id }) => id));
}

/** After a tap on a player. With several seats, that takes a free one or else the last, or gives theirs up. */
export function lineupAfter(lineup: readonly Player[], player: Player, seats: number): Player[] {
  const others = (seats > 1 ? lineup.slice(0, seats) : lineup).filter(({ id }) => id !== player.id);
  if (seats === 1) return [player, ...others];
  return others.length < Math.min(seats, lineup.length) ? others : [...others.slice(0, seats - 1), player];
}

const MOST_ON_A_PLATE = 8;

/** The table goes by initials, until two people at it have the same. */
export function namesAtTable(players: Players, ids: readonly string[] = []): string[] | undefined {
  const initials = ids.map((id) => players.get(id).initials);
  if (new Set(initials).size === ids.length) return undefined;
  return ids.map((id, at) =>
    players.nameOf(id).length > MOST_ON_A_PLATE ? `${initials[at]} ${at + 1}` : players.nameOf(id),
  );
}
