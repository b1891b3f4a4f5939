import { css, html, type TemplateResult } from 'lit';
import type { Player } from '../../../storage/players/player.js';
import { cssVars } from '../../../ui/css-vars.js';
import { icon } from '../../../ui/widgets/icons.js';

export const TOKENS = {
  star: 'M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
  moon: 'M13 3a9 9 0 1 0 8 11.5A7.5 7.5 0 0 1 13 3z',
  crown: 'M5 18L3 7l5 4 4-7 4 7 5-4-2 11z',
  heart: 'M12 21C4 15 3 12 3 9.5a4.5 4.5 0 0 1 9-1 4.5 4.5 0 0 1 9 1c0 2.5-1 5.5-9 11.5z',
  boat: 'M3 16h18l-3 5H6zM12 16V2l7 11H6l6-8',
  cat: 'M4 4l5 3h6l5-3v10a8 6.5 0 0 1-16 0zM9 12v1M15 12v1M11 16h2',
  fish: 'M2 12q7-9 15-1.5L22 7v10l-5-3.5Q9 21 2 12zM7 11h.01',
  leaf: 'M6 18C4 9 10 4 20 4c0 10-5 16-14 14zM4 20L14 10',
  hat: 'M7 17L6 5h12l-1 12zM2 16q10 6 20 0M7 13h10',
  key: 'M8 11a4.5 4.5 0 1 0 .01 0M11.5 12.5L20 4M16 8l3 3M19 5l2 2',
  rocket: 'M12 2q6 5 3.5 15h-7Q6 7 12 2zM8 13l-4 6 4.5-2M16 13l4 6-4.5-2M12 9h.01M12 20v2',
  bell: 'M5 17q2-2 2-7a5 5 0 0 1 10 0q0 5 2 7zM10 20h4M12 3v2',
};

/** Each is dark enough for cream on it. */
const COLOURS = ['#a8401f', '#1f5f8b', '#7a3b8f', '#a82f55', '#166a68', '#80580f', '#3d4fa1', '#3a6b25'];

/** A player's counter: their drawn token, or else a letter. It is a picture, so their name goes beside it. */
export function token({
  id,
  initials,
  name,
  token,
}: Pick<Player, 'id' | 'initials' | 'name' | 'token'>): TemplateResult {
  const drawn = Object.keys(TOKENS).indexOf(token);
  const number = drawn < 0 ? [...id].reduce((sum, sign) => sum + sign.codePointAt(0)!, 0) : drawn;
  return html`<span
    class="token"
    aria-hidden="true"
    data-letter=${drawn < 0 ? ([...(name || initials)][0] ?? '?') : ''}
    ${cssVars({ colour: COLOURS[number % COLOURS.length] })}
    >${drawn < 0 ? '' : icon(Object.values(TOKENS)[drawn]!)}</span
  >`;
}

export const tokenStyles = css`
  .token {
    flex: none;
    display: inline-grid;
    place-items: center;
    width: 2em;
    height: 2em;
    border-radius: 50%;
    font: 700 calc(var(--token, 32px) / 2) / 1 var(--display);
    vertical-align: middle;
    color: var(--cream);
    background: radial-gradient(circle at 35% 25%, #ffffff30, #0000 60%) var(--colour);
    box-shadow:
      0 0 0 0.09em #fff8e755 inset,
      0 0.12em 0 color-mix(in srgb, var(--colour) 55%, #000);
    forced-color-adjust: none;
  }
  .token:not([data-letter=''])::before {
    content: attr(data-letter);
    text-transform: uppercase;
  }
  .token .icon {
    width: 1.3em;
    height: 1.3em;
    fill: #fff8e730;
    stroke-width: 1.8;
  }
`;
