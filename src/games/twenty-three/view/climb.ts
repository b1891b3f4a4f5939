import { css, html, unsafeCSS, type TemplateResult } from 'lit';
import { number } from '../../../text/format.js';
import { shortName } from '../../../text/seats.js';
import { cssVars } from '../../../ui/css-vars.js';
import { GOAL, isDuel, type TwentyThreeState } from '../logic/rules.js';

const STEPS = Array.from({ length: GOAL + 1 }, (_, step) => step);
const LABELS = STEPS.filter((step) => step % 5 === 0);
const PAWN = 'M12 1.500a5 5 0 0 0-3 9l-1 2h2c0 5-2 8-5.5 11v3h15v-3C16 20.5 14 17.5 14 12.500h2l-1-2a5 5 0 0 0-3-9z';

/** The corners of one step, in steps across and up. The top two are cut off, to look rounded. */
function cornersOf(step: number): [number, number][] {
  const [left, right, top] = [step + 0.08, step + 0.92, step + 1];
  const side = (x: number, inward: number): [number, number][] => [
    [x, 0],
    [x, top - 0.22],
    [x + inward, top],
  ];
  return [...side(left, 0.14), ...side(right, -0.14).reverse()];
}

const share = (steps: number): string => `${((100 * steps) / STEPS.length).toFixed(2)}%`;
/** One shape with a sheet of gold sliding behind it, so that a throw restyles one element and not every step. */
const OUTLINE = STEPS.flatMap(cornersOf).map(([x, y]) => `${share(x)} ${share(STEPS.length - y)}`);

/** A staircase to 23, with a pawn for each seat. The plates say the same in words. */
export function climb(state: TwentyThreeState): TemplateResult {
  const reached = state.totals[state.last?.seat ?? 0]!;
  return html`<div class="climb" aria-hidden="true">
    <div class="stairs"><i ${cssVars({ step: Math.min(reached, GOAL) })}></i></div>
    ${LABELS.map((step) => html`<u ${cssVars({ step })}>${number(step)}</u>`)}
    <b class="flag">${number(GOAL)}</b>
    ${state.totals.map(
      (total, seat) =>
        html`<span
          class="pawn seat-${seat} ${total > GOAL ? 'fallen' : total === GOAL ? 'home' : ''}"
          ${cssVars({ step: Math.min(total, GOAL + 1) })}
        >
          ${isDuel(state) ? html`<small>${shortName(state.seats, seat)}</small>` : ''}
          <svg viewBox="0 0 24 28"><path d=${PAWN} /></svg>
        </span>`,
    )}
  </div>`;
}

export const climbStyles = css`
  .climb {
    --tread: calc(86cqw / 24);
    --riser: calc((max(14cqh, 47cqh - 78px) + 5px) / 24);
    position: absolute;
    inset: auto 8cqw 22px 6cqw;
    height: calc(24 * var(--riser));
    direction: ltr;
    forced-color-adjust: none;
  }
  .stairs {
    height: 100%;
    background: #00000040;
    clip-path: polygon(${unsafeCSS(OUTLINE.join())});
  }
  .stairs i {
    display: block;
    height: 100%;
    background: var(--gold);
    translate: calc((var(--step) - 23) / 24 * 100%);
    transition: translate calc(var(--beat) * 0.4) calc(var(--beat) * 0.3) ease-in-out;
  }
  .climb u {
    position: absolute;
    top: 100%;
    left: calc((var(--step) + 0.5) / 24 * 100%);
    font:
      600 12px/18px system-ui,
      sans-serif;
    text-decoration: none;
    translate: -50%;
  }
  .flag {
    position: absolute;
    bottom: 100%;
    left: calc(100% - 2px);
    height: clamp(34px, 14cqmin, 76px);
    font: 700 clamp(12px, 5cqmin, 26px) / 1.5 var(--display);
    font-variant-numeric: lining-nums;
    padding: 0 0.35em;
    border-right: 2px solid var(--cream);
    color: #2b2118;
    background: linear-gradient(var(--cream) 1.5em, #0000 0);
    translate: -100%;
  }
  .pawn {
    position: absolute;
    bottom: calc(var(--riser) - 1px);
    left: calc(var(--tread) / 2);
    display: grid;
    justify-items: center;
    translate: calc(var(--step) * var(--tread) - 50%) calc(var(--step) * var(--riser) * -1);
    transition:
      translate calc(var(--beat) * 0.4) calc(var(--beat) * 0.3) ease-in-out,
      transform calc(var(--beat) * 0.28) calc(var(--beat) * 0.7) ease-in;
  }
  .pawn svg {
    width: clamp(20px, 8cqmin, 44px);
    fill: var(--cream);
    stroke: #2b2118;
    stroke-width: 1.2;
  }
  .pawn.seat-1 svg {
    fill: #2b2118;
    stroke: var(--cream);
  }
  .pawn small {
    padding-inline: 2px;
    border-radius: 4px;
    background: var(--felt);
    font-size: 11px;
    font-weight: 700;
  }
  .pawn.seat-1 small {
    margin-bottom: 13px;
  }
  .home svg {
    animation: leap calc(var(--beat) * 0.28) calc(var(--beat) * 0.7) ease-out;
  }
  @keyframes leap {
    50% {
      translate: 0 -70%;
      scale: 1.3;
    }
  }
  .pawn.fallen {
    transform: translate(1cqw, calc(var(--riser) * 25 + 3px)) rotate(80deg);
  }
  @media (forced-colors: active) {
    .climb {
      color: CanvasText;
    }
    .stairs {
      background: color-mix(in srgb, CanvasText 25%, Canvas);
    }
    .stairs i {
      background: Highlight;
    }
  }
`;
