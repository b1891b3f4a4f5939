import { html, type TemplateResult } from 'lit';
import type { Shell } from '../screens/shell/shell.js';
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

export function installButton(installing: Installing, shell: Shell, offer: Installing['offer']): unknown {
  if (!offer) return '';
  const accept = (): void =>
    offer === 'prompt' ? installing.install() : shell.go({ screen: 'settings', detail: offer });
  return html`<button class="button" @click=${accept}>
    ${offer === 'bring' ? 'Bring games from Safari' : 'Install'}
  </button>`;
}

function installOffer(installing: Installing, shell: Shell): unknown {
  if (!installing.offer) return '';
  return html`${installButton(installing, shell, installing.offer)}
    <button class="tool" @click=${() => installing.decline()}>No thanks</button>`;
}

/** The quiet line at the foot of the title screen and the menus. Nothing here ever appears during a game. */
export function status(offline: Offline, installing: Installing, shell: Shell): TemplateResult {
  return html`<div class="status">
    <p role="status">
      ${offline.readiness === 'ready' ? icon('M6 12.5l4 4 8-9') : ''}
      ${READINESS[offline.readiness]}${offline.updateAvailable ? '. A new version is available.' : ''}
    </p>
    ${offline.updateAvailable ? html`<button class="button" @click=${() => offline.update()}>Update</button>` : installOffer(installing, shell)}
  </div>`;
}
