/** What a link's game means to this device, and taking it in. */
import type { Replayed } from '../../../core/rules.js';
import type { Game } from '../../../games/game.js';
import { replayStored } from '../../../storage/game-in-play.js';
import type { Player } from '../../../storage/players/player.js';
import type { Store } from '../../../storage/store.js';
import { BY_LINK } from '../../../storage/slots.js';
import { isUnfinished, type StoredGame } from '../../../storage/stored-game.js';
import { meet } from '../../shell/players/player-changes.js';
import { addGame, copiesOf, markTold, rowWith, signed } from './link-games.js';
import { lastMover } from './progress.js';
import { reconcile, type Reconciled } from './reconcile.js';
import type { Turn } from './turn-link.js';

/** The copy on this device, and what it and the link come to. */
export interface Known {
  stored: StoredGame;
  played: Replayed;
  outcome: Reconciled;
}

export interface Arrival {
  turn: Turn;
  known?: Known;
}

/** Who has opened the link. It `isOwn` if they sent it. */
export interface Opener {
  player: Pick<Player, 'id' | 'initials'>;
  isOwn: boolean;
}

export const disagrees = (known?: Known): boolean => !!known && !('record' in known.outcome);

/** Whether the device has all of the link's game already. */
export const isNothingNew = (known?: Known): boolean =>
  !!known && 'record' in known.outcome && known.outcome.record.moves.length === known.stored.record.moves.length;

export async function arrivalOf(store: Store, game: Game, turn: Turn): Promise<Arrival> {
  const all: Known[] = [];
  for (const stored of await copiesOf(store, turn.record.game, turn.record.seed)) {
    const played = await replayStored(game.rules, stored, store);
    if (played) all.push({ stored, played, outcome: reconcile(game.rules, played, turn) });
  }
  const rank = (each: Known): number => 2 * Number(each.stored.ownSeat !== turn.seat) + Number(disagrees(each));
  return { turn, known: all.sort((a, b) => rank(a) - rank(b))[0] };
}

async function merge(store: Store, game: Game, { turn, known }: Arrival, { player, isOwn }: Opener): Promise<string> {
  const ownSeat = isOwn ? 1 - turn.seat : turn.seat;
  if (!known)
    return (await addGame(store, game, signed(turn.record, ownSeat, player.initials), { player: player.id, ownSeat }))
      .id;
  const { stored, outcome } = known;
  if (!('record' in outcome) || JSON.stringify(outcome.record) === JSON.stringify(stored.record)) return stored.id;
  const row = rowWith(game, stored, outcome.record);
  if (row.friend) await meet(store, row.friend);
  // A game that is over can still gain the friend's initials, or a turn that crossed its resignation.
  const told = stored.told === stored.record.moves.length ? row.record.moves.length : stored.told;
  if (isUnfinished(stored)) await store.saveGame(row);
  else await store.changeGame(row.id, (now) => rowWith(game, { ...now, told }, row.record));
  return stored.id;
}

/** Adds whatever the link has that the device lacks, and gives the game as it then stands. */
export async function take(
  store: Store,
  game: Game,
  arrival: Arrival,
  opener: Opener,
): Promise<StoredGame | undefined> {
  const stored = await store.game(await merge(store, game, arrival, opener));
  const { states, record } = arrival.turn;
  // The player's own moves that are in a link have been sent.
  if (stored && !disagrees(arrival.known) && lastMover(states) !== 1 - stored.ownSeat!)
    if ((stored.told ?? -1) < record.moves.length) await markTold(store, stored.id, record.moves.length);
  return stored;
}

/** Puts the link's game in place of the one that it disagrees with. */
export async function replace(store: Store, game: Game, { turn, known }: Required<Arrival>): Promise<void> {
  const { id, ownSeat, results } = known.stored;
  const record = signed(turn.record, ownSeat!, results[0]!.initials);
  const afresh = { endedAt: undefined, told: undefined, putAway: undefined, friend: undefined, table: BY_LINK };
  const { friend } = rowWith(game, known.stored, record);
  if (friend) await meet(store, friend);
  await store.changeGame(id, (stored) => rowWith(game, { ...stored, ...afresh }, record));
}
