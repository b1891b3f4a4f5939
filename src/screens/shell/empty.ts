import { css, html, type TemplateResult } from 'lit';
import { cardOf } from '../../games/catalogue.js';
import { clothOf } from './backdrop.js';

/** A page with nothing on it yet: a game's drawing, one sentence and the first step. */
export function emptyPage(game: string, sentence: string, firstStep: unknown = ''): TemplateResult {
  return html`<div class="empty">
    <div class="backdrop" ${clothOf(game)}>${cardOf(game).emblem}</div>
    <p>${sentence}</p>
    ${firstStep}
  </div>`;
}

export const emptyStyles = css`
  .empty {
    display: grid;
    justify-items: center;
    gap: 0.9em;
    width: min(100%, 24em);
    margin: clamp(0px, 12cqh - 60px, 3em) auto 0;
    text-align: center;
  }
  .empty > .backdrop {
    display: grid;
    width: clamp(120px, 24cqh, 220px);
    padding: 0.9em;
    border-radius: 22px;
    rotate: -3deg;
    box-shadow:
      0 3px 0 #0006,
      0 8px 18px #0003;
  }
  .empty > p {
    font: 1.1em/1.35 var(--display);
  }
  .empty > .button {
    min-width: 12em;
  }
`;
