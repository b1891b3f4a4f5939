import { css, html, type TemplateResult } from 'lit';
import * as m from '../../../text/areas/table.js';
import type { Figure } from '../../../text/format.js';

/** Without `ask` there is no advice to open yet. */
export function coachStrip(facts: Figure[], ask?: () => void): TemplateResult {
  return html`<div class="coach" role="group" aria-label=${m.coachFigures()}>
    ${facts.map(({ label, value }) => html`<p><b>${value}</b> <span>${label}</span></p>`)}
    <button class="button" aria-disabled=${!ask} @click=${() => ask?.()}>${m.bestPlayButton()}</button>
  </div>`;
}

export const coachStyles = css`
  .stage:has(.coach) {
    --coach-height: 3.4em;
  }

  .coach {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.7em;
    padding-bottom: 3px;
    padding-inline-start: 0.6em;
    border-inline-start: 4px solid var(--accent-ink);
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
    margin-inline-start: auto;
    padding-inline: 0.7em;
  }
`;
