import { html, type TemplateResult } from 'lit';
import { needOf } from '../../../games/throw-six/logic/standings.js';
import type { Tally } from '../../../games/throw-six/logic/pad/tally.js';
import { cssVars } from '../../../ui/css-vars.js';
import * as m from '../../../text/areas/score-pad.js';
import { number } from '../../../text/format.js';
import { named } from '../../../text/names.js';

function noteOn({ players, standings, winner }: Tally, seat: number): string {
  const { presence } = players[seat]!;
  if (winner !== undefined) return seat === winner ? m.wonNote() : '';
  if (standings.finish?.leader === seat) return m.leadsNote();
  if (presence !== 'here') return presence === 'away' ? m.sittingOutNote() : m.hasLeftNote();
  return standings.finish?.done.includes(seat) ? m.finishedNote() : m.needsNote({ points: needOf(standings, seat) });
}

/** Everyone's score, to be read across a table. */
export function totals(tally: Tally): TemplateResult {
  const { players, standings, winner, turn } = tally;
  const { length } = players;
  const size = length > 9 ? 'many crowd' : length > 4 ? 'many' : length > 2 ? 'some' : '';
  return html`<ol
    class="totals ${size}"
    ${cssVars({ rows: Math.ceil(length / 3) })}
    aria-label=${m.totalsLabel()}
    tabindex="0"
  >
    ${players.map(
      ({ name, presence }, seat) =>
        html`<li class=${presence} aria-current=${seat === (winner ?? turn)}>
          <bdi>${named(name)}</bdi> <b>${number(standings.scores[seat]!)}</b> <span>${noteOn(tally, seat)}</span>
        </li>`,
    )}
  </ol>`;
}
