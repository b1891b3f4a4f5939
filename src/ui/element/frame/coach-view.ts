import { css, html, type TemplateResult } from 'lit';
import { dialog } from '../../widgets/dialog.js';
import { FORWARD, icon } from '../../widgets/parts.js';
import { plural, type Figure } from '../../words/format.js';
import type { Advice, AdvisedPlay } from '../play/coach.js';

/** Without `ask` there is no advice to open yet. */
export function coachStrip(facts: Figure[], ask?: () => void): TemplateResult {
  return html`<div class="coach" role="group" aria-label="Coach’s figures">
    ${facts.map(({ label, value }) => html`<p><b>${value}</b> <span>${label}</span></p>`)}
    <button class="button" aria-disabled=${!ask} @click=${() => ask?.()}>Best play</button>
  </div>`;
}

const FIRST_PLAYS = 3;

function playRow(play: AdvisedPlay, isBest: boolean, choose?: (move: string) => void): TemplateResult {
  const { move, name, picture, label = name, worth, aside } = play;
  const words = html`<span class="play">
    <span class="unseen">${name}:</span>
    <span class="what" aria-hidden="true">${picture} ${label && html`<b>${label}</b>`}</span>
    <span class="worth"><b>${worth}</b> <small>${aside}</small></span>
    ${isBest ? html`<span class="top">Best</span>` : ''}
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
              <summary>${plural(folded.length, '# more play', '# more plays')}</summary>
              <ol start=${shown + 1}>
                ${folded}
              </ol>
            </details>`
          : ''
      }
    </div>
    <p class="soft">${intro} ${choose ? 'Tap a play to make it.' : ''}</p>`;
}

export function adviceDialog(advice: Advice, close: () => void, choose?: (move: string) => void): unknown {
  return dialog({ heading: 'Best play', body: adviceList(advice, choose), close, wide: true });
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
    right: 1em;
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
    text-align: left;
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
    text-align: right;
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
