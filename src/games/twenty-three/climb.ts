import { css, html, type TemplateResult } from 'lit';
import { shortName } from '../../core/seats.js';
import { cssVars } from '../../ui/css-vars.js';
import { GOAL, isDuel, type TwentyThreeState } from './logic/rules.js';

const STEPS = Array.from({ length: GOAL + 1 }, (_, step) => step);
const PAWN = 'M12 1.500a5 5 0 0 0-3 9l-1 2h2c0 5-2 8-5.5 11v3h15v-3C16 20.5 14 17.5 14 12.500h2l-1-2a5 5 0 0 0-3-9z';

/** A staircase to 23, with a pawn for each seat. The plates say the same in words. */
export function climb(state: TwentyThreeState): TemplateResult {
  const reached = state.totals[state.last?.seat ?? 0]!;
  return html`<div class="climb" aria-hidden="true">
    ${STEPS.map(
      (step) =>
        html`<i class=${step <= reached ? 'lit' : ''} ${cssVars({ step })}
          >${step % 5 === 0 ? html`<u>${step}</u>` : ''}</i
        >`,
    )}
    <b class="flag">${GOAL}</b>
    ${state.totals.map(
      (total, seat) =>
        html`<span
          class="pawn seat-${seat} ${total > GOAL ? 'fallen' : ''}"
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
    --riser: calc(max(14cqh, 47cqh - 78px) / 23);
    position: absolute;
    inset: auto 8cqw 22px 6cqw;
    display: flex;
    align-items: flex-end;
    forced-color-adjust: none;
  }
  .climb i {
    position: relative;
    flex: 1;
    height: calc(5px + var(--step) * var(--riser));
    margin: 0 0.3cqw;
    border-radius: 3px 3px 1px 1px;
    background: #00000040;
    box-shadow: 0 1px 0 #ffffff38 inset;
    transition: background-color calc(var(--beat) * 0.25) calc(var(--beat) * (0.3 + var(--step) * 0.015));
  }
  .climb .lit {
    background: var(--gold);
  }
  .climb u {
    position: absolute;
    top: 100%;
    left: 50%;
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
    bottom: 4px;
    left: calc(var(--tread) / 2);
    display: grid;
    justify-items: center;
    translate: calc(var(--step) * var(--tread) - 50%) calc(var(--step) * var(--riser) * -1);
    transition:
      translate calc(var(--beat) * 0.5) calc(var(--beat) * 0.35) ease-in-out,
      transform calc(var(--beat) * 0.4) calc(var(--beat) * 0.85) ease-in;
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
    font-size: 11px;
    font-weight: 700;
  }
  .pawn.seat-1 small {
    margin-bottom: 13px;
  }
  .pawn.fallen {
    transform: translate(1cqw, calc(var(--riser) * 24 + 8px)) rotate(80deg);
  }
  @media (forced-colors: active) {
    .climb {
      color: CanvasText;
    }
    .climb i {
      border: 1px solid;
    }
  }
`;
