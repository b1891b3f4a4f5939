import { css, html, type TemplateResult } from 'lit';
import { countUp } from './count-up.js';
import { cssVars } from '../css-vars.js';

export interface Plate {
  name: string;
  face?: unknown;
  score: number;
  note?: string;
  tip: string;
  /** It is this seat's turn. */
  active?: boolean;
  /** Shares of the way to the target: what is safe, and what is still at risk. */
  track?: { banked: number; atRisk: number };
}

export function plate({ name, face, score, note, tip, active, track }: Plate, still: boolean): TemplateResult {
  return html`<div class="plate ${active ? 'active' : ''}" role="group" aria-label=${tip} tabindex="0" data-tip=${tip}>
    ${face}<span class="plate-name">${name}</span>
    <b class="plate-score">${countUp(score, still)}</b>
    ${note ? html`<span class="plate-note">${note}</span>` : ''}
    ${track ? html`<span class="track" ${cssVars({ banked: track.banked, risk: track.banked + track.atRisk })}></span>` : ''}
  </div>`;
}

export const plateStyles = css`
  .plates {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 6px;
  }
  .plate {
    flex: 1 1 var(--plate-width, 4.2em);
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    align-content: space-evenly;
    justify-content: space-between;
    gap: 0 0.3em;
    padding: 0.25em 0.5em 0.35em;
    border: 1px solid var(--line);
    border-radius: 12px;
    line-height: 1.15;
    background: var(--card);
  }
  .plate.active {
    border-color: var(--accent-ink);
    box-shadow: 0 0 0 1.5px var(--accent-ink);
  }
  .plate-name {
    font-size: 0.78em;
    font-weight: 600;
    white-space: nowrap;
  }
  .active .plate-name::before {
    content: '';
    display: inline-block;
    margin-inline-end: 0.25em;
    height: 0.7em;
    border-inline-start: 0.5em solid var(--accent-ink);
    scale: var(--onward) 1;
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }
  .plate-score {
    font: 700 var(--plate-score, 1.4em) / 1.1 var(--display);
    font-variant-numeric: lining-nums tabular-nums;
  }
  .plate-note {
    flex-basis: 100%;
    font-size: 0.72em;
    color: var(--soft);
  }
  .track {
    position: relative;
    flex-basis: 100%;
    height: 0.45em;
    scale: var(--onward) 1;
    margin-top: 0.2em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--line);
    forced-color-adjust: none;
  }
  .track::before,
  .track::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: var(--accent-ink);
    translate: calc(min(var(--banked), 1) * 100% - 100%);
    transition: translate calc(var(--beat) * 0.55) ease-out;
  }
  .track::before {
    background: repeating-linear-gradient(120deg, var(--accent-ink) 0 2px, var(--gold) 0 5px);
    translate: calc(min(var(--risk), 1) * 100% - 100%);
  }
`;
