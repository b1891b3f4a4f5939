import { css } from 'lit';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];
export const MOTIONS = ['system', 'reduced', 'full'] as const;
export type Motion = (typeof MOTIONS)[number];
export const PACES = ['slow', 'normal', 'fast', 'instant'] as const;
export type Pace = (typeof PACES)[number];

export function isStill(motion: Motion): boolean {
  return motion === 'system' ? matchMedia('(prefers-reduced-motion: reduce)').matches : motion === 'reduced';
}

/**
 * The outermost box of every game and screen. It shuts out the host page's inherited styles, turns the public
 * `--parlour-*` properties into private ones, and is the container that all layouts measure.
 */
export const frameStyles = css`
  :host {
    display: block;
    min-width: 0;
    max-width: 100%;
  }
  :host([hidden]) {
    display: none;
  }
  .frame {
    all: initial;
    /* That leaves custom properties alone, and a host page may use these names. */
    --ring: initial;
    --size: initial;
    --wait: initial;
    --paper: var(--parlour-paper, #f5ecd9);
    --card: var(--parlour-card, #fffaf0);
    --ink: var(--parlour-ink, #2b2118);
    --soft: color-mix(in srgb, var(--ink) 76%, var(--paper));
    --line: color-mix(in srgb, var(--ink) 18%, var(--paper));
    --felt: var(--parlour-felt, #1d5e46);
    --die: var(--parlour-die, #fbf4e2);
    --pip: var(--parlour-pip, #2b2118);
    --accent: var(--parlour-accent, var(--game-accent, #1d5e46));
    --accent-ink: var(--accent);
    --pale-accent: color-mix(in oklab, var(--accent) 42%, #fff);
    --good: #146c34;
    --bad: #a8261b;
    --cream: #fff8e7;
    --gold: #f2c55c;
    --display: var(--parlour-display-font, 'Iowan Old Style', 'Palatino Linotype', Palatino, Georgia, serif);
    --beat: 1s;
    /* The way that reading goes: for what logical properties cannot mirror. */
    --onward: 1;
    --safe: var(--parlour-safe-area, 0px);
    display: block;
    position: relative;
    isolation: isolate;
    /* The host's size where it has one. Where it has none, the percentages count for nothing. */
    width: 360px;
    min-width: 100%;
    max-width: 100%;
    height: 600px;
    min-height: 100%;
    max-height: 100%;
    container: frame / size;
    overflow: clip;
    border-radius: var(--parlour-radius, 14px);
    visibility: inherit;
    color-scheme: light dark;
    color: var(--ink);
    background: var(--paper);
    font: var(--parlour-font-size, medium) / 1.35 var(--parlour-font, system-ui, sans-serif);
    scrollbar-color: color-mix(in srgb, var(--ink) 45%, var(--paper)) transparent;
    touch-action: manipulation;
    -webkit-text-size-adjust: 100%;
    -webkit-tap-highlight-color: transparent;
  }
  .frame[dir='rtl'] {
    --onward: -1;
  }
  .frame[data-theme='light'] {
    /* Without that first word, Chrome's auto dark mode repaints the dice and loses their pips. */
    color-scheme: only light;
  }
  @supports (color: oklch(from red 0.78 0.11 h)) {
    .frame {
      --pale-accent: oklch(from var(--accent) 0.78 0.11 h);
    }
  }
  /* The dark colours stand twice, because light-dark() is too new for the oldest browsers that we serve. */
  .frame[data-theme='dark'] {
    --paper: var(--parlour-paper, #1e1a16);
    --card: var(--parlour-card, #2e2822);
    --ink: var(--parlour-ink, #f4ebd9);
    --accent-ink: var(--pale-accent);
    --good: #7fdc9a;
    --bad: #ffa094;
    color-scheme: dark;
  }
  @media (prefers-color-scheme: dark) {
    .frame[data-theme='system'] {
      --paper: var(--parlour-paper, #1e1a16);
      --card: var(--parlour-card, #2e2822);
      --ink: var(--parlour-ink, #f4ebd9);
      --accent-ink: var(--pale-accent);
      --good: #7fdc9a;
      --bad: #ffa094;
    }
  }
  /* Every duration is a multiple of --beat. */
  .frame[data-motion='reduced'] {
    --beat: 0s;
  }
  @media (prefers-reduced-motion: reduce) {
    .frame[data-motion='system'] {
      --beat: 0s;
    }
  }
`;
