/** How one player stands against each person that they have played. */
import { compareResults } from '../../core/results.js';
import { groupBy } from '../../core/group-by.js';
import type { Game } from '../../games/game.js';
import { farId } from '../../storage/players/player.js';
import type { Players } from '../../storage/players/players.js';
import type { Store } from '../../storage/store.js';
import { rivalsOf } from '../../storage/stored-game.js';
import { resultOf } from '../games/challenge/challenge.js';
import type { PastResult } from '../games/stats/past-results.js';
import { meet } from '../shell/players/player-changes.js';
import { withText } from '../../text/messages.js';

/** One game with one other person. With more at the table, it may be that neither won. */
interface Meeting {
  /** A player's id. */
  other: string;
  won: boolean;
  lost: boolean;
}

export interface Rivalry extends Pick<Meeting, 'other'> {
  played: number;
  won: number;
  lost: number;
}

function atTables(all: readonly PastResult[], me: string): Meeting[] {
  const mine = new Map(
    all.filter(({ player, abandoned }) => player === me && !abandoned).map((result) => [result.id, result]),
  );
  return all
    .filter(({ id, player }) => player !== me && mine.has(id))
    .map(({ id, player, outcome }) => ({
      other: player,
      won: mine.get(id)!.outcome === 'won',
      lost: outcome === 'won',
    }));
}

/** A link names the other person by their initials alone. */
type FarMeeting = Omit<Meeting, 'other'> & { initials: string };

function byLink(own: readonly PastResult[]): FarMeeting[] {
  return own.flatMap(({ friend, outcome }) =>
    friend && outcome !== 'ended' ? { initials: friend, won: outcome === 'won', lost: outcome === 'lost' } : [],
  );
}

async function inChallenges(store: Store, games: readonly Game[], own: readonly PastResult[]): Promise<FarMeeting[]> {
  const meetings: FarMeeting[] = [];
  for (const mine of own.filter(({ compared }) => compared)) {
    const [game, stored] = [games.find(({ rules }) => rules.game === mine.game)!, await store.game(mine.id)];
    for (const theirs of stored ? rivalsOf(stored).map((rival) => resultOf(game, rival)) : []) {
      const order = compareResults(game.scoring, mine, theirs);
      if (theirs.initials) meetings.push({ initials: theirs.initials, won: order < 0, lost: order > 0 });
    }
  }
  return meetings;
}

async function onSheets(store: Store, players: Players, me: string): Promise<Meeting[]> {
  if (!(await store.has('sheets'))) return [];
  const { finishedIn, sheetsIn } = await withText(import('../real-dice/score-pad/sheets.js'));
  return finishedIn((await sheetsIn(store, players)).all).flatMap(({ tally }) => {
    const ids = new Set(tally.players.filter(({ cameLate }) => !cameLate).map(({ id }) => id!));
    const winner = tally.players[tally.winner!]!.id;
    return ids.delete(me) ? [...ids].map((other) => ({ other, won: winner === me, lost: winner === other })) : [];
  });
}

/** The most played first. Anyone far away who is not yet a player becomes one, as the sender of a challenge does. */
export async function rivalriesOf(
  store: Store,
  players: Players,
  games: readonly Game[],
  all: readonly PastResult[],
  me = players.me?.id,
): Promise<Rivalry[]> {
  if (!me) return [];
  const own = all.filter(({ player }) => player === me);
  const far = [...byLink(own), ...(await inChallenges(store, games, own))];
  for (const initials of new Set(far.map((meeting) => meeting.initials)))
    if (!players.rows.some(({ id }) => id === farId(initials))) await meet(store, initials);
  const meetings = [
    ...atTables(all, me),
    ...(await onSheets(store, players, me)),
    ...far.map(({ initials, ...meeting }) => ({ ...meeting, other: players.idOf(farId(initials)) })),
  ];
  const known = meetings.filter(({ other }) => other !== me && !players.get(other).removed);
  return [...groupBy(known, ({ other }) => other)]
    .map(([other, each]) => ({
      other,
      played: each.length,
      won: each.filter(({ won }) => won).length,
      lost: each.filter(({ lost }) => lost).length,
    }))
    .sort((a, b) => b.played - a.played);
}
