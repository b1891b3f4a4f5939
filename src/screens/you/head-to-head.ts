/** How one player stands against each person that they have played. */
import { compareResults } from '../../core/results.js';
import { groupBy } from '../../core/group-by.js';
import type { Game } from '../../games/game.js';
import type { Players } from '../../storage/players/players.js';
import type { Store } from '../../storage/store.js';
import { rivalsOf } from '../../storage/stored-game.js';
import { resultOf } from '../games/challenge/challenge.js';
import type { PastResult } from '../games/stats/past-results.js';

/** One game with one other person. With more at the table, it may be that neither won. */
interface Meeting {
  /** A player's id, or the initials of someone who sent a challenge. */
  other: string;
  isByLink?: true;
  won: boolean;
  lost: boolean;
}

export interface Rivalry extends Pick<Meeting, 'other' | 'isByLink'> {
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

async function byLink(
  store: Store,
  games: readonly Game[],
  all: readonly PastResult[],
  me: string,
): Promise<Meeting[]> {
  const meetings: Meeting[] = [];
  for (const mine of all.filter(({ player, compared }) => player === me && compared)) {
    const [game, stored] = [games.find(({ rules }) => rules.game === mine.game)!, await store.game(mine.id)];
    for (const theirs of stored ? rivalsOf(stored).map((rival) => resultOf(game, rival)) : []) {
      const order = compareResults(game.scoring, mine, theirs);
      if (theirs.initials) meetings.push({ other: theirs.initials, isByLink: true, won: order < 0, lost: order > 0 });
    }
  }
  return meetings;
}

async function onSheets(store: Store, players: Players, me: string): Promise<Meeting[]> {
  if (!(await store.has('sheets'))) return [];
  const { finishedIn, sheetsIn } = await import('../real-dice/score-pad/sheets.js');
  return finishedIn((await sheetsIn(store, players)).all).flatMap(({ tally }) => {
    const ids = new Set(tally.players.filter(({ cameLate }) => !cameLate).map(({ id }) => id!));
    const winner = tally.players[tally.winner!]!.id;
    return ids.delete(me) ? [...ids].map((other) => ({ other, won: winner === me, lost: winner === other })) : [];
  });
}

/** The most played first. */
export async function rivalriesOf(
  store: Store,
  players: Players,
  games: readonly Game[],
  all: readonly PastResult[],
): Promise<Rivalry[]> {
  const me = players.me?.id;
  if (!me) return [];
  const meetings = [
    ...atTables(all, me),
    ...(await onSheets(store, players, me)),
    ...(await byLink(store, games, all, me)),
  ];
  const known = meetings.filter(({ other, isByLink }) => isByLink || !players.get(other).removed);
  return [...groupBy(known, ({ other, isByLink }) => `${isByLink} ${other}`).values()]
    .map((each) => ({
      ...each[0]!,
      played: each.length,
      won: each.filter(({ won }) => won).length,
      lost: each.filter(({ lost }) => lost).length,
    }))
    .sort((a, b) => b.played - a.played);
}
