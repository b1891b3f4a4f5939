/** All that the table draws only with loaded dice. A game with ordinary ones never downloads it. */
import { css, html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import * as m from '../../../text/areas/throw-six.js';
import { language } from '../../../text/language.js';
import { about } from '../../../text/seats.js';
import { hasWild, type DiceSet, type Die, type Sets } from '../logic/loaded.js';
import type { ThrowSixState } from '../logic/rules.js';
import { describeDie } from '../text/loaded-names.js';
import { looksFor, type LookOf } from './looks.js';
import { oddsList, rack, rackStyles } from './rack.js';

/** How one game's loaded dice are drawn and spoken of. */
export interface Looks {
  lookOf: LookOf;
  describe(die: Die): string;
  racks(state: ThrowSixState): unknown;
}

export function looksOf(sets: Sets, nameDie?: (die: Die) => string): Looks {
  const lookOf = looksFor(sets, nameDie);
  return { lookOf, describe: (die) => describeDie(die, lookOf(die)), racks: (state) => racks(state, lookOf) };
}

function racks({ loaded, seats }: ThrowSixState, lookOf: LookOf): unknown {
  const group = (set: DiceSet, seat: number): unknown =>
    html`<div role="group" aria-label=${m.seatsDice(about(seats, seat))}>${rack(set, lookOf, true)}</div>`;
  return guard([lookOf, language()], () => html`<div class="racks">${loaded!.map(group)}</div>`);
}

export function loadedHelp(sets: Sets, nameDie?: (die: Die) => string): TemplateResult {
  return html`<h3>${m.helpLoadedHeading()}</h3>
    <p>${m.helpLoaded()}</p>
    ${oddsList(sets, looksFor(sets, nameDie))} ${sets.flat().some(hasWild) ? html`<p>${m.helpWild()}</p>` : ''}`;
}

export const racksStyles = css`
  ${rackStyles}

  .racks {
    --size: clamp(17px, min(5.8cqw, 4.2cqh), 34px);
    display: flex;
    justify-content: space-around;
    margin: 5px 0 2px;
  }
  @container frame (min-aspect-ratio: 5/4) and (min-width: 32em) and (max-height: 34em) {
    .racks {
      --size: min(2.7cqw, 26px);
    }
  }
`;
