import { css, html, type TemplateResult } from 'lit';
import type { Grade, Note } from '../../../games/grades.js';
import * as m from '../../../text/areas/review.js';
import { worded } from '../../../text/messages.js';

const GRADE_NAMES: Record<Grade, string> = worded({
  best: m.gradeBest,
  good: m.gradeGood,
  hit: m.gradeLuckyHit,
  slip: m.gradeSlip,
  mistake: m.gradeMistake,
  blunder: m.gradeBlunder,
  ungraded: m.gradeNone,
});

/** The inside of a `.note`. It says as much as the note has. */
export function noteView({ grade, played, better, why }: Note): TemplateResult {
  return html`<b class="grade ${grade}">${GRADE_NAMES[grade]}</b>
    <span>${played} ${better && html`<em>${better}</em>`} ${why && html`<span class="why">${why}</span>`}</span>`;
}

/** For notes, and for the game that they are about. */
export const noteStyles = css`
  .viewer {
    margin: 0 -8px;
  }

  .viewer > * {
    --parlour-safe-area: 0px;
    height: clamp(24.5rem, 100cqh - 22rem, 32rem);
  }

  .note {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.2em 0.6em;
    width: 100%;
    min-height: 44px;
    padding: 0.55em 0.6em;
    border: 2px solid transparent;
    border-radius: 10px;
    font-size: 0.9em;
    text-align: start;
  }

  .note > span {
    flex: 1 1 9em;
  }

  .note em,
  .why {
    display: block;
  }

  .note em {
    font-style: normal;
    font-weight: 600;
  }

  .note[aria-current='true'],
  .now .note {
    border-color: var(--accent-ink);
    background: var(--card);
  }

  .now {
    scroll-margin: 8px;
  }

  .grade {
    min-width: 5em;
    padding: 0.1em 0.4em;
    border: 1px solid transparent;
    border-radius: 6px;
    font-size: 0.85em;
    text-align: center;
    color: #fff;
    background: #5a5048;
  }

  .best {
    background: #146c34;
  }

  .good,
  .hit {
    background: #1b5a7a;
  }

  .slip {
    background: #85600d;
  }

  .mistake {
    background: #a84a10;
  }

  .blunder {
    background: #a8261b;
  }
`;
