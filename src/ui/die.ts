import { css, html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cssVars } from './css-vars.js';
import { PIPS } from './emblem.js';

function side(face: number): TemplateResult {
  return html`<span class="side"
    ><svg viewBox="0 0 100 100"><path d=${PIPS[face]!} /></svg
  ></span>`;
}

/** A die at rest. It is a picture: whatever holds it gives it a name. Its size is `--size`. */
export function die(face: number): TemplateResult {
  return html`<span class="die" aria-hidden="true"><span class="cube">${side(face)}</span></span>`;
}

const between = (low: number, high: number): number => low + Math.random() * (high - low);
const spin = (): string => `${between(300, 620) * (Math.random() < 0.5 ? -1 : 1)}deg`;

/** A die that tumbles in as a cube when first shown. Only its path is random; its face is given. */
export function thrownDie(face: number): unknown {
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
    return html`<span class="die thrown" aria-hidden="true" ${cssVars(path)}>
      <span class="cube">${[face, 7 - face, top, 7 - top, right, 7 - right].map(side)}<i></i><i></i><i></i></span>
    </span>`;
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
    font-size: var(--size, 1.75em);
    rotate: var(--tilt, 0deg);
    pointer-events: none;
    forced-color-adjust: none;
  }
  /* The die's thickness and its shadow on the table. */
  .die::before {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: 19%;
    background: var(--die);
    box-shadow:
      0 0.075em 0 color-mix(in srgb, var(--die) 66%, #3a2408),
      0.02em 0.14em 0.12em #0006;
  }
  .cube,
  .side,
  .side svg,
  .cube i {
    position: absolute;
    inset: 0;
  }
  .side {
    border-radius: 19%;
    background: linear-gradient(150deg, #ffffff50, #0000 45%, #3a24081f) var(--die);
    box-shadow:
      0 0.025em 0.03em #fffa inset,
      0 -0.03em 0.06em #3a240833 inset,
      0 0 0 0.5px #3a240844;
    backface-visibility: hidden;
  }
  .side path {
    stroke: var(--pip);
    stroke-width: 18;
    stroke-linecap: round;
  }
  .thrown {
    animation: bounce calc(var(--beat) * var(--time)) linear;
  }
  .thrown::before {
    animation: appear calc(var(--beat) * var(--time)) cubic-bezier(1, 0, 1, 0.2);
  }
  .thrown .cube {
    transform-style: preserve-3d;
    animation: tumble calc(var(--beat) * var(--time)) cubic-bezier(0.2, 0.5, 0.4, 1);
  }
  .thrown .side {
    transform: var(--turn,) translateZ(0.5em);
  }
  /* Three planes through the middle fill the gaps at the rounded corners. */
  .cube i {
    inset: 1%;
    background: color-mix(in srgb, var(--die) 84%, #3a2408);
    transform: var(--turn,);
    visibility: hidden;
    animation: solid calc(var(--beat) * var(--time) * 0.8);
  }
  .cube > :nth-child(2) {
    --turn: rotateY(180deg);
  }
  .cube > :is(:nth-child(3), :nth-child(7)) {
    --turn: rotateX(90deg);
  }
  .cube > :nth-child(4) {
    --turn: rotateX(-90deg);
  }
  .cube > :is(:nth-child(5), :nth-child(8)) {
    --turn: rotateY(90deg);
  }
  .cube > :nth-child(6) {
    --turn: rotateY(-90deg);
  }
  .dice-row {
    display: inline-flex;
    gap: calc(var(--size, 1.75em) * 0.16);
    vertical-align: middle;
  }
  @keyframes solid {
    from {
      visibility: visible;
    }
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
      scale: 1.3;
      opacity: 0;
    }
    12% {
      opacity: 1;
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
