import { css, html, type TemplateResult } from 'lit';
import { icon } from '../../../ui/widgets/icons.js';
import * as m from '../../../text/areas/ladder.js';
import { TOKENS } from '../../shell/players/token.js';
import { STAR_MISSES } from './other-words.js';
import { starMarks, type Table } from './tables.js';

/** Whether each is earned, or nothing while a review that may earn it is still to come. */
export type Stars = (boolean | undefined)[];

/** The first is for a win. The other two are for accuracy with no help, win or lose, or else for `fewestMisses`. */
export function starsFor(table: Table, hasWon: boolean, accuracy = 0, isPending = false, misses = Infinity): Stars {
  return [
    hasWon,
    ...starMarks(table).map(
      (mark, at) => accuracy >= mark || misses <= STAR_MISSES[at]! || (isPending ? undefined : false),
    ),
  ];
}

const DOTS = 'M5 13h.01M12 13h.01M19 13h.01';

export const star = (isEarned?: boolean): TemplateResult =>
  html`<span class="star ${isEarned ? 'earned' : isEarned === undefined ? 'pending' : ''}"
    >${icon(isEarned === undefined ? DOTS : TOKENS.star)}</span
  >`;

/** Each star, with what it is for. */
export function starList(table: Table, stars: Stars, isByMisses: boolean): TemplateResult {
  const aims = [
    m.aimWin(),
    ...starMarks(table).map((mark, at) =>
      isByMisses ? m.aimMisses({ most: STAR_MISSES[at]! }) : m.aimAccuracy({ mark }),
    ),
  ];
  const states = stars.map((each) =>
    each ? m.starEarned() : each === undefined ? m.starPending() : m.starNotEarned(),
  );
  return html`<ul class="aims" aria-label=${m.starsLabel()}>
    ${aims.map((aim, at) => html`<li>${star(stars[at])} ${aim} <span class="unseen">${states[at]}</span></li>`)}
  </ul>`;
}

export const starStyles = css`
  .star {
    display: inline-flex;
  }
  .star .icon {
    width: var(--star, 20px);
    height: var(--star, 20px);
    stroke-width: 1.5;
    opacity: 0.6;
  }
  .star.earned .icon {
    fill: #f7b91e;
    stroke: #5c3d06;
    opacity: 1;
  }
  .star.pending .icon {
    stroke-width: 4;
  }
  .aims {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.4em;
    font-size: min(0.85em, 3.9cqw);
  }
  .aims li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0 0.2em;
  }
  @media (forced-colors: active) {
    .star.earned .icon {
      fill: CanvasText;
    }
  }
`;
