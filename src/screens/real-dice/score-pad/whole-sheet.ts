import { css, html, svg, type TemplateResult } from 'lit';
import type { Line, Tally } from '../../../games/throw-six/logic/pad/tally.js';
import { cssVars } from '../../../ui/css-vars.js';
import { number } from '../../../ui/words/format.js';
import { named } from '../../../ui/words/names.js';
import { faultInWords, turnInWords } from './sheet-words.js';

/** Lines differ in dash as well as in hue, and the table holds the same figures. */
const DASHES = ['', '7 4', '1 5', '10 4 1 4'];
const [WIDTH, HEIGHT] = [300, 130];

const stroke = (seat: number, path: string): TemplateResult =>
  svg`<path class="runner" d=${path} stroke-dasharray=${DASHES[seat % DASHES.length]!} ${cssVars({ hue: (15 + seat * 137.5) % 360 })} />`;

export function raceChart({ players, lines, standings: { target } }: Tally): TemplateResult {
  const totals = lines.map(({ total }) => total);
  const [low, high, rounds] = [
    Math.min(0, ...totals),
    Math.max(target, ...totals),
    Math.max(1, lines.at(-1)?.round ?? 0),
  ];
  const y = (total: number): number => HEIGHT - ((total - low) / (high - low)) * HEIGHT;
  const point = (round: number, total: number): string => `${(round / rounds) * WIDTH} ${y(total)}`;
  const pathOf = (seat: number): string => {
    const own = lines.filter((line) => line.seat === seat);
    return `M${[point((own[0]?.round ?? 1) - 1, 0), ...own.map(({ round, total }) => point(round, total))].join('L')}`;
  };
  return html`<figure class="race">
    <svg
      viewBox="-3 -14 ${WIDTH + 6} ${HEIGHT + 18}"
      role="img"
      aria-label="The race to ${number(target)}, round by round"
    >
      <path class="rule" d="M0 ${y(0)}H${WIDTH}M0 ${y(target)}H${WIDTH}" />
      <text y=${y(target) - 3}>${number(target)}</text>
      ${players.map((_, seat) => stroke(seat, pathOf(seat)))}
    </svg>
    <figcaption>
      ${players.map(({ name }, seat) => html`<span><svg viewBox="0 -3 26 6" aria-hidden="true">${stroke(seat, 'M1 0H25')}</svg> <bdi>${named(name)}</bdi></span>`)}
    </figcaption>
  </figure>`;
}

/** Round by round. A tap on a turn changes it. */
export function sheetTable({ players, lines, standings }: Tally, change: (line: Line) => void): TemplateResult {
  const rounds: Line[][] = [];
  for (const line of lines) (rounds[line.round - 1] ??= [])[line.seat] = line;
  const cell = (line?: Line): TemplateResult =>
    line
      ? html`<td>
          <button class=${line.fault ? 'void' : ''} @click=${() => change(line)}>
            <b>${turnInWords(line)}</b> <small>${faultInWords(line) || number(line.total)}</small>
          </button>
        </td>`
      : html`<td></td>`;
  return html`<div class="rounds" role="group" aria-label="Rounds" tabindex="0">
    <table>
      <thead>
        <tr>
          <th scope="col" class="left"><span class="unseen">Round</span></th>
          ${players.map(({ name }, seat) => html`<th scope="col"><bdi>${named(name)}</bdi> <b>${number(standings.scores[seat]!)}</b></th>`)}
        </tr>
      </thead>
      <tbody>
        ${rounds.map(
          (round, at) =>
            html`<tr>
              <th scope="row">${at + 1}</th>
              ${players.map((_, seat) => cell(round[seat]))}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

export const wholeSheetStyles = css`
  .race {
    margin: 0;
  }
  .race > svg {
    width: 100%;
    max-height: 15em;
  }
  .race .rule {
    stroke: var(--soft);
    stroke-width: 0.5;
  }
  .race text {
    font-size: 11px;
    fill: var(--soft);
  }
  .runner {
    fill: none;
    stroke: color-mix(in srgb, hsl(var(--hue) 80% 45%) 80%, var(--ink));
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .race figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    font-size: 0.85em;
  }
  .race figcaption svg {
    display: inline;
    width: 26px;
    vertical-align: middle;
  }
  .rounds {
    position: relative;
    overflow-x: auto;
  }
  .rounds td {
    padding: 0;
  }
  .rounds th[scope='row'] {
    font-weight: 400;
    color: var(--soft);
  }
  .rounds th b {
    display: block;
    font-size: 1.3em;
  }
  .rounds button {
    display: grid;
    width: 100%;
    min-width: 4em;
    min-height: 44px;
    padding: 2px 4px;
    text-align: right;
  }
  .rounds small {
    color: var(--soft);
  }
  .void b {
    text-decoration: line-through;
  }
  .rounds .void small {
    font-weight: 600;
    color: var(--bad);
  }
`;
