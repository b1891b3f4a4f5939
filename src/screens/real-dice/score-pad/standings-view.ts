import { css, html, type TemplateResult } from 'lit';
import type { Standing } from '../../../games/throw-six/logic/pad/record.js';
import type { Players } from '../../../storage/players/players.js';
import * as m from '../../../text/areas/score-pad.js';
import { number } from '../../../text/format.js';
import { token } from '../../shell/players/token.js';

/** Someone who has been removed is left out. */
export function standingsTable(caption: string, standings: readonly Standing[], players: Players): TemplateResult {
  const row = ({ id, won, played, run, bestRun, bestTurn, bestGame }: Standing): TemplateResult =>
    html`<tr>
      <th scope="row">
        <div>
          ${token(players.get(id))}
          <span>${players.nameOf(id)} ${run > 1 ? html`<small>${m.winsInRow({ wins: run })}</small>` : ''}</span>
        </div>
      </th>
      <td>${m.wonOfPlayed({ won, played, small: (text) => html`<small>${text}</small>` })}</td>
      ${[bestRun, bestTurn, bestGame].map((figure) => html`<td>${number(figure)}</td>`)}
    </tr>`;
  return html`<table class="standings">
    <caption class="unseen">
      ${caption}
    </caption>
    <thead>
      <tr>
        <th scope="col" class="left">${m.playerLabel()}</th>
        ${[m.winsColumn(), m.mostInRowColumn(), m.bestTurnColumn(), m.bestGameColumn()].map((label) => html`<th scope="col">${label}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${standings.filter(({ id }) => !players.get(id).removed).map(row)}
    </tbody>
  </table>`;
}

export const standingsStyles = css`
  .standings {
    --token: clamp(22px, 7cqw, 30px);
    font-size: min(1em, 4.2cqw);
    line-height: 1.15;
    overflow-wrap: normal;
  }
  .standings :is(th, td) {
    padding-inline: 0.4em 0;
  }
  .standings th:first-child {
    padding-inline-start: 0;
  }
  .standings div {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  .standings div > span:last-child {
    max-width: 26cqw;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .standings small {
    display: block;
    font-size: 0.8em;
    font-weight: 400;
    white-space: nowrap;
  }
  .standings b {
    font: 700 1.2em/1 var(--display);
    font-variant-numeric: lining-nums;
  }
`;
