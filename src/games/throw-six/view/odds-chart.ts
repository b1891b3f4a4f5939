import { css, html, type TemplateResult } from 'lit';
import * as m from '../../../text/areas/throw-six-menu.js';
import { number } from '../../../text/format.js';
import { cssVars } from '../../../ui/css-vars.js';
import { chanceOf, FACES_AND_WILD, hasWild, type Die } from '../logic/loaded.js';
import { WILD } from '../logic/scoring.js';
import { oddsOf } from '../text/dice-names.js';

/** A bar for each face. */
export function oddsChart(each: Die): TemplateResult {
  const faces = FACES_AND_WILD.filter((face) => face !== WILD || hasWild(each));
  return html`<span class="odds" role="img" aria-label=${oddsOf(each)} title=${oddsOf(each)}>
    ${faces.map((face) => html`<i ${cssVars({ share: chanceOf(each, face) })}>${face === WILD ? m.wildInitial() : number(face)}</i>`)}
  </span>`;
}

export const oddsChartStyles = css`
  .odds {
    flex: none;
    display: flex;
    gap: 2px;
    direction: ltr;
  }
  .odds i {
    width: 11px;
    padding-top: 22px;
    font: 10px/12px sans-serif;
    text-align: center;
    background: linear-gradient(0deg, var(--accent-ink) min(100%, var(--share) * 170%), var(--line) 0) top / 100% 22px
      no-repeat;
    color: var(--soft);
    forced-color-adjust: none;
  }
`;
