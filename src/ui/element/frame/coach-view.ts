import { css, html, type TemplateResult } from 'lit';
import { dialog } from '../../widgets/dialog.js';
import { FORWARD, icon } from '../../widgets/parts.js';
import type { Figure } from '../../words/format.js';
import type { Advice } from '../play/coach.js';

/** Without `ask` there is no advice to open yet. */
export function coachStrip(facts: Figure[], ask?: () => void): TemplateResult {
  return html`<div class="coach" role="group" aria-label="Coach’s figures">
    ${facts.map(({ label, value }) => html`<p><b>${value}</b> <span>${label}</span></p>`)}
    <button class="button" aria-disabled=${!ask} @click=${() => ask?.()}>Best play</button>
  </div>`;
}

/** With `choose`, each play is a button that makes it. */
export function adviceList({ intro, plays }: Advice, choose?: (move: string) => void): TemplateResult {
  const row = ({ move, name, note }: Advice['plays'][number]): TemplateResult => {
    const words = html`<span class="play"><b>${name}</b> <span>${note}</span></span>`;
    return html`<li>
      ${choose ? html`<button @click=${() => choose(move)}>${words}${icon(FORWARD)}</button>` : words}
    </li>`;
  };
  return html`<p>${intro} ${choose && plays.length > 0 ? 'Tap a play to make it.' : ''}</p>
    <ol class="advice">
      ${plays.map(row)}
    </ol>`;
}

export function adviceDialog(advice: Advice, close: () => void, choose?: (move: string) => void): unknown {
  return dialog({ heading: 'Best play', body: adviceList(advice, choose), close, wide: true });
}

export const adviceStyles = css`
  .advice li {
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

  .advice button {
    display: flex;
    align-items: center;
    width: 100%;
    min-height: 44px;
    text-align: left;
  }

  .advice .play {
    flex: 1;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 1em;
    padding: 0.55em 0.7em;
  }
`;

export const coachStyles = css`
  ${adviceStyles}

  .stage:has(.coach) {
    --coach-height: 3.4em;
  }

  .coach {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.7em;
    padding: 0 0 3px 0.6em;
    border-left: 4px solid var(--accent-ink);
    font-size: 0.875em;
  }

  .coach p {
    flex: 1 1 4em;
    display: grid;
    line-height: 1.1;
  }

  .coach b {
    font-size: 1.2em;
  }

  .coach span {
    font-size: 0.85em;
    color: var(--soft);
  }

  .coach .button {
    margin-left: auto;
    padding-inline: 0.7em;
  }
`;
