import { svg, type SVGTemplateResult } from 'lit';

const CENTRE = 'M50 50h0';
const TWO = 'M27 73h0M73 27h0';
const FOUR = `${TWO}M27 27h0M73 73h0`;
/** By face: zero-length strokes with round caps, on a 100 × 100 square. A wild is a cross. */
export const PIPS = [
  'M27 27l46 46M73 27L27 73',
  CENTRE,
  TWO,
  TWO + CENTRE,
  FOUR,
  FOUR + CENTRE,
  `${FOUR}M27 50h0M73 50h0`,
];

/** A die inside an SVG picture, centred on x and y. */
export function drawnDie(face: number, x: number, y: number, size: number, tilt: number): SVGTemplateResult {
  return svg`<g transform="translate(${x} ${y}) rotate(${tilt}) scale(${size / 100}) translate(-50 -50)">
    <rect x="3" y="16" width="100" height="100" rx="22" opacity=".25" />
    <rect y="8" width="100" height="100" rx="20" fill="#bfa97c" />
    <rect width="100" height="100" rx="20" fill="#fbf4e2" />
    <path d=${PIPS[face]!} stroke="#2b2118" stroke-width="18" stroke-linecap="round" />
  </g>`;
}
