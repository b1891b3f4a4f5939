import { css, html, noChange, type TemplateResult } from 'lit';
import { directive, Directive, type ElementPart } from 'lit/directive.js';
import { cssVars } from '../css-vars.js';
import { inRow, number } from '../../text/format.js';
import * as m from '../../text/areas/table.js';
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
export const nameFace = (face: number): string => (face === 0 ? m.wildFace() : number(face));

const between = (low: number, high: number): number => low + Math.random() * (high - low);

/** The same for every die, so that one frame lands them all. */
const TUMBLE_TIME = 480;
/** How far through its tumble a die is each time that it goes over an edge. */
const EDGES = [0.16, 0.38, 0.66];
/** Between those, it shows a whole face. */
const KEYFRAMES = [0, 0.27, 0.52, 0.84, 1, ...EDGES].sort((a, b) => a - b);

/**
 * A flat die that spins, and narrows as it goes over each edge, where another face takes its place. Transforms and
 * opacity alone change, so it runs off the main thread, and it costs two layers where a cube would cost six.
 */
function roll(whole: Element): Animation[] {
  const [from, spin] = [between(-60, 60), between(200, 400) * (Math.random() < 0.5 ? -1 : 1)];
  const frames = KEYFRAMES.map((offset) => {
    const [left, size] = [(1 - offset) ** 2, offset === 0 ? 0.6 : 1.25 - offset / 4];
    const height = EDGES.includes(offset) ? 0.62 : 1;
    const place = `translate(${from * left}%,${190 * left - 60 * (1 - offset)}%)`;
    return { offset, transform: `${place} rotate(${spin * left}deg) scale(${size},${size * height})` };
  });
  return [
    whole.animate(frames, TUMBLE_TIME),
    whole.lastElementChild!.animate(
      { offset: [0, ...EDGES, 1], opacity: [1, 0, 1, 0, 0], easing: 'step-end' },
      TUMBLE_TIME,
    ),
  ];
}

/** How a thrown die looks and behaves, where that is not as usual. */
export interface Manner {
  look?: Look;
  /** Once landed it hops, after this many others have. */
  hop?: number;
}

class Tumble extends Directive {
  #throw: unknown;
  #moving: Animation[] = [];

  render(_throw: unknown, _still: boolean, _manner: Manner): symbol {
    return noChange;
  }

  override update({ element }: ElementPart, [thrown, still, { look, hop }]: [unknown, boolean, Manner]): symbol {
    if (thrown === this.#throw) return noChange;
    this.#throw = thrown;
    const whole = element as HTMLElement;
    whole.style.setProperty('--die', look?.body ?? '');
    whole.style.setProperty('--pip', look?.ink ?? '');
    whole.style.rotate = `${between(-7, 7)}deg`;
    for (const animation of this.#moving) animation.cancel();
    if (!whole.classList.toggle('thrown', !!thrown && !still)) return noChange;
    this.#moving = roll(whole);
    this.#moving[0]!.onfinish = () => thrown === this.#throw && whole.classList.remove('thrown');
    if (hop !== undefined) {
      const timing = { duration: 260, delay: TUMBLE_TIME + 45 * hop, easing: 'ease-out' };
      this.#moving.push(whole.animate({ translate: ['0 0', '0 -30%', '0 0'], scale: [1, 1.16, 1] }, timing));
    }
    return noChange;
  }
}
const tumble = directive(Tumble);

/**
 * A die that is built once, and tumbles in whenever `thrown` is something new, unless `still`. Only its path is
 * random; its face is given. Once it has landed it costs the browser no layers.
 */
export function thrownDie(thrown: unknown, face: number, still: boolean, manner: Manner): TemplateResult {
  const { look } = manner;
  return html`<span class="die" aria-hidden="true" ?data-loaded=${!!look} ${tumble(thrown, still, manner)}
    >${side(face, look)}<span class="passing">${side(((face + 2) % 6) + 1, look)}</span></span
  >`;
}

/** Sets the dice moving as the finger lifts. What they will show is not yet saved, so they keep their old faces. */
export function rattle(root: ParentNode): void {
  root.querySelector('.throw')?.animate({ transform: ['none', 'translateY(10px) rotate(3deg)', 'none'] }, 180);
}

/** A row of small dice, for help and results. */
export function diceRow(faces: readonly number[], looks: readonly (Look | undefined)[] = []): TemplateResult {
  return html`<span class="dice-row" role="img" aria-label=${inRow(faces.map(nameFace))}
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
    /* Its thickness, and its shadow on the table. */
    background: var(--die);
    box-shadow:
      0 0.075em 0 color-mix(in srgb, var(--die) 66%, #3a2408),
      0.02em 0.14em 0.12em #0006;
  }
  .die[data-loaded] {
    fill: var(--pip);
    fill-rule: evenodd;
    stroke: none;
  }
  .passing,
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
  /* The face that shows only while it tumbles. */
  .die:not(.thrown) > .passing {
    display: none;
  }
  .dice-row {
    direction: ltr;
    display: inline-flex;
    gap: calc(var(--size, 1.75em) * 0.16);
    vertical-align: middle;
  }
`;
