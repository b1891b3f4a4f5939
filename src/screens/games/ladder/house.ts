/** The ladder as a path through the house, a floor for each room. */
import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { cardOf } from '../../../games/catalogue.js';
import { portrait } from '../../../games/regulars/portrait.js';
import { cssVars } from '../../../ui/css-vars.js';
import { icon } from '../../../ui/widgets/icons.js';
import * as m from '../../../text/areas/ladder.js';
import { inRow, number } from '../../../text/format.js';
import { clothOf } from '../../shell/backdrop.js';
import { star, type Stars } from './stars.js';
import { ROOMS, TABLES, type Room, type Table } from './tables.js';

const PAUSE = 'M9 7v10M15 7v10';
const LOCK = 'M7 11h10v9H7zM9 11V8a3 3 0 0 1 6 0v3';

/** Each room's wall, and what hangs on it: fills and paths on a strip of 240 × 44. */
const DECOR: Record<Room['id'], { wall: string; things: [fill: string, path: string][] }> = {
  porch: {
    wall: '#5f9bb8',
    things: [
      ['#fbe9a8', 'M96 14h12l3 18H93zM102 0v14M96 14l6-5 6 5'],
      ['#dff1f7', 'M130 8h40v28h-40zM150 8v28M130 22h40'],
      ['#a8401f', 'M126 35h48l-3 8h-42z'],
      ['#5c9a4a', 'M192 24c-4-10 6-12 10-6 5-7 15-3 10 6z'],
      ['#b97a45', 'M190 24h24c0 12-24 12-24 0zM202 0l-12 24M202 0l12 24'],
    ],
  },
  kitchen: {
    wall: '#d9a441',
    things: [
      ['#8a5426', 'M92 32h62v4H92zM168 8h56v3h-56z'],
      ['#fff8e7', 'M98 18h12v14H98zM97 14h14v4H97z'],
      ['#b62b35', 'M116 22h10v10h-10zM115 19h12v3h-12z'],
      ['#5b86b5', 'M134 32c-4-16 18-16 14 0zM148 26l6-6M136 21c0-8 10-8 10 0'],
      ['#c9763a', 'M180 11v11a9 9 0 1 0 .1 0zM203 11v9a7 7 0 1 0 .1 0zM218 11v17a3 4 0 1 0 .1 0z'],
    ],
  },
  parlour: {
    wall: '#a85a55',
    things: [
      ['#f2c55c', 'M98 8h46v30H98z'],
      ['#cfe3d2', 'M102 12h38v22h-38z'],
      ['#5c9a4a', 'M102 34l12-13 8 8 6-5 12 10z'],
      ['#8a5426', 'M162 6h18v36h-18z'],
      ['#fff8e7', 'M171 9a7 7 0 1 0 .1 0zM171 12v4h3M171 25v9a2 2 0 1 0 .1 0'],
      ['#fbe9a8', 'M204 14h14l5 14h-24zM211 0v14'],
    ],
  },
  library: {
    wall: '#4f8068',
    things: [
      ['#8a5426', 'M92 36h134v4H92z'],
      ['#b62b35', 'M98 12h7v24h-7zM126 16h6v20h-6zM196 31h24v5h-24z'],
      ['#f2c55c', 'M105 16h6v20h-6zM132 12h8v24h-8zM199 26h20v5h-20z'],
      ['#5b86b5', 'M111 10h8v26h-8zM141 15l6-2 8 21-6 2zM175 11a9 9 0 1 0 .1 0zM175 29v7M168 17q5 5 12 1'],
      ['#fff8e7', 'M119 18h7v18h-7zM206 14h5v12h-5zM208.5 12q-3-3 0-6 3 3 0 6'],
    ],
  },
  attic: {
    wall: '#56507f',
    things: [
      ['#23264a', 'M120 4a18 18 0 1 0 .1 0z'],
      ['#f6e3a8', 'M124 10a10 10 0 1 0 8 15 9 9 0 0 1-8-15z'],
      ['#c9a04a', 'M156 18l26-9 3 9-27 6zM171 21l-6 20M171 21l7 20'],
      ['#8a5426', 'M196 26q0-7 7-7h16q7 0 7 7v15h-30zM196 28h30M211 26v5'],
    ],
  },
};

/** How one table stands for the player. */
export interface Standing {
  isOpen: boolean;
  /** A try there has been left unfinished. */
  isBegun: boolean;
  stars: Stars;
}

/** Its opponent, or else its game's emblem. */
export function tablePicture({ opponent, game }: Table): TemplateResult {
  return opponent
    ? portrait(opponent)
    : html`<span class="portrait backdrop" ${clothOf(game)}>${cardOf(game).emblem}</span>`;
}

export function house(
  standingAt: (table: Table) => Standing,
  chosen: Table,
  choose: (table: Table, isByKey: boolean) => void,
): TemplateResult {
  const stop = (table: Table): TemplateResult => {
    const [{ isOpen, isBegun, stars }, place] = [standingAt(table), TABLES.indexOf(table) + 1];
    const state = isOpen ? m.starCount({ count: stars.filter(Boolean).length }) : m.tableLocked();
    return html`<li class=${stars[0] ? 'won' : ''}>
      <button
        class="stop ${isOpen ? '' : 'locked'}"
        aria-label=${inRow([m.tableNumber({ place }), table.name, state, ...(isBegun ? [m.tableUnfinished()] : [])])}
        aria-current=${table === chosen ? 'step' : nothing}
        ${cssVars({ stripe: cardOf(table.game).accent })}
        @click=${(event: MouseEvent) => choose(table, event.detail === 0)}
      >
        ${tablePicture(table)} <b aria-hidden="true" data-place=${number(place)}></b>
        ${isBegun ? html`<i class="begun">${icon(PAUSE)}</i>` : ''}
        <span class="under">${isOpen ? stars.map(star) : icon(LOCK)}</span>
      </button>
    </li>`;
  };
  const room = ({ id, name, tables }: Room): TemplateResult =>
    html`<section class="room" aria-labelledby=${id} ${cssVars({ wall: DECOR[id].wall })}>
      <h2 id=${id}>${name}</h2>
      <svg class="decor" viewBox="80 0 160 44" aria-hidden="true">
        ${DECOR[id].things.map(([fill, path]) => svg`<path fill=${fill} d=${path} />`)}
      </svg>
      <ol>
        ${tables.map(stop)}
      </ol>
    </section>`;
  return html`<div class="house ${TABLES.every((table) => standingAt(table).stars[0]) ? 'flagged' : ''}">
    ${ROOMS.map(room)}
  </div>`;
}

export const houseStyles = css`
  .house {
    --portrait: clamp(44px, min(13cqw, 7cqh), 64px);
    --star: calc(var(--portrait) * 0.33);
    --ring: #fff;
    --wood: #6b4120;
    --rise: calc(var(--portrait) * 2.3);
    display: flex;
    flex-direction: column-reverse;
    padding: 0 8px;
    border-bottom: 8px solid #5c9a4a;
    border-radius: 0 0 8px 8px;
  }
  /* The roof. */
  .house::after {
    content: '';
    height: calc(var(--portrait) * 0.9);
    margin: 0 -8px;
    background: repeating-linear-gradient(#0000 0 9px, #0003 0 11px), #8f3524;
    clip-path: polygon(0 100%, 14% 30%, 70% 30%, 70% 0, 77% 0, 77% 30%, 86% 30%, 100% 100%);
  }
  /* A flag flies once every table is won. */
  .flagged::before {
    content: '';
    order: 1;
    align-self: center;
    width: calc(var(--portrait) * 0.9);
    height: calc(var(--portrait) * 0.8);
    margin-bottom: calc(var(--portrait) * -0.28);
    background: #e0a41f;
    clip-path: polygon(0 0, 8% 0, 100% 8%, 78% 32%, 100% 56%, 8% 60%, 8% 100%, 0 100%);
  }
  .room {
    position: relative;
    display: flex;
    align-items: end;
    height: var(--rise);
    border: solid var(--wood);
    border-width: 0 5px 6px;
    background:
      linear-gradient(#0002, #0000 18%, #0000 72%, #0000002e 0),
      repeating-linear-gradient(90deg, #ffffff12 0 12px, #0000 0 24px) var(--wall);
  }
  /* The ladder to the floor above, at the end of the room that the path leads to. */
  .room:not(:last-child)::after {
    content: '';
    position: absolute;
    inset-block: -22px 0;
    inset-inline: auto 3px;
    z-index: 1;
    width: 17px;
    border: solid #f0d59a;
    border-width: 0 3px;
    background: repeating-linear-gradient(#0000 0 9px, #f0d59a 0 12px);
    box-sizing: border-box;
  }
  .room:nth-child(even)::after {
    inset-inline: 3px auto;
  }
  .room h2 {
    position: absolute;
    top: 5px;
    inset-inline-start: 26px;
    padding: 0.1em 0.6em;
    border-radius: 4px;
    font-size: calc(var(--portrait) * 0.27);
    color: #2b2118;
    background: var(--cream);
  }
  .decor {
    position: absolute;
    top: 0;
    inset-inline-end: 16px;
    height: calc(var(--portrait) * 0.78);
    stroke: #2b2118;
    stroke-width: 1.2;
    stroke-linejoin: round;
    stroke-linecap: round;
  }
  .room ol {
    flex: 1;
    position: relative;
    display: flex;
    padding: 0 16px;
  }
  .room:nth-child(even) ol {
    flex-direction: row-reverse;
  }
  .room li {
    flex: 1;
    display: grid;
    justify-items: center;
    /* The path: footprints ahead, and a gold line where it has been won. */
    background: radial-gradient(circle, #fff8e7b0 2px, #0000 2.6px) 0 calc(var(--portrait) / 2 - 3px) / 10px 6px
      repeat-x;
  }
  .room li.won {
    background: linear-gradient(var(--gold) 0 0) 0 calc(var(--portrait) / 2 - 2px) / 100% 4px no-repeat;
  }
  .stop {
    position: relative;
    display: grid;
    justify-items: center;
    border-radius: 12px;
    color: var(--cream);
    scroll-margin: var(--portrait);
  }
  .stop > .portrait {
    box-shadow: 0 0 0 2px var(--cream);
  }
  span.portrait {
    display: grid;
    padding: 3px;
    overflow: hidden;
  }
  .locked > .portrait {
    filter: saturate(0.45) brightness(0.7);
  }
  .stop[aria-current] > .portrait {
    scale: 1.12;
    box-shadow:
      0 0 0 2px #2b2118,
      0 0 0 5px var(--gold),
      0 0 16px 6px #fff3c4a0;
  }
  .stop b::before {
    content: attr(data-place);
    position: absolute;
    top: -4px;
    inset-inline-start: -5px;
    min-width: 18px;
    border: 1px solid var(--cream);
    border-radius: 10px;
    font:
      700 11px/18px system-ui,
      sans-serif;
    background: var(--stripe);
  }
  .begun {
    position: absolute;
    top: -4px;
    inset-inline-end: -7px;
    display: flex;
    border-radius: 50%;
    color: #2b2118;
    background: var(--gold);
  }
  .begun .icon {
    stroke-width: 3;
  }
  .under {
    position: relative;
    display: flex;
    margin: 2px 0 3px;
    padding: 1px 3px;
    border-radius: 1em;
    background: #2b2118b0;
  }
  .under > .icon {
    width: var(--star);
    height: var(--star);
  }
  @media (forced-colors: active) {
    .stop[aria-current] {
      outline: 3px solid Highlight;
    }
  }
`;
