import { html, type TemplateResult } from 'lit';
import { icon } from '../ui/widgets/parts.js';
import type { Installing } from './installing.js';
import type { Offline } from './offline.js';

const READINESS: Record<Offline['readiness'], string> = {
  unknown: '',
  downloading: 'Downloading for offline play…',
  ready: 'Ready to play offline',
  interrupted: 'Needs a connection to finish downloading',
  unsupported: 'This browser or address cannot store the games',
};

function installOffer(installing: Installing): unknown {
  const decline = html`<button class="tool" @click=${() => installing.decline()}>No thanks</button>`;
  if (installing.offer === 'prompt')
    return html`<button class="button" @click=${() => installing.install()}>Install</button>${decline}`;
  if (installing.offer !== 'steps') return '';
  return html`<details>
    <summary class="button">Install</summary>
    <p>Tap the browser’s Share button, choose <b>Add to Home Screen</b>, then tap Add.</p>
    ${decline}
  </details>`;
}

/** The quiet line at the foot of the title screen and the menus. Nothing here ever appears during a game. */
export function status(offline: Offline, installing: Installing): TemplateResult {
  return html`<div class="status">
    <p role="status">
      ${offline.readiness === 'ready' ? icon('M6 12.5l4 4 8-9') : ''}
      ${READINESS[offline.readiness]}${offline.updateAvailable ? '. A new version is available.' : ''}
    </p>
    ${offline.updateAvailable ? html`<button class="button" @click=${() => offline.update()}>Update</button>` : installOffer(installing)}
  </div>`;
}
