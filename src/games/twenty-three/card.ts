import { html } from 'lit';
import * as m from '../../text/areas/home.js';
import { drawnDie } from '../../ui/widgets/emblem.js';
import { withText, worded } from '../../text/messages.js';
import type { GameCard } from '../game.js';

export const card: GameCard = worded({
  id: 'twenty-three',
  name: m.twentyThreeName,
  shortName: m.twentyThreeShortName,
  tagline: m.twentyThreeTagline,
  welcome: m.twentyThreeWelcome,
  accent: '#1b5a7a',
  pattern: 'repeating-radial-gradient(circle at 50% 26%, var(--weave) 0 22px, #0000 23px 45px, var(--weave) 46px)',
  emblem: html`<svg viewBox="0 0 160 120" aria-hidden="true">
    <circle cx="80" cy="48" r="43" fill="#a97a1c" />
    <circle cx="80" cy="45" r="43" fill="#f2c55c" />
    <circle
      cx="80"
      cy="45"
      r="36.6"
      fill="none"
      stroke="#2b2118"
      stroke-width="3"
      stroke-dasharray="0 10"
      stroke-linecap="round"
    />
    <path
      d="M58 35c1-12 19-12 18 0-.5 8-17 13-18 23h19M84 30c7-8 20-3 16 6-1 3-5 5-9 5 14-1 15 17 1 17-4 0-7-1-9-4"
      fill="none"
      stroke="#2b2118"
      stroke-width="5.5"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
    ${drawnDie(6, 36, 86, 36, -16)}${drawnDie(5, 124, 86, 36, 14)}${drawnDie(3, 80, 94, 38, 3)}
  </svg>`,
  nonMoves: ['end'],
  load: () => withText(import('./index.js')),
});
