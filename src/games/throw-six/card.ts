import { html } from 'lit';
import * as m from '../../text/areas/home.js';
import { drawnDie } from '../../ui/widgets/emblem.js';
import { withText, worded } from '../../text/messages.js';
import type { GameCard } from '../game.js';

export const card: GameCard = worded({
  id: 'throw-six',
  name: m.throwSixName,
  tagline: m.throwSixTagline,
  welcome: m.throwSixWelcome,
  accent: '#9c3524',
  pattern:
    'conic-gradient(from 30deg, var(--weave) 120deg, #0000 0 180deg, var(--weave) 0 300deg, #0000 0) 50% 0 / 44px 76px',
  emblem: html`<svg viewBox="0 0 160 120" aria-hidden="true">
    <g transform="rotate(128 42 38)">
      <path d="M16 12h52l-7 54q-19 7-38 0z" fill="#4a2a14" />
      <path
        d="M18 23q24 8 48 0M22 56q20 7 40 0"
        fill="none"
        stroke="#f2c55c"
        stroke-width="2.5"
        stroke-dasharray="4 3"
      />
      <ellipse cx="42" cy="12" rx="27" ry="8" fill="#1f1008" stroke="#f2c55c" stroke-width="3" />
    </g>
    ${drawnDie(2, 100, 30, 22, 32)}${drawnDie(4, 136, 48, 25, -18)}${drawnDie(3, 92, 62, 27, -28)}
    ${drawnDie(5, 42, 97, 30, -10)}${drawnDie(6, 127, 90, 33, 16)}${drawnDie(1, 83, 98, 32, 5)}
  </svg>`,
  load: () => withText(import('./index.js')),
});
