import { html, type TemplateResult } from 'lit';
import { needOf } from '../../../games/throw-six/logic/standings.js';
import type { Tally } from '../../../games/throw-six/logic/pad/tally.js';
import { cssVars } from '../../../ui/css-vars.js';
import { number } from '../../../text/format.js';
import { named } from '../../../text/names.js';

function noteOn({ players, standings, winner }: Tally, seat: number): string {
  const { presence } = players[seat]!;
  if (winner !== undefined) return seat === winner ? 'won' : '';
  if (standings.finish?.leader === seat) return 'leads';
  if (presence !== 'here') return presence === 'away' ? 'sitting out' : 'has left';
  return standings.finish?.done.includes(seat) ? 'finished' : `needs ${number(needOf(standings, seat))}`;
}

/** Everyone's score, to be read across a table. */
export function totals(tally: Tally): TemplateResult {
  const { players, standings, winner, turn } = tally;
  const { length } = players;
  const size = length > 9 ? 'many crowd' : length > 4 ? 'many' : length > 2 ? 'some' : '';
  return html`<ol class="totals ${size}" ${cssVars({ rows: Math.ceil(length / 3) })} aria-label="Totals" tabindex="0">
    ${players.map(
      ({ name, presence }, seat) =>
        html`<li class=${presence} aria-current=${seat === (winner ?? turn)}>
          <bdi>${named(name)}</bdi> <b>${number(standings.scores[seat]!)}</b> <span>${noteOn(tally, seat)}</span>
        </li>`,
    )}
  </ol>`;
}
