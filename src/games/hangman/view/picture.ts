import { html, svg, type TemplateResult } from 'lit';
import * as m from '../../../text/areas/hangman.js';
import { MISS_LIMIT } from '../logic/rules.js';

export const PICTURES = ['gallows', 'gentle'] as const;
export type Picture = (typeof PICTURES)[number];

/** On a 120 × 120 sheet: what is there from the start, then the strokes that each miss adds. */
const DRAWINGS: Record<Picture, { label: typeof m.catPicture; scene: string; misses: string[][] }> = {
  gallows: {
    label: m.gallowsPicture,
    scene: 'M8 110c30-2 70 1 104-1M30 109c1-30-1-66 1-98M24 12c20-1 42 0 62-1M31 32l20-20M18 109l12-14 13 14M78 12v14',
    misses: [
      ['M78 26c-15 0-14 22 0 22s15-22-1-22', 'M74 36v1M82 36v1M75 42q3-2 6 0'],
      ['M78 48c1 9-1 18 0 28'],
      ['M78 54c-6 3-10 8-14 15l-3 1'],
      ['M78 54c6 3 11 8 14 15l3 1'],
      ['M78 76c-4 6-8 13-9 21h-5'],
      ['M78 76c4 6 8 13 9 21h5'],
    ],
  },
  gentle: {
    label: m.catPicture,
    scene: 'M8 110c30-2 70 1 104-1M20 109c-13-1-13-19 0-19s13 18 0 19M12 96l15 9M16 91l13 9M28 106c6 2 8-2 13 1',
    misses: [
      ['M55 58c-14 16-16 40-5 50h38c10-12 7-36-7-50'],
      ['M68 25c-29 0-29 37 0 37s29-37-1-37'],
      ['M49 35l-1-21 15 11', 'M87 35l1-21-15 11'],
      ['M90 105c24 0 22-22 14-30-4-6 0-13 6-11', 'M62 108V88M75 108V88'],
      ['M59 40v3M77 40v3', 'M65 47h6l-3 3zM62 53q4 3 6-2 2 5 6 2'],
      ['M54 48l-17-3M54 52l-16 4', 'M82 48l17-3M82 52l16 4'],
    ],
  },
};

/** Relaxed play goes past six misses, and each further one grows a tuft of grass. */
function tuft(extra: number): string[] {
  return [`M${Math.round(12 + ((extra * 0.618) % 1) * 96)} ${117 - (extra % 2) * 2}m-3-5l3 5v-7 7l3-5`];
}

export function picture(kind: Picture, misses: number): TemplateResult {
  const drawing = DRAWINGS[kind];
  const strokes = Array.from({ length: misses }, (_, miss) => drawing.misses[miss] ?? tuft(miss));
  const label = drawing.label({ parts: Math.min(misses, MISS_LIMIT), all: MISS_LIMIT });
  return html`<svg
    class="picture"
    viewBox="0 0 120 120"
    role="img"
    aria-label=${label}
    fill="none"
    stroke="currentColor"
    stroke-width="2.6"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    <path class="scene" d=${drawing.scene} />
    ${strokes.map((paths) => svg`<g>${paths.map((path) => svg`<path pathLength="1" d=${path} />`)}</g>`)}
  </svg>`;
}
