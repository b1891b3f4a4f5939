import { css, html, type TemplateResult } from 'lit';
import { cardOf } from '../../../games/catalogue.js';
import { cssVars } from '../../../ui/css-vars.js';
import { icon } from '../../../ui/widgets/icons.js';
import { number } from '../../../text/format.js';
import type { Milestone } from './milestones.js';

/** It is a picture, so its name goes beside it. Its size is `--medal`. */
export function medal({ game, sign }: Milestone, isEarned = true): TemplateResult {
  return html`<span
    class="medal ${isEarned ? '' : 'unearned'}"
    aria-hidden="true"
    ${cssVars({ enamel: game ? cardOf(game).accent : '#1d5e46' })}
    >${typeof sign === 'number' ? number(sign) : icon(sign)}</span
  >`;
}

export const medalStyles = css`
  .medal {
    flex: none;
    display: grid;
    place-items: center;
    box-sizing: border-box;
    width: var(--medal, 48px);
    height: var(--medal, 48px);
    border: calc(var(--medal, 48px) / 12) solid var(--gold);
    border-radius: 50%;
    font: 700 calc(var(--medal, 48px) * 0.38) / 1 var(--display);
    font-variant-numeric: lining-nums;
    color: var(--cream);
    background: radial-gradient(circle at 35% 25%, #ffffff40, #0000 60%) var(--enamel);
    box-shadow:
      0 0 0 1px #8a5f10,
      0 3px 0 #8a5f10;
  }
  .medal .icon {
    width: 74%;
    height: 74%;
    stroke-width: 1.9;
  }
  .medal.unearned {
    border: 2px dashed var(--line);
    color: var(--soft);
    background: none;
    box-shadow: none;
  }
`;
