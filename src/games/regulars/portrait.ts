/** The regulars' faces. Each is drawn on a 64 × 64 square, and all share the eyes and mouths of their expressions. */
import { css, html, svg, type TemplateResult } from 'lit';
import type { Level } from '../../core/record.js';

export type Expression = 'calm' | 'bust' | 'big' | 'close' | 'won' | 'lost';

/** A fill and a path. One that is `paired` is drawn on the left, and again in the mirror. `soft` has no outline. */
type Shape = [fill: string, path: string, style?: 'paired' | 'soft' | 'paired soft'];

interface Drawing {
  backdrop: string;
  shapes: Shape[];
  /** Where the left eye is, and its scale. */
  eye: [x: number, y: number, size: number];
  /** The height of the mouth. */
  mouth: number;
  /** What lies over the mouth. */
  nose: Shape[];
}

const [INK, CREAM, PINK, NONE] = ['#2b2118', '#fff8e7', '#f2a9a0', 'none'];

const oval = (x: number, y: number, wide: number, tall = wide): string =>
  `M${x - wide} ${y}a${wide} ${tall} 0 1 0 ${2 * wide} 0a${wide} ${tall} 0 1 0 ${-2 * wide} 0z`;

const SHOULDERS = 'M8 70c1-14 10-19 24-19s23 5 24 19z';
const snub = (y: number): string => `M28.5 ${y}q3.5-1.5 7 0-.5 4-3.5 4t-3.5-4z`;

const DRAWINGS: Record<Level, Drawing> = {
  timid: {
    backdrop: '#cfe3d2',
    shapes: [
      ['#5b86b5', SHOULDERS],
      ['#b9b2ac', oval(16, 20, 11), 'paired'],
      [PINK, oval(16.5, 20.5, 6.5), 'paired soft'],
      ['#c9c3bd', 'M32 21c11 0 17 8 17 17 0 10-10 17-17 17s-17-7-17-17c0-9 6-17 17-17z'],
      [CREAM, oval(32, 47, 8.5, 6.5), 'soft'],
      [NONE, 'M22 44l-12-2M22 47l-11 3', 'paired'],
    ],
    eye: [25, 35.5, 1],
    mouth: 48,
    nose: [['#e0766f', oval(32, 43, 2.8, 2.2)]],
  },
  reckless: {
    backdrop: '#f6dca0',
    shapes: [
      ['#b62b35', SHOULDERS],
      ['#c4935c', 'M24 28C15 19 14 5 19 3c6-1 11 11 11 23z', 'paired'],
      [PINK, 'M25 24c-5-5-7-13-5-17 4 2 6 10 6.5 17z', 'paired soft'],
      ['#d3a46c', 'M32 22c9 0 13 6 14 14 5 10-3 20-14 20S13 46 18 36c1-8 5-14 14-14z'],
      [CREAM, oval(32, 47.5, 9.5, 7), 'soft'],
      [NONE, 'M21 45l-9-1M21 48l-8 3', 'paired'],
    ],
    eye: [25.5, 35, 1],
    mouth: 47.5,
    nose: [['#e0766f', 'M29 41.5h6l-3 3.5z']],
  },
  dreamy: {
    backdrop: '#bfe0ee',
    shapes: [
      ['#6d4a9c', SHOULDERS],
      ['#fbe08a', 'M29 17c-5-3-5-8-2-9 2 1 4 4 4 6 0-4 3-8 6-7 1 3-1 8-3 10z'],
      ['#fbe08a', 'M32 15c12 0 18 9 18 19 3 12-6 21-18 21S11 46 14 34c0-10 6-19 18-19z'],
      ['#f6b48e', oval(18.5, 40, 3.2, 2.4), 'paired soft'],
      ['#f08a3b', 'M32 36c5 0 6 4 11 6 2 6-4 10-11 10s-13-4-11-10c5-2 6-6 11-6z'],
    ],
    eye: [24, 31, 1],
    mouth: 44.5,
    nose: [[NONE, 'M29.5 39.5v.5', 'paired']],
  },
  easy: {
    backdrop: '#f4cfc4',
    shapes: [
      ['#2f7d57', SHOULDERS],
      ['#f3e3c3', 'M32 13c11 0 16 8 16 19 3 13-4 23-16 23S13 45 16 32c0-11 5-19 16-19z'],
      ['#dba55e', oval(24, 30, 6.5, 8), 'soft'],
      ['#8a5426', 'M22 15C11 13 5 27 7 40c1 6 8 6 10 0 1-7 0-15 5-25z', 'paired'],
      [CREAM, oval(32, 45, 10, 8.5), 'soft'],
    ],
    eye: [25, 31, 1],
    mouth: 46.5,
    nose: [[INK, snub(38.5)]],
  },
  stubborn: {
    backdrop: '#d9d3ee',
    shapes: [
      ['#c98a1e', SHOULDERS],
      ['#57524f', oval(16, 19, 6), 'paired'],
      [CREAM, 'M32 14c12 0 19 9 21 24-4 9-13 17-21 17s-17-8-21-17c2-15 9-24 21-24z'],
      ['#57524f', 'M22 17l6-2c1 9 1 19-1 27-4 3-9 0-11-6 0-8 2-14 6-19z', 'paired soft'],
      [CREAM, oval(23.5, 33, 4.2), 'paired soft'],
    ],
    eye: [23.5, 33, 0.9],
    mouth: 48,
    nose: [[INK, snub(41)]],
  },
  chaser: {
    backdrop: '#c9e2c0',
    shapes: [
      ['#27508f', SHOULDERS],
      ['#e2732b', 'M14 30c-3-8-3-17 0-23 7 2 12 7 15 13z', 'paired'],
      ['#5a3018', 'M17 23c-1-4-1-8 0-11 3 1 5 4 7 7z', 'paired soft'],
      ['#ec8438', 'M32 17c11 0 17 7 19 16l5 6c-6 10-16 16-24 16S14 49 8 39l5-6c2-9 8-16 19-16z'],
      [CREAM, 'M9.5 39c8-2 17-1 22.5 4 5.5-5 14.5-6 22.5-4-6 9-15 15-22.5 15S15.5 48 9.5 39z', 'soft'],
    ],
    eye: [24, 33, 1],
    mouth: 48,
    nose: [[INK, snub(41)]],
  },
  steady: {
    backdrop: '#f3e0b8',
    shapes: [
      ['#8a5f2c', 'M0 66C0 40 12 29 32 29s32 11 32 37z'],
      ['#b98a45', 'M3 53l5-11 7 2v11l-7 5z', 'paired'],
      ['#e9cf8a', 'M16 68c0-11 6-17 16-17s16 6 16 17z'],
      ['#93bd6b', 'M32 14c11 0 15 8 15 17 4 11-2 21-15 21S13 42 17 31c0-9 4-17 15-17z'],
      ['#6f9c4c', oval(32, 18.5, 2.6, 1.6) + oval(25.5, 20.5, 1.7, 1.2) + oval(38.5, 20.5, 1.7, 1.2), 'soft'],
      ['#b9d795', oval(32, 44, 11, 6.5), 'soft'],
    ],
    eye: [25, 32, 1],
    mouth: 43,
    nose: [[NONE, 'M30.3 38v.5', 'paired']],
  },
  perfect: {
    backdrop: '#39406e',
    shapes: [
      ['#7a4a22', 'M8 70c0-15 6-24 24-24s24 9 24 24z'],
      ['#e9cf9a', oval(32, 64, 13, 12), 'soft'],
      [NONE, 'M25 58l2 2 2-2M35 58l2 2 2-2'],
      ['#9a6634', 'M12 10l11 6q9-3 18 0l11-6-1 13c6 16-1 30-19 30S7 39 13 23z'],
      [CREAM, 'M32 25c-7-8-19-3-19 8 0 10 9 17 19 17s19-7 19-17c0-11-12-16-19-8z', 'soft'],
      ['#f2c55c', oval(23, 33, 6.2), 'paired'],
    ],
    eye: [23, 33, 1.15],
    mouth: 44,
    nose: [['#f0a030', 'M28.7 38q3.3-3 6.6 0l-3.3 6z']],
  },
};

const OPEN_EYE: Shape[] = [
  [INK, oval(0, 0, 1.6, 2.1)],
  [CREAM, oval(-0.5, -0.9, 0.8), 'soft'],
];
const LAUGH: Shape[] = [
  ['#7c2420', 'M-4.5-.5h9q-.5 6-4.5 6t-4.5-6z'],
  [PINK, oval(0, 3.6, 2.3, 1.2), 'soft'],
];

/** The left eye with its brow, and the mouth, each around its own centre. */
const EXPRESSIONS: Record<Expression, { eye: Shape[]; mouth: Shape[] }> = {
  calm: { eye: OPEN_EYE, mouth: [[NONE, 'M-4 0q4 4 8 0']] },
  bust: { eye: [[NONE, 'M-2.5-2.5l4.5 2.5-4.5 2.5']], mouth: [[NONE, 'M-4.5 2q1.5-2 3 0t3 0 3 0']] },
  big: {
    eye: [['#ffd84a', 'M0-4.5l1.4 3.1 3.1 1.4-3.1 1.4L0 4.5l-1.4-3.1L-4.5 0l3.1-1.4z']],
    mouth: LAUGH,
  },
  close: {
    eye: [
      [CREAM, oval(0, 0, 3.1)],
      [INK, oval(0.3, 0.4, 0.8)],
      [NONE, 'M-3-5.5q2.5 0 5-2'],
    ],
    mouth: [['#7c2420', oval(0, 2, 1.7, 1.9)]],
  },
  won: { eye: [[NONE, 'M-3 1.2q3-5 6 0']], mouth: LAUGH },
  lost: { eye: [[NONE, 'M-3 0q3 3.5 6 0M-3-4q3 0 5-2']], mouth: [[NONE, 'M-2.5 1q2.5 1.8 5 0']] },
};

const paired = (left: unknown): unknown => svg`${left}<g transform="matrix(-1 0 0 1 64 0)">${left}</g>`;

function draw([fill, path, style]: Shape): unknown {
  const shape = svg`<path d=${path} fill=${fill} stroke=${style?.includes('soft') ? NONE : INK} />`;
  return style?.includes('paired') ? paired(shape) : shape;
}

/** It is a picture, so a name goes beside it. Its size is `--portrait`. */
export function portrait(level: Level, expression: Expression = 'calm'): TemplateResult {
  const [{ backdrop, shapes, eye, mouth, nose }, look] = [DRAWINGS[level], EXPRESSIONS[expression]];
  return html`<svg class="portrait" viewBox="0 0 64 64" aria-hidden="true" data-expression=${expression}>
    <rect width="64" height="64" fill=${backdrop} />
    ${shapes.map(draw)}
    ${paired(svg`<g transform="translate(${eye[0]} ${eye[1]}) scale(${eye[2]})">${look.eye.map(draw)}</g>`)}
    <g transform="translate(32 ${mouth})">${look.mouth.map(draw)}</g>
    ${nose.map(draw)}
  </svg>`;
}

export const portraitStyles = css`
  .portrait {
    flex: none;
    display: block;
    width: var(--portrait, 44px);
    height: var(--portrait, 44px);
    border-radius: 50%;
    stroke-width: 1.4;
    stroke-linecap: round;
    stroke-linejoin: round;
    box-shadow: 0 0 0 1.5px #b9892c;
    pointer-events: none;
    forced-color-adjust: none;
  }
`;
