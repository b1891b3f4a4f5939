import { css, html, noChange, type TemplateResult } from 'lit';
import { directive, Directive, type ElementPart } from 'lit/directive.js';
import { cssVars } from '../css-vars.js';
import { PIPS } from './emblem.js';

/** That of a loaded die. */
export interface Look {
  /** To go inside a line. */
  name: string;
  /** What its owner calls it. */
  knownAs?: string;
  /** By face, from the wild: shapes to fill, on a 100 × 100 square. */
  faces: readonly string[];
  body: string;
  ink: string;
}

function side(face: number, look?: Look): TemplateResult {
  return html`<svg class="side" viewBox="0 0 100 100"><path d=${(look?.faces ?? PIPS)[face]!} /></svg>`;
}

/** A die at rest. It is a picture: whatever holds it gives it a name. Its size is `--size`. */
export function die(face: number, look?: Look): TemplateResult {
  return html`<span
    class="die"
    aria-hidden="true"
    ?data-loaded=${!!look}
    ${cssVars({ die: look?.body, pip: look?.ink })}
    >${side(face, look)}</span
  >`;
}

/** Face 0 is the wild. */
export const nameFace = (face: number): string => (face === 0 ? 'wild' : String(face));

/** The turn of the cube that brings each face, from 1, to the front. The styles set each side the other way. */
const FACING = ['x 0deg', 'x -90deg', 'y -90deg', 'y 90deg', 'x 90deg', 'y 180deg'];

const between = (low: number, high: number): number => low + Math.random() * (high - low);
const spin = (): string => `${between(300, 620) * (Math.random() < 0.5 ? -1 : 1)}deg`;

/** The same for every die, so that one frame lands them all. */
const TUMBLE_TIME = 620;

/** One element moves, by transforms alone, so that the tumble runs off the main thread. */
function roll(cube: Element): Animation[] {
  const [from, haste] = [between(-90, 90), between(0.25, 0.6)];
  const bounce = {
    offset: [0, 0.12, 0.45, 0.65, 1],
    translate: [`${from}% 130%`, `${from * 0.8}% 93%`, `${from * 0.2}% -8%`, '0 -14%', '0 0'],
    scale: [0.5, 1.2, 0.92, 1.07, 1].map((size) => `${size} ${size} ${size}`),
  };
  const turn = { transform: [`rotateX(${spin()}) rotateY(${spin()})`, 'rotateX(0) rotateY(0)'] };
  return [
    cube.animate(bounce, { duration: TUMBLE_TIME, easing: `cubic-bezier(.33,${haste},.66,${haste + 0.4})` }),
    cube.animate(turn, { duration: TUMBLE_TIME, easing: 'cubic-bezier(.2,.5,.4,1)' }),
  ];
}

class Tumble extends Directive {
  #throw: unknown;
  #rolling: Animation[] = [];

  render(_throw: unknown, _face: number, _still: boolean, _look?: Look): symbol {
    return noChange;
  }

  override update({ element }: ElementPart, [thrown, face, still, look]: [unknown, number, boolean, Look?]): symbol {
    if (thrown === this.#throw) return noChange;
    this.#throw = thrown;
    const [whole, cube] = [element, element.lastElementChild] as [HTMLElement, HTMLElement];
    whole.style.setProperty('--die', look?.body ?? '');
    whole.style.setProperty('--pip', look?.ink ?? '');
    whole.style.rotate = `${between(-7, 7)}deg`;
    cube.style.rotate = FACING[(face || 1) - 1]!;
    for (const animation of this.#rolling) animation.cancel();
    if (whole.classList.toggle('thrown', !!thrown && !still)) {
      this.#rolling = roll(cube);
      this.#rolling[0]!.onfinish = () => thrown === this.#throw && whole.classList.remove('thrown');
    }
    return noChange;
  }
}
const tumble = directive(Tumble);

/**
 * A die that is built once, and tumbles in as a cube whenever `thrown` is something new, unless `still`. Only its path
 * is random; its face is given. Once it has landed it is flat again, and costs the browser no layers.
 */
export function thrownDie(thrown: unknown, face: number, still: boolean, look?: Look): TemplateResult {
  // A wild lands in the place of the 1.
  const sides = FACING.map((_, at) => side(at === 0 && face === 0 ? 0 : at + 1, look));
  return html`<span class="die" aria-hidden="true" ?data-loaded=${!!look} ${tumble(thrown, face, still, look)}
    >${side(face, look)}<span class="cube">${sides}</span></span
  >`;
}

/** Sets the dice moving as the finger lifts. What they will show is not yet saved, so they keep their old faces. */
export function rattle(root: ParentNode): void {
  root.querySelector('.throw')?.animate({ transform: ['none', 'translateY(10px) rotate(3deg)', 'none'] }, 180);
}

/** A row of small dice, for help and results. */
export function diceRow(faces: readonly number[], looks: readonly (Look | undefined)[] = []): TemplateResult {
  return html`<span class="dice-row" role="img" aria-label=${faces.map(nameFace).join(', ')}
    >${faces.map((face, at) => die(face, looks[at]))}</span
  >`;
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
    pointer-events: none;
    forced-color-adjust: none;
  }
  .die[data-loaded] {
    fill: var(--pip);
    fill-rule: evenodd;
    stroke: none;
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
  .die:not(.thrown) > .cube,
  .thrown > .side {
    display: none;
  }
  .cube {
    transform-style: preserve-3d;
  }
  /* Squarer than at rest, or the table would show through the corners. No blur: it is slow to draw, and lost in the spin. */
  .cube .side {
    border-radius: 11%;
    box-shadow: 0 0 0 0.5px #3a240844;
    transform: translateZ(0.5em);
    backface-visibility: hidden;
  }
  .side:nth-child(2) {
    rotate: x 90deg;
  }
  .side:nth-child(3) {
    rotate: y 90deg;
  }
  .side:nth-child(4) {
    rotate: y -90deg;
  }
  .side:nth-child(5) {
    rotate: x -90deg;
  }
  .side:nth-child(6) {
    rotate: y 180deg;
  }
  .dice-row {
    display: inline-flex;
    gap: calc(var(--size, 1.75em) * 0.16);
    vertical-align: middle;
  }
`;
