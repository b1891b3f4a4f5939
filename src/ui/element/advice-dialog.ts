import { css, html, type TemplateResult } from 'lit';
import { dialog } from '../widgets/dialog.js';
import type { Coaching } from './coach.js';

export function adviceList({ intro, plays }: Omit<Coaching, 'facts'>): TemplateResult {
  return html`<p>${intro}</p>
    <ol class="advice">
      ${plays.map(({ name, note }) => html`<li><b>${name}</b> <span>${note}</span></li>`)}
    </ol>`;
}

export function adviceDialog(coaching: Coaching, close: () => void): unknown {
  return dialog({ heading: 'Best play', body: adviceList(coaching), close, wide: true });
}

export const adviceStyles = css`
  .advice li {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 1em;
    padding: 0.55em 0.7em;
    border-top: 1px solid var(--line);
  }
  .advice li:first-child {
    border: 2px solid var(--accent-ink);
    border-radius: 10px;
    background: var(--card);
  }
  .advice li:nth-child(2) {
    border: 0;
  }
`;
