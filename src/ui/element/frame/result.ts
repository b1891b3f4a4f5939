import { css, html, type TemplateResult } from 'lit';
import * as m from '../../../text/areas/table.js';
import { about } from '../../../text/seats.js';
import type { GameState } from '../../../core/rules.js';
import type { Figure } from '../../../text/format.js';
import { cssVars } from '../../css-vars.js';
import { opened } from '../../widgets/dialog.js';
import { actionButton, figureList, type Action } from '../../widgets/parts.js';

export type Mood = 'win' | 'loss' | 'calm';

/** How a game ended, in that game's words and figures. */
export interface Verdict {
  heading: string;
  message: string;
  /** The hidden word, which ends the message. */
  answer?: string;
  /** The answer's language, which decides its capitals. */
  language?: string;
  /** Each seat's final score, where the figures are about something else. */
  scores?: Figure[];
  /** Whose the figures are, where several people played. */
  caption?: string;
  figures: Figure[];
  detail?: unknown;
  /** The opponent's. */
  face?: unknown;
}

/** A win is any person's win. */
export function moodOf({ seats, outcomes }: GameState): Mood {
  const people = outcomes.filter((_, seat) => seats[seat]!.kind === 'person');
  return people.includes('won') ? 'win' : people.includes('lost') ? 'loss' : 'calm';
}

/** The heading for a game between seats. */
export function winnerHeading({ seats, outcomes }: GameState): string {
  const winner = outcomes.indexOf('won');
  if (winner < 0) return m.draw();
  const isPerson = seats[winner]!.kind === 'person';
  return isPerson ? m.personWins(about(seats, winner)) : m.otherWins(about(seats, winner));
}

const EMBLEMS: Record<Mood, string> = {
  win: 'M20 14H9c0 11 5 16 13 17l-1-4c-5-1-7-4-8-9h7zM44 14h11c0 11-5 16-13 17l1-4c5-1 7-4 8-9h-7zM19 9h26v15c0 7-4 11-10 13v9h6l3 9H20l3-9h6v-9c-6-2-10-6-10-13zM25 15v9M23 46h18',
  loss: 'M38 9a23 23 0 1 0 16 33A20 20 0 0 1 38 9zM50 14v8M46 18h8M57 28v4M55 30h4',
  calm: 'M12 28h34v8a15 15 0 0 1-15 15h-4a15 15 0 0 1-15-15zM46 31h4a6 6 0 0 1 0 12h-6M8 56h42M24 20c-4-5 4-6 0-11M34 20c-4-5 4-6 0-11',
};

function confetti(): TemplateResult {
  // Multiples of irrational numbers scatter the pieces evenly, and the same way on every render.
  const pieces = Array.from({ length: 28 }, (_, at) => ({ x: (at * 0.618) % 1, wait: (at * 0.414) % 1, hue: at * 47 }));
  return html`<div class="confetti">${pieces.map((piece) => html`<i ${cssVars(piece)}></i>`)}</div>`;
}

export function result(mood: Mood, verdict: Verdict, actions: Action[], takeFocus: boolean): TemplateResult {
  // The focus starts on the heading, so that it is read out. Enter there does what the main button does.
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.repeat || !(event.target as Element).matches('h2, dialog')) return;
    event.preventDefault();
    actions.find(({ primary }) => primary)?.run();
  };
  return html`<dialog
    class="result ${mood}"
    part="result"
    aria-labelledby="result-heading"
    tabindex="-1"
    ${opened(takeFocus)}
    @keydown=${onKey}
  >
    ${mood === 'win' ? confetti() : ''}
    <div class="result-scroll">
      <div class="result-body">
        <div class="result-words">
          <div class="emblems">
            <slot name="emblem">
              <svg class="emblem" viewBox="0 0 64 64" aria-hidden="true"><path d=${EMBLEMS[mood]} /></svg>
            </slot>
            ${verdict.face}
          </div>
          <h2 id="result-heading" tabindex="-1">${verdict.heading}</h2>
          <p>
            ${verdict.message}
            ${verdict.answer ? html`<b class="answer" dir="auto" lang=${verdict.language ?? 'en'} translate="no">${verdict.answer}</b>` : ''}
          </p>
          ${verdict.detail}
        </div>
        <div class="stack">
          <slot name="result"></slot>
          ${verdict.scores && figureList(verdict.scores)}
          ${verdict.caption && html`<p class="caption">${verdict.caption}</p>`} ${figureList(verdict.figures)}
          <div class="result-actions">${actions.map(actionButton)}</div>
        </div>
      </div>
    </div>
  </dialog>`;
}

export const resultStyles = css`
  .result {
    --ring: var(--cream);
    --size: clamp(28px, 6cqmin, 48px);
    z-index: 8;
    color: var(--cream);
    overflow: clip;
    background: radial-gradient(circle at 50% 25%, #ffffff1f, #0000 60%) var(--felt);
    animation-duration: calc(var(--beat) * 0.35);
  }
  .result.win {
    --ring: #2b1a05;
    color: #2b1a05;
    background:
      radial-gradient(circle at 50% 34%, #fff6d2, #fff6d200 55%),
      repeating-conic-gradient(at 50% 34%, #ffffff30 0 7.5deg, #0000 0 15deg) #f0bb45;
  }
  .result.loss {
    background: linear-gradient(#151b38, #463a5e) #262a48;
  }
  .result.loss::before {
    content: '';
    position: absolute;
    inset: 0 0 70%;
    background:
      radial-gradient(circle, #ffffffb0 1px, #0000 1.6px) 13px 9px / 97px 83px,
      radial-gradient(circle, #ffffff70 1px, #0000 1.4px) 40px 50px / 61px 47px;
    -webkit-mask: linear-gradient(#000, #0000);
    mask: linear-gradient(#000, #0000);
  }
  .result-scroll {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    height: 100%;
    overflow: auto;
  }
  .result-body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.1em;
    width: min(100%, 27em);
    margin: auto;
    padding: 16px;
    animation: rise calc(var(--beat) * 0.45) ease-out;
  }
  .result-words {
    display: grid;
    justify-items: center;
    gap: 0.55em;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .emblems {
    --portrait: var(--emblem-width, clamp(48px, min(17cqh, 31cqw), 150px));
    display: flex;
    align-items: center;
    gap: 0.8em;
    min-height: var(--portrait);
  }
  .emblem {
    width: var(--portrait);
    fill: #ffffff38;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .win .emblem {
    fill: #f0a91e;
    filter: drop-shadow(0 4px 0 #8a5f1040);
  }
  .loss .emblem {
    fill: #f6e3a8;
    color: #f6e3a8;
    filter: drop-shadow(0 0 18px #f6e3a866);
  }
  .result h2 {
    font-size: clamp(1.6em, 9cqmin, 3em);
  }
  .answer {
    display: block;
    font: 700 clamp(1.2em, 7cqmin, 2.2em) / 1.3 var(--display);
    text-transform: uppercase;
  }
  .result .figures > div {
    flex-basis: 4.2em;
    background: #00000038;
  }
  .win .figures > div {
    background: #fffaf0b0;
  }
  .caption {
    margin-bottom: -0.4em;
    font-weight: 600;
    text-align: center;
  }
  .result-actions {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 10px;
  }
  .result-actions > * {
    flex: 1 1 40%;
    min-height: 48px;
    padding-inline: 0.4em;
  }
  .result .button:not(.primary) {
    --edge: #0005;
    color: #2b2118;
    background: var(--cream);
  }
  .confetti {
    display: contents;
    font-size: 110cqh;
  }
  .confetti i {
    position: absolute;
    top: -20px;
    left: calc(var(--x) * 100%);
    width: 9px;
    height: 15px;
    border-radius: 2px;
    background: hsl(var(--hue) 70% 48%);
    animation: fall calc(var(--beat) * (1.8 + var(--wait))) calc(var(--beat) * var(--wait) * 0.8) ease-in;
  }
  @keyframes fall {
    to {
      opacity: 0.2;
      transform: translate(calc((var(--wait) - 0.5) * 120px), 1em) rotate3d(1, 2, 1, 900deg);
    }
  }
  @container frame (max-height: 28em) and (min-width: 32em) {
    .result-body {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
      width: min(100%, 48em);
    }
  }
`;
