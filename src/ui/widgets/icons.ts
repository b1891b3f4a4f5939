import { html, type TemplateResult } from 'lit';

/** Paths on a 24 × 24 grid. */
export const BACK = 'M15 5l-7 7 7 7';
export const FORWARD = 'M9 5l7 7-7 7';
export const HELP = 'M12 2.5a9.5 9.5 0 1 0 .01 0M9.2 9.4a2.9 2.9 0 1 1 4.3 2.6c-1 .6-1.5 1-1.5 2M12 17.2h.01';
export const BULB = 'M9.5 18h5M10.5 21h3M9.2 15c0-2-3.2-2.8-3.2-6.3a6 6 0 0 1 12 0c0 3.5-3.2 4.3-3.2 6.3z';
export const PENCIL = 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4';
export const RUNGS = 'M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10';
export const LINES = 'M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01';

export function icon(path: string): TemplateResult {
  return html`<svg
    class="icon ${path === BACK || path === FORWARD ? 'arrow' : ''}"
    viewBox="0 0 24 24"
    aria-hidden="true"
  >
    <path d=${path} />
  </svg>`;
}
