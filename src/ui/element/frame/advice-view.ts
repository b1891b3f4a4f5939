import { css, html, type TemplateResult } from 'lit';
import { dialog } from '../../widgets/dialog.js';
import { FORWARD, icon } from '../../widgets/icons.js';

import type { Advice, AdvisedPlay } from '../play/coach.js';
import * as m from '../../../text/areas/advice.js';

const FIRST_PLAYS = 3;

function playRow(play: AdvisedPlay, isBest: boolean, choose?: (move: string) => void): TemplateResult {
  const { move, name, picture, label = name, worth, aside } = play;
  const words = html`<span class="play">
    <span class="unseen">${name}:</span>
    <span class="what" aria-hidden="true">${picture} ${label && html`<b>${label}</b>`}</span>
    <span class="worth"><b>${worth}</b> <small>${aside}</small></span>
    ${isBest ? html`<span class="top">${m.bestBadge()}</span>` : ''}
  </span>`;
  return html`<li>
    ${choose ? html`<button @click=${() => choose(move)}>${words}${icon(FORWARD)}</button>` : words}
  </li>`;
}

/** The best few plays, with the rest folded. With `choose`, each is a button that makes it. */
export function adviceList(
  { intro, plays }: Advice,
  choose?: (move: string) => void,
  shown = FIRST_PLAYS,
): TemplateResult {
  if (plays.length === 0) return html`<p>${intro}</p>`;
  const rows = plays.map((play, at) => playRow(play, at === 0, choose));
  // A fold takes as much room as the one row that it would hide.
  const folded = rows.length > shown + 1 ? rows.splice(shown) : [];
  return html`<div class="advice">
      <ol>
        ${rows}
      </ol>
      ${
        folded.length > 0
          ? html`<details>
              <summary>${m.morePlays({ count: folded.length })}</summary>
              <ol start=${shown + 1}>
                ${folded}
              </ol>
            </details>`
          : ''
      }
    </div>
    <p class="soft">${intro} ${choose ? m.tapToPlay() : ''}</p>`;
}

export function adviceDialog(advice: Advice, close: () => void, choose?: (move: string) => void): unknown {
  return dialog({ heading: m.heading(), body: adviceList(advice, choose), close, wide: true });
}

export const adviceStyles = css`
  .advice li {
    position: relative;
    border: 2px solid transparent;
    border-bottom: 1px solid var(--line);
  }

  .advice li:has(.top) {
    margin-top: 0.4em;
    border: 2px solid var(--accent-ink);
    border-radius: 12px;
    background: var(--card);
  }

  .advice .top {
    position: absolute;
    top: -0.9em;
    inset-inline-end: 1em;
    padding: 0 0.6em;
    border-radius: 1em;
    font-size: 0.75em;
    font-weight: 700;
    color: #fff;
    background: var(--accent);
  }

  .advice button {
    display: flex;
    align-items: center;
    width: 100%;
    text-align: start;
  }

  .advice .play {
    --size: clamp(18px, 12cqw - 20px, 30px);
    flex: 1;
    display: grid;
    grid-template-columns: auto auto;
    align-items: center;
    gap: 0.4em;
    min-height: 3.4em;
    padding: 0.5em 0.4em;
  }

  .advice .what {
    display: grid;
    gap: 0.3em;
  }

  .advice .worth {
    display: grid;
    font-size: 0.9em;
    text-align: end;
  }

  .advice small {
    color: var(--soft);
  }

  .advice summary {
    padding: 12px 0.6em;
    font-weight: 600;
    cursor: pointer;
  }
`;
