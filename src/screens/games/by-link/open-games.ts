/** The games by link that are still open, for the title screen. */
import type { GameState } from '../../../core/rules.js';
import { cardOf } from '../../../games/catalogue.js';
import { replayStored } from '../../../storage/game-in-play.js';
import type { Players } from '../../../storage/players/players.js';
import type { Store } from '../../../storage/store.js';
import type { StoredGame } from '../../../storage/stored-game.js';
import { farName } from '../../shell/players/table-names.js';
import { byLinkPlace } from '../play/play-place.js';
import { glanceAt } from '../title/glance.js';
import type { Unfinished } from '../title/unfinished.js';
import { isPutAway, isUnsent } from './progress.js';

/** In the order in which they are listed. */
const ACTIONS = ['Send', 'Your turn', 'Result', 'Their turn'];

function stepIn(stored: StoredGame, states: readonly GameState[]): number {
  const { over, turn } = states.at(-1)!;
  return isUnsent(stored, states) ? 0 : over ? 2 : turn === stored.ownSeat ? 1 : 3;
}

async function itemFor(stored: StoredGame, store: Store, players: Players): Promise<(Unfinished & { step: number })[]> {
  const card = cardOf(stored.record.game);
  const { game } = await card.load();
  const [played, glance] = [await replayStored(game.rules, stored, store), await glanceAt(stored, store, players)];
  if (!played || !glance) return [];
  const [title, step] = [card.shortName ?? card.name, stepIn(stored, played.states)];
  const name = stored.friend ? `${title} with ${farName(players, stored.friend)}` : `${title} by link`;
  return [{ ...glance, place: byLinkPlace(stored), game: card.id, name, action: ACTIONS[step], step }];
}

export async function openGames(inSlot: StoredGame[], store: Store, players: Players): Promise<Unfinished[]> {
  const items = inSlot.filter((stored) => !isPutAway(stored)).map((stored) => itemFor(stored, store, players));
  return (await Promise.all(items)).flat().sort((a, b) => a.step - b.step);
}
