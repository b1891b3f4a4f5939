import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { dayNumber } from '../../../core/calendar.js';
import * as m from '../../../text/areas/menus.js';
import { inRow } from '../../../text/format.js';
import { cssVars } from '../../../ui/css-vars.js';
import { placeInWeek } from './week.js';

function chart(caption: string, picture: unknown): TemplateResult {
  return html`<figure class="chart">
    <figcaption>${caption}</figcaption>
    ${picture}
  </figure>`;
}

export interface Bar {
  label: string;
  /** The bar's length, in 0..1. */
  share: number;
  text: string;
}

/** Every value is written beside its bar, so the chart is its own text alternative. */
export function barChart(caption: string, bars: Bar[]): TemplateResult {
  const rows = bars.map(
    ({ label, share, text }) => html`<li><span>${label}</span> <i ${cssVars({ share })}></i> <b>${text}</b></li>`,
  );
  return chart(
    caption,
    html`<ul class="bars">
      ${rows}
    </ul>`,
  );
}

const MOST_SPOKEN = 12;

export interface Line {
  values: number[];
  max: number;
  format: (value: number) => string;
  /** Labels for the two ends. */
  ends: [string, string];
  /** The index of a value to point out. */
  cursor?: number;
  /** Values to flag with a pointer. `key` stands under the chart, and `summary` is for a screen reader. */
  marks?: { points: { at: number; isSlight: boolean }[]; key: string; summary: string };
  /** Hears a tap: where it fell, as an index with a fraction, and how many values a fingertip covers to each side. */
  onTap?: (at: number, reach: number) => void;
}

/** In pixels. */
const FINGERTIP = 16;

export function lineChart(caption: string, { values, max, format, ends, cursor, marks, onTap }: Line): TemplateResult {
  const x = (at: number): number => (100 * at) / Math.max(1, values.length - 1);
  const y = (value: number): number => 100 - (100 * value) / max;
  const path = `M${values.map((value, at) => `${x(at).toFixed(2)} ${y(value).toFixed(2)}`).join('L')}`;
  const stride = Math.ceil(values.length / MOST_SPOKEN);
  const spoken = values.filter((_, at) => at % stride === 0 || at === values.length - 1).map(format);
  const course = m.chartSpoken({ caption, start: ends[0], end: ends[1], values: inRow(spoken) });
  const range = m.chartSpokenRange({ lowest: format(Math.min(...values)), highest: format(Math.max(...values)) });
  const tap = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).querySelector('svg')!.getBoundingClientRect();
    const perPixel = (values.length - 1) / width;
    onTap!((clientX - left) * perPixel, FINGERTIP * perPixel);
  };
  const pointers = marks?.points.map(
    ({ at, isSlight }) =>
      html`<i class="pointer ${isSlight ? 'slight' : ''}" ${cssVars({ x: `${x(at)}%`, y: `${y(values[at]!)}%` })}></i>`,
  );
  return chart(
    caption,
    html`<div
      class="line ${onTap ? 'tappable' : ''}"
      role="img"
      aria-label="${course} ${marks ? `${range} ${marks.summary}` : range}"
      data-repeats
      @click=${onTap ? tap : nothing}
    >
      <div class="scale"><span>${format(max)}</span><span>${format(max / 2)}</span><span>${format(0)}</span></div>
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="rules" d="M0 0h100M0 50h100M0 100h100" />
          <path class="area" d="${path}V100H0z" />
          <path class="trace" d=${path} />
          ${cursor === undefined ? '' : svg`<path class="cursor" d="M${x(cursor)} 0v100" /><path class="dot" d="M${x(cursor)} ${y(values[cursor]!)}h.01" />`}</svg
        >${pointers}
      </div>
      <div class="ends">
        <span>${ends[0]}</span>${marks && html`<span><i class="pointer"></i> ${marks.key}</span>`}<span
          >${ends[1]}</span
        >
      </div>
    </div>`,
  );
}

const WEEKS = 20;

/** A square for each recent day, darker for more games. */
export function playCalendar(gamesByDate: Map<string, unknown[]>, today: string): TemplateResult {
  const byDay = new Map([...gamesByDate].map(([date, games]) => [dayNumber(date), games.length]));
  const last = dayNumber(today);
  const first = last - placeInWeek(last) - 7 * (WEEKS - 1);
  const days = Array.from({ length: last - first + 1 }, (_, at) => byDay.get(first + at) ?? 0);
  const summary = m.daysPlayedSummary({ days: days.filter(Boolean).length, weeks: WEEKS });
  const square = (games: number, at: number): TemplateResult =>
    svg`<rect x=${Math.floor(at / 7) * 10} y=${(at % 7) * 10} width="8.4" height="8.4" rx="2" class=${games ? 'played' : ''} opacity=${games ? Math.min(1, 0.45 + games * 0.11) : 1} />`;
  return chart(
    m.daysPlayedChart(),
    html`<svg class="days" viewBox="0 0 ${WEEKS * 10} 70" aria-hidden="true">${days.map(square)}</svg>
      <p class="soft">${summary}</p>`,
  );
}

export const chartStyles = css`
  .chart {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.5em;
    padding: 0.7em 0.8em;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
  }
  figcaption {
    font: 700 1em var(--display);
  }
  .bars {
    display: grid;
    grid-template-columns: fit-content(40%) 1fr auto;
    align-items: center;
    gap: 0.25em 0.6em;
    font-size: 0.85em;
  }
  .bars li {
    display: contents;
  }
  .bars i {
    width: max(2px, var(--share) * 100%);
    height: 0.9em;
    border-radius: 2px;
    border-start-end-radius: 5px;
    border-end-end-radius: 5px;
    background: var(--accent-ink);
    forced-color-adjust: none;
  }
  .bars b {
    font-weight: 600;
    text-align: end;
  }
  .line {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.4em 0.6em;
    font-size: 0.72em;
    direction: ltr;
    color: var(--soft);
  }
  .tappable {
    cursor: pointer;
  }
  /* Room for a pointer over the top of the scale. */
  .line:has(.pointer) {
    padding-top: 10px;
  }
  .plot {
    position: relative;
  }
  .pointer {
    display: inline-block;
    width: 14px;
    height: 12px;
    vertical-align: -2px;
    background: var(--bad);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }
  .plot .pointer {
    position: absolute;
    top: var(--y);
    left: var(--x);
    translate: -50% calc(-100% - 4px);
  }
  .pointer.slight {
    width: 9px;
    height: 8px;
  }
  @media (forced-colors: active) {
    .pointer {
      background: CanvasText;
    }
  }
  .line svg {
    display: block;
    width: 100%;
    height: var(--plot-height, 96px);
    overflow: visible;
    fill: none;
  }
  .line path {
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .scale,
  .ends {
    display: flex;
    justify-content: space-between;
  }
  .scale {
    flex-direction: column;
    margin: -0.6em 0;
    text-align: end;
  }
  .ends {
    grid-column: 2;
  }
  .ends span {
    unicode-bidi: plaintext;
  }
  .rules {
    stroke: var(--line);
  }
  .area {
    fill: var(--accent-ink);
    opacity: 0.16;
  }
  .trace,
  .dot {
    stroke: var(--accent-ink);
    stroke-width: 2.2;
  }
  .dot {
    stroke-width: 10;
  }
  .cursor {
    stroke: var(--soft);
    stroke-dasharray: 2 4;
  }
  .days {
    scale: var(--onward) 1;
    fill: color-mix(in srgb, var(--line) 55%, transparent);
  }
  .days .played {
    fill: var(--accent-ink);
  }
`;
