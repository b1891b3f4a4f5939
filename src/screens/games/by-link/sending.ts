import { stateOf, type GameState } from '../../../core/rules.js';
import { cardOf } from '../../../games/catalogue.js';
import type { Game } from '../../../games/game.js';
import type { StoredGame } from '../../../storage/stored-game.js';
import { SAFE_LINK_LENGTH, type Shareable } from '../../shell/share.js';
import type { Shell } from '../../shell/shell.js';
import * as m from '../../../text/areas/by-link.js';
import { copiesOf, markTold } from './link-games.js';
import { packTurn, seedBefore } from './turn-link.js';

/** Until the friend has moved in a rematch, they may not have seen how the last game ended. So its link carries that too. */
async function gameBefore(
  shell: Shell,
  stored: StoredGame,
  states: readonly GameState[],
): Promise<StoredGame | undefined> {
  if (states.at(-1)!.over || states.slice(0, -1).some(({ turn }) => turn !== stored.ownSeat)) return undefined;
  return (await copiesOf(shell.store, stored.record.game, seedBefore(stored.record.seed)))[0];
}

/** The message and the link that take a game, as it stands, to the friend. */
export async function turnToSend(
  shell: Shell,
  game: Game,
  stored: StoredGame,
  states: readonly GameState[],
): Promise<Shareable> {
  const [{ record }, seat, state] = [stored, stored.ownSeat!, states.at(-1)!];
  const urlWith = async (before?: StoredGame): Promise<string> =>
    shell.site!.urlOf({ screen: 'turn', detail: await packTurn(record, 1 - seat, before?.record) });
  const before = await gameBefore(shell, stored, states);
  const whole = await urlWith(before);
  const carried = whole.length < SAFE_LINK_LENGTH ? before : undefined;
  const answered = game.byLink.hiding && carried?.ownSeat === 0 && carried.record;
  const said = answered ? [game.byLink.message(stateOf(game.rules, answered), 0)] : [];
  return {
    heading: game.byLink.sendLabel(state),
    title: cardOf(record.game).name,
    text: [...said, game.byLink.message(state, seat)].join(' '),
    url: carried === before ? whole : await urlWith(),
    note: state.over ? m.sendEndedNote() : answered ? m.sendBothNote() : m.sendNote(),
    onTaken() {
      for (const each of [stored, carried ?? []].flat()) void markTold(shell.store, each.id, each.record.moves.length);
    },
  };
}
