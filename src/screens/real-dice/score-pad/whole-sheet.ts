import { css, html, svg, type TemplateResult } from 'lit';
import type { Line, Tally } from '../../../games/throw-six/logic/pad/tally.js';
import { cssVars } from '../../../ui/css-vars.js';
import * as m from '../../../text/areas/score-pad.js';
import { number } from '../../../text/format.js';
import { named } from '../../../text/names.js';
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
    <svg viewBox="-3 -14 ${WIDTH + 6} ${HEIGHT + 18}" role="img" aria-label=${m.raceChartLabel({ target })}>
      <path class="rule" d="M0 ${y(0)}H${WIDTH}M0 ${y(target)}H${WIDTH}" />
      <text y=${y(target) - 3}>${number(target)}</text>
      ${players.map((_, seat) => stroke(seat, pathOf(seat)))}
    </svg>
    <figcaption>
      ${players.map(({ name }, seat) => html`<span><svg viewBox="0 -3 26 6" aria-hidden="true">${stroke(seat, 'M1 0H25')}</svg> <bdi>${named(name)}</bdi></span>`)}
    </figcaption>
  </figure>`;
}

/** Round by round. A tap on a turn changes it, and one on a gap puts a turn in. */
export function sheetTable(
  { players, lines, standings }: Tally,
  change: (line: Line | Pick<Line, 'round' | 'seat'>) => void,
): TemplateResult {
  const [rounds, last]: [Line[][], Line?] = [[], lines.at(-1)];
  for (const line of lines) (rounds[line.round - 1] ??= [])[line.seat] = line;
  const gap = (round: number, seat: number): unknown =>
    round < last!.round || seat < last!.seat
      ? html`<button
          class="soft"
          aria-label=${m.missedTurnLabel({ name: named(players[seat]!.name), round })}
          @click=${() => change({ round, seat })}
        >
          +
        </button>`
      : '';
  const turn = (line: Line): TemplateResult =>
    html`<button class=${line.fault ? 'void' : ''} @click=${() => change(line)}>
      <b>${turnInWords(line)}</b> <small>${faultInWords(line) || number(line.total)}</small>
    </button>`;
  return html`<table>
    <thead>
      <tr>
        <th scope="col" class="left"><span class="unseen">${m.roundLabel()}</span></th>
        ${players.map(({ name }, seat) => html`<th scope="col"><bdi>${named(name)}</bdi> <b>${number(standings.scores[seat]!)}</b></th>`)}
      </tr>
    </thead>
    <tbody>
      ${rounds.map(
        (round, at) =>
          html`<tr>
            <th scope="row">${number(at + 1)}</th>
            ${players.map((_, seat) => html`<td class=${round[seat] === last ? 'latest' : ''}>${round[seat] ? turn(round[seat]) : gap(at + 1, seat)}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

export const wholeSheetStyles = css`
  .race {
    margin: 0;
  }
  .race > svg {
    width: 100%;
    max-height: 15em;
    direction: ltr;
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
    max-height: max(9em, min(100cqh - 17.5em, 50cqh));
    overflow: auto;
    scroll-padding-top: 4em;
    scroll-padding-inline-start: 3.5em;
  }
  .rounds th {
    position: sticky;
    top: 0;
    background: var(--paper);
  }
  .rounds thead th {
    z-index: 1;
    box-shadow: 0 -1px 0 var(--line) inset;
  }
  .rounds th:first-child {
    inset-inline-start: 0;
  }
  .rounds thead th:first-child {
    z-index: 2;
  }
  .corrections {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    margin: -0.6em -0.4em;
    font-size: min(1em, 4.3cqw);
  }
  .rounds td {
    padding: 0;
  }
  .rounds th[scope='row'] {
    top: auto;
    font-weight: 400;
    color: var(--soft);
  }
  .rounds th b {
    display: block;
    font-size: 1.3em;
  }
  .rounds button {
    display: grid;
    align-content: center;
    width: 100%;
    min-width: 4em;
    min-height: 44px;
    padding: 2px 4px;
    text-align: end;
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
