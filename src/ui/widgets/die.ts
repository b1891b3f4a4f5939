import { css, html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cssVars } from '../css-vars.js';
import { PIPS } from './emblem.js';
import { keyed } from '../keyed.js';

function side(face: number): TemplateResult {
  return html`<svg class="side" viewBox="0 0 100 100"><path d=${PIPS[face]!} /></svg>`;
}

/** A die at rest. It is a picture: whatever holds it gives it a name. Its size is `--size`. */
export function die(face: number): TemplateResult {
  return html`<span class="die" aria-hidden="true">${side(face)}</span>`;
}

const between = (low: number, high: number): number => low + Math.random() * (high - low);
const spin = (): string => `${between(300, 620) * (Math.random() < 0.5 ? -1 : 1)}deg`;

/** Once it has landed a die is flat again, and costs the browser no layers. */
function land({ currentTarget }: Event): void {
  const landed = currentTarget as Element;
  landed.classList.remove('thrown');
  landed.replaceChildren(landed.querySelector('.side')!);
}

/** A die that tumbles in as a cube when first shown, unless `still`. Only its path is random; its face is given. */
export function thrownDie(face: number, still: boolean): unknown {
  return guard([face], () => {
    // Opposite faces add up to seven.
    const [top, right] = [1, 2, 3].filter((other) => other !== face && other !== 7 - face) as [number, number];
    const path = {
      'spin-x': spin(),
      'spin-y': spin(),
      'from-x': `${between(-90, 90)}%`,
      tilt: `${between(-7, 7)}deg`,
      time: between(0.5, 0.72),
    };
    const cube = html`<span class="cube">${[face, 7 - face, top, 7 - top, right, 7 - right].map(side)}</span>`;
    const whole = html`<span
      class="die ${still ? '' : 'thrown'}"
      aria-hidden="true"
      ${cssVars(path)}
      @animationend=${land}
      >${still ? side(face) : cube}</span
    >`;
    // Landing takes the template apart, so another face needs a new one.
    return keyed(face, whole);
  });
}

/** A row of small dice, for help and results. */
export function diceRow(faces: readonly number[]): TemplateResult {
  return html`<span class="dice-row" role="img" aria-label=${faces.join(', ')}>${faces.map(die)}</span>`;
}

export const dieStyles = css`
  .die {
    display: inline-block;
    position: relative;
    flex: none;
    width: 1em;
    height: 1em;
    border-radius: 19%;
    font-size: var(--size, 1.75em);
    stroke: var(--pip);
    stroke-width: 18;
    stroke-linecap: round;
    rotate: var(--tilt, 0deg);
    pointer-events: none;
    forced-color-adjust: none;
  }
  /* The die's thickness and its shadow on the table. */
  .die:not(.thrown) {
    background: var(--die);
    box-shadow:
      0 0.075em 0 color-mix(in srgb, var(--die) 66%, #3a2408),
      0.02em 0.14em 0.12em #0006;
  }
  .cube,
  .side {
    position: absolute;
    inset: 0;
  }
  .side {
    border-radius: 19%;
    background: linear-gradient(150deg, #ffffff50, #0000 45%, #3a24081f);
    background-color: var(--die);
    box-shadow:
      0 0.025em 0.03em #fffa inset,
      0 -0.03em 0.06em #3a240833 inset,
      0 0 0 0.5px #3a240844;
  }
  /* One element moves, by transforms alone, so that the tumble runs off the main thread. */
  .cube {
    transform-style: preserve-3d;
    animation:
      bounce linear,
      tumble cubic-bezier(0.2, 0.5, 0.4, 1);
    animation-duration: calc(var(--beat) * var(--time));
  }
  /* Squarer than at rest, or the table would show through the corners. */
  .cube .side {
    border-radius: 11%;
    transform: var(--turn,) translateZ(0.5em);
    backface-visibility: hidden;
  }
  .side:nth-child(2) {
    --turn: rotateY(180deg);
  }
  .side:nth-child(3) {
    --turn: rotateX(90deg);
  }
  .side:nth-child(4) {
    --turn: rotateX(-90deg);
  }
  .side:nth-child(5) {
    --turn: rotateY(90deg);
  }
  .side:nth-child(6) {
    --turn: rotateY(-90deg);
  }
  .dice-row {
    display: inline-flex;
    gap: calc(var(--size, 1.75em) * 0.16);
    vertical-align: middle;
  }
  @keyframes tumble {
    from {
      transform: rotateX(var(--spin-x)) rotateY(var(--spin-y));
    }
    to {
      transform: rotateX(0) rotateY(0);
    }
  }
  @keyframes bounce {
    from {
      translate: var(--from-x) 130%;
      scale: 0.5;
    }
    12% {
      scale: 1.2;
    }
    45% {
      translate: calc(var(--from-x) * 0.2) -8%;
      scale: 0.92;
    }
    65% {
      translate: 0 -14%;
      scale: 1.07;
    }
  }
`;
