/** The games by link that are still open, for the title screen. */
import type { GameState } from '../../../core/rules.js';
import { cardOf } from '../../../games/catalogue.js';
import type { Game } from '../../../games/game.js';
import { replayStored } from '../../../storage/game-in-play.js';
import type { Players } from '../../../storage/players/players.js';
import type { Store } from '../../../storage/store.js';
import type { StoredGame } from '../../../storage/stored-game.js';
import * as m from '../../../text/areas/by-link.js';
import { named } from '../../../text/names.js';
import { farName } from '../../shell/players/table-names.js';
import { resultInWords } from '../challenge/challenge.js';
import { byLinkPlace } from '../play/play-place.js';
import { glanceAt } from '../title/glance.js';
import type { Unfinished } from '../title/unfinished.js';
import { hasNews, isPutAway, isUnsent } from './progress.js';
import { seedAfter } from './turn-link.js';

/** In the order in which they are listed. */
const ACTIONS = [m.rowSend, m.rowYourTurn, m.rowResult, m.rowTheirTurn];

function stepIn(stored: StoredGame, states: readonly GameState[]): number {
  const { over, turn } = states.at(-1)!;
  return isUnsent(stored, states) ? 0 : over ? 2 : turn === stored.ownSeat ? 1 : 3;
}

/** Where the table's own line would not tell one word from the next. */
function lineOn(game: Game, stored: StoredGame, states: readonly GameState[]): string | undefined {
  if (states.at(-1)!.over) return hasNews(stored, states) ? m.rowOver() : resultInWords(game, stored.results[0]!);
  const word = stored.results[0]!.aside && game.labels.answer?.(stored.record);
  return word ? m.rowYourWord({ word: named(word) }) : undefined;
}

export async function openGames(inSlot: StoredGame[], store: Store, players: Players): Promise<Unfinished[]> {
  const items: (Unfinished & { step: number })[] = [];
  for (const stored of inSlot.filter((each) => !isPutAway(each))) {
    const card = cardOf(stored.record.game);
    const { game } = await card.load();
    const [played, glance] = [await replayStored(game.rules, stored, store), await glanceAt(stored, store, players)];
    if (!played || !glance) continue;
    const [title, step] = [card.shortName ?? card.name, stepIn(stored, played.states)];
    // The link of the next word has this one's result in it.
    const isCarried = game.byLink.hiding && inSlot.some(({ record }) => record.seed === seedAfter(stored.record.seed));
    if (step === 0 && isCarried) continue;
    const name = stored.friend
      ? m.gameWith({ game: title, name: farName(players, stored.friend) })
      : m.gameByLink({ game: title });
    const text = lineOn(game, stored, played.states) ?? glance.text;
    items.push({ ...glance, text, place: byLinkPlace(stored), game: card.id, name, action: ACTIONS[step]!(), step });
  }
  return items.sort((a, b) => a.step - b.step);
}
