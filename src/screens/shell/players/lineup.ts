/** Who is playing: the ways to read and change that, for every screen. */
import type { Player } from '../../../storage/players/player.js';
import { LINEUP_KEY, playersIn, type Players } from '../../../storage/players/players.js';
import type { Screen } from '../screen.js';
import type { Live } from '../stored/live.js';

export const PLAYER_TOPICS = ['players', 'settings'] as const;

export const livePlayers = (screen: Screen): Live<Players> => screen.live(PLAYER_TOPICS, playersIn);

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
