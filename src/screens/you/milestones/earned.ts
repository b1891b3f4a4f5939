/** Which milestones a player has, and the game that earned each. */
import { dayNumber } from '../../../core/calendar.js';
import type { Players } from '../../../storage/players/players.js';
import type { Store } from '../../../storage/store.js';
import { dailiesOf, keepsStreak, type Dailies } from '../../games/daily/dailies.js';
import type { First } from './firsts.js';
import { MILESTONES, STREAKS, type Milestone } from './milestones.js';

type Deed = Omit<First, 'player'>;

export type Earned = Map<Milestone, First['game']>;

/** A streak reaches its length with the first game to end on that day. */
function streaksIn({ kept, games }: Dailies): Deed[] {
  const days = [...kept].sort();
  return STREAKS.flatMap((length) => {
    const day = days.find(
      (each, at) => at >= length - 1 && dayNumber(each) - dayNumber(days[at - length + 1]!) === length - 1,
    );
    const [first] = games
      .filter((game) => game.day === day && keepsStreak(game))
      .sort((a, b) => a.endedAt! - b.endedAt!);
    return day ? { feat: `streak-${length}`, game: { id: first?.id ?? '', day }, at: first?.endedAt ?? 0 } : [];
  });
}

export async function earnedBy(
  store: Store,
  players: Players,
  player: string,
  firsts: readonly First[],
): Promise<Earned> {
  const own = firsts.filter((first) => players.idOf(first.player) === players.idOf(player));
  const deeds = [...own, ...streaksIn(await dailiesOf(store, player))].sort((a, b) => a.at - b.at);
  const earned: Earned = new Map();
  for (const milestone of MILESTONES) {
    const places = (milestone.needs ?? [milestone.id]).map((need) => deeds.findIndex(({ feat }) => feat === need));
    if (!places.includes(-1)) earned.set(milestone, deeds[Math.max(...places)]!.game);
  }
  return earned;
}
