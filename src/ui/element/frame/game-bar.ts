import { html, type TemplateResult } from 'lit';
import { BULB, HELP, icon, LINES } from '../../widgets/parts.js';

export interface Bar {
  name: string;
  coach: boolean;
  /** Without it there is no coach. */
  toggleCoach?: () => void;
  open: (panel: 'log' | 'help') => void;
}

export function gameBar({ name, coach, toggleCoach, open }: Bar): TemplateResult {
  return html`<div class="bar">
    <slot name="heading"><h2>${name}</h2></slot>
    ${
      toggleCoach &&
      html`<button
        class="tool coach-tool"
        aria-pressed=${coach}
        data-tip="Your chances and the best play"
        @click=${toggleCoach}
      >
        ${icon(BULB)}Coach
      </button>`
    }
    <button class="tool log-tool" aria-label="Log" data-tip="Log of this game" @click=${() => open('log')}>
      ${icon(LINES)}
    </button>
    <button class="tool" aria-label="How to play" data-tip="How to play" @click=${() => open('help')}>
      ${icon(HELP)}
    </button>
  </div>`;
}

/** `lines` are oldest first, and may be empty. */
export function gameLog(lines: string[]): TemplateResult {
  const told = lines.filter(Boolean).reverse();
  if (told.length === 0) return html`<p class="soft">Moves appear here, newest first.</p>`;
  return html`<ol class="log">
    ${told.map((line) => html`<li>${line}</li>`)}
  </ol>`;
}
