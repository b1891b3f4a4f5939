import { html, svg, type SVGTemplateResult } from 'lit';
import * as m from '../../text/areas/home.js';
import { withText, worded } from '../../text/messages.js';
import type { GameCard } from '../game.js';

function tile(letter: string, x: number, y: number, tilt: number): SVGTemplateResult {
  return svg`<g transform="translate(${x} ${y}) rotate(${tilt})">
    <rect x="-16" y="-14" width="32" height="36" rx="6" fill="#bfa97c" />
    <rect x="-16" y="-18" width="32" height="36" rx="6" fill="#fbf4e2" />
    <path d=${letter} fill="none" stroke="#2b2118" stroke-width="3.2" stroke-linecap="round" stroke-linejoin="round" />
  </g>`;
}

export const card: GameCard = worded({
  id: 'hangman',
  name: m.hangmanName,
  tagline: m.hangmanTagline,
  welcome: m.hangmanWelcome,
  accent: '#61397a',
  pattern: 'repeating-linear-gradient(-8deg, #0000 0 26px, var(--weave) 27px 29px, #0000 30px)',
  emblem: html`<svg viewBox="0 0 160 120" aria-hidden="true">
    <path d="M58 68c26-6 52-26 62-66C88 6 64 32 58 68z" fill="#f2c55c" />
    <path
      d="M120 2C92 24 66 54 50 78M84 38l17-2M73 50l14 0M84 38l-1-14"
      fill="none"
      stroke="#8a5f10"
      stroke-width="2"
      stroke-linecap="round"
    />
    <path
      d="M48 78c-14 2-34-4-30-18s22-8 16 0"
      fill="none"
      stroke="#fbf4e2"
      stroke-width="2.5"
      stroke-linecap="round"
      stroke-dasharray="1 6"
    />
    ${tile('M-10-9l5 18 5-14 5 14 5-18', 22, 97, -7)}${tile('M-6 10v-19h7a5 5 0 0 1 0 10h-7M0 1l7 9', 100, 96, 4)}
    ${tile('M-6 10v-19h4a9 9 0 0 1 0 19z', 138, 94, -5)}
    <path d="M48 114h26" stroke="#f2c55c" stroke-width="5" stroke-linecap="round" />
  </svg>`,
  hasRuns: true,
  nonMoves: ['clue', 'quit'],
  load: () => withText(import('./index.js')),
});
