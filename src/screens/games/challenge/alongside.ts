import { css, html } from 'lit';
import { statesOf, type GameState } from '../../../core/rules.js';
import type { Game } from '../../../games/game.js';
import type { Players } from '../../../storage/players/players.js';
import { seatOf, senderOf } from '../../../storage/rival.js';
import type { Rival, StoredGame } from '../../../storage/stored-game.js';
import { farName } from '../../shell/players/table-names.js';

/** It is asked for at every move. */
const replays = new WeakMap<Rival, readonly GameState[]>();

/** For the table of a challenge: how its first sender stood at this point. */
export function alongside(game: Game, { rival }: StoredGame, state: GameState, players: Players): unknown {
  if (!rival || !game.alongside) return '';
  const theirs = replays.get(rival) ?? replays.set(rival, statesOf(game.rules, rival)).get(rival)!;
  const line = game.alongside(farName(players, senderOf(rival)), theirs, state, seatOf(rival));
  return html`<p slot="scores" class="alongside">${line}</p>`;
}

export const alongsideStyles = css`
  .alongside {
    margin-top: 0.2em;
    font-size: 0.85em;
    line-height: 1.2;
    text-align: center;
    color: var(--soft);
  }
`;
