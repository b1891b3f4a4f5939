import { css, html, type TemplateResult } from 'lit';
import type { Run, Step } from '../../../games/hangman/lessons/saved.js';
import { standingsOf } from '../../../games/hangman/lessons/teams.js';
import * as m from '../../../text/areas/lesson.js';
import { number } from '../../../text/format.js';
import { named } from '../../../text/names.js';

/** Each team's score, with the teacher's buttons to correct it. */
export function teamScores(run: Run, take: (step: Step) => void): TemplateResult {
  const [teams, { scores, turn }] = [run.teams!.map(named), standingsOf(run)];
  const correct = (at: number, by: number): void => take(['correct', at, by]);
  const isUp = (at: number): boolean => (run.endedAt === undefined ? at === turn : scores[at] === Math.max(...scores));
  return html`<ul class="teams" aria-label=${m.teamScoresLabel()}>
      ${teams.map(
        (name, at) =>
          html`<li class=${isUp(at) ? 'up' : ''}>
            <bdi>${name}</bdi>
            <button class="tool" data-repeats aria-label=${m.takePoint({ team: name })} @click=${() => correct(at, -1)}>
              −
            </button>
            <b>${number(scores[at]!)}</b>
            <button class="tool" data-repeats aria-label=${m.givePoint({ team: name })} @click=${() => correct(at, 1)}>
              +
            </button>
          </li>`,
      )}
    </ul>
    ${
      run.endedAt === undefined
        ? html`<p class="turn">
            <b aria-live="polite">${m.teamToGuess({ team: teams[turn]! })}</b> <span>${m.teamScoring()}</span>
          </p>`
        : ''
    }`;
}

export const teamStyles = css`
  .teams {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.6em, 1fr));
    gap: 0.3em;
    font-size: clamp(1em, min(3.4cqh, 2.2cqw), 2.4em);
  }
  .teams li {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    border: 2px solid var(--line);
    border-radius: 12px;
    text-align: center;
    background: var(--card);
    contain: content;
  }
  .teams bdi {
    grid-column: 1 / -1;
    padding: 0.1em 0.3em 0;
    overflow: hidden;
    font-weight: 600;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .teams b {
    font: 700 1.4em/1.1 var(--display);
    font-variant-numeric: lining-nums;
  }
  .teams .tool {
    min-width: max(28px, 1.5em);
    min-height: max(28px, 1.5em);
  }
  .teams .up {
    border-color: var(--accent-ink);
    color: #fff;
    background: var(--accent);
  }
  .teams .up bdi::before {
    content: '▶' / '';
    display: inline-block;
    margin-inline-end: 0.25em;
    scale: var(--onward) 1;
  }
  .turn {
    margin-top: 0.2em;
    font-size: clamp(0.8em, min(2.6cqh, 1.8cqw), 1.8em);
    text-align: center;
  }
  /* On a small phone the rule's second line would push the keys off. The screen before states it. */
  @media (max-width: 30em) and (max-height: 38em) {
    .turn span {
      display: none;
    }
  }
`;
