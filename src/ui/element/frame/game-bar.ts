import { html, type TemplateResult } from 'lit';
import { BULB, HELP, icon, LINES } from '../../widgets/icons.js';
import * as m from '../../../text/areas/table.js';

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
      html`<button class="tool coach-tool" aria-pressed=${coach} data-tip=${m.coachTip()} @click=${toggleCoach}>
        ${icon(BULB)}${m.coachButton()}
      </button>`
    }
    <button class="tool log-tool" aria-label=${m.log()} data-tip=${m.logTip()} @click=${() => open('log')}>
      ${icon(LINES)}
    </button>
    <button class="tool" aria-label=${m.howToPlay()} data-tip=${m.howToPlay()} @click=${() => open('help')}>
      ${icon(HELP)}
    </button>
  </div>`;
}

/** `lines` are oldest first, and may be empty. */
export function gameLog(lines: string[]): TemplateResult {
  const told = lines.filter(Boolean).reverse();
  if (told.length === 0) return html`<p class="soft">${m.emptyLog()}</p>`;
  return html`<ol class="log">
    ${told.map((line) => html`<li>${line}</li>`)}
  </ol>`;
}
