import { css, html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Player } from '../../../storage/players/player.js';
import type { Players } from '../../../storage/players/players.js';
import { withText } from '../../../text/messages.js';
import { number } from '../../../text/format.js';
import * as m from '../../../text/areas/home.js';
import { afterPaint } from '../../../ui/after-paint.js';
import { icon } from '../../../ui/widgets/icons.js';
import type { Screen } from '../screen.js';
import { lineupAfter, setLineup } from './lineup.js';
import { token, tokenStyles } from './token.js';

export interface Row {
  label: string;
  players: Players;
  /** Default: all who can play. */
  offered?: readonly Player[];
  /** The ids of those chosen, in order. */
  chosen?: readonly string[];
  /** Shows each one's place in that order. */
  isNumbered?: boolean;
  tap(player: Player): void;
  /** Goes before the players. */
  first?: unknown;
  /** With this, there is a button for a new player. */
  add?: () => void;
}

/** A long row opens on who is chosen. */
function showChosen(row?: Element): void {
  void afterPaint().then(() => {
    const chosen = row?.querySelector<HTMLElement>('[aria-pressed=true]');
    if (chosen) row!.scrollLeft = chosen.offsetLeft + (chosen.offsetWidth - row!.clientWidth) / 2;
  });
}

export function seatButton(
  picture: unknown,
  name: string,
  run: () => void,
  isChosen?: boolean,
  place?: number,
): TemplateResult {
  const badge = isChosen
    ? html`<span class="badge" aria-hidden="true" data-place=${place ? number(place) : '✓'}></span>`
    : '';
  return html`<button
    class="seat"
    aria-pressed=${isChosen ?? nothing}
    title=${place ? m.seatNumber({ place }) : nothing}
    @click=${run}
  >
    ${badge}${picture}<span dir="auto">${name}</span>
  </button>`;
}

export function playerRow({
  label,
  players,
  offered = players.all,
  chosen,
  isNumbered,
  tap,
  first,
  add,
}: Row): TemplateResult {
  const button = (player: Player): TemplateResult => {
    const place = (chosen?.indexOf(player.id) ?? -1) + 1;
    return seatButton(
      token(player),
      players.nameOf(player.id),
      () => tap(player),
      chosen && place > 0,
      (isNumbered && place) || undefined,
    );
  };
  return html`<div class="players" role="group" aria-label=${label}>
    <div class="seats" ${ref(showChosen)}>${first}${offered.map(button)}</div>
    ${add && html`<button class="seat" @click=${add}><span class="token blank">${icon('M12 6v12M6 12h12')}</span><span>${m.newPlayer()}</span></button>`}
  </div>`;
}

/** Who is playing, with a tap to change that. A first game has nobody to show. */
export function whoIsPlaying(screen: Screen, players?: Players, seats = 1): unknown {
  if (!players?.all.length) return '';
  const tap = (player: Player): void => void setLineup(screen, lineupAfter(players.lineup, player, seats));
  const add = (): void =>
    void withText(import('./player-prompt.js')).then(
      ({ askForNewPlayer }) => askForNewPlayer(screen, players, tap),
      (error) => screen.fail(error),
    );
  const chosen = players.lineup.slice(0, seats).map(({ id }) => id);
  return playerRow({ label: m.whoIsPlaying(), players, chosen, isNumbered: seats > 1, tap, add });
}

export const playerStyles = css`
  ${tokenStyles}
  .players {
    display: flex;
    justify-content: var(--players-at, center);
    min-width: 0;
  }
  .seats {
    position: relative;
    display: flex;
    min-width: 0;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .wraps .seats {
    display: contents;
  }
  .wraps .players {
    flex-wrap: wrap;
    justify-content: start;
    gap: 4px 0;
  }
  .seat {
    --token: clamp(30px, 5cqh, 42px);
    flex: none;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, auto);
    place-content: start center;
    justify-items: center;
    gap: 4px;
    min-width: 54px;
    max-width: 6.5rem;
    padding: 5px 5px 2px;
    border-radius: 12px;
    font-size: clamp(0.72em, 1.7cqh, 0.85em);
    line-height: 1.25;
    outline-offset: -3px;
  }
  /* On a phone, half a token at the edge shows that the row goes on. */
  @container frame (width < 28em) {
    :not(.wraps) > .players > .seats:has(> :nth-child(5)) {
      --in-view: 5.5;
      flex: 1;
      justify-content: safe center;
      margin-inline-end: 3px;
      border-inline-end: 1px solid #8886;
    }
    :not(.wraps) > .players > .seats:has(> :nth-child(5)) > .seat {
      width: calc(100% / var(--in-view));
      min-width: 44px;
      padding-inline: 0;
    }
  }
  @container frame (width < 22em) {
    :not(.wraps) > .players > .seats:has(> :nth-child(5)) {
      --in-view: 4.5;
    }
  }
  .seat > :last-child {
    max-width: 100%;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .seat[aria-pressed='true'] {
    font-weight: 700;
  }
  .seat[aria-pressed='true'] .token {
    outline: 3px solid var(--chosen, #b9892c);
    outline-offset: 1px;
  }
  .badge {
    display: contents;
  }
  .badge::after {
    content: attr(data-place);
    position: absolute;
    top: 0;
    inset-inline-start: calc(50% + var(--token) * 0.25);
    min-width: 16px;
    border-radius: 8px;
    font:
      700 11px/16px system-ui,
      sans-serif;
    color: #2b2118;
    background: var(--gold);
  }
  .token.blank {
    border: 1.5px dashed;
    color: inherit;
    background: none;
    box-shadow: none;
    forced-color-adjust: auto;
  }
  .token.blank .icon {
    fill: none;
  }
`;
