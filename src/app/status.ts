import { html, type TemplateResult } from 'lit';
import type { Shell } from '../screens/shell/shell.js';
import { worded } from '../text/messages.js';
import * as m from '../text/areas/home.js';
import { icon } from '../ui/widgets/icons.js';
import type { Installing } from './installing.js';
import type { Offline } from './offline.js';

const READINESS: Record<Offline['readiness'], string> = worded({
  unknown: '',
  downloading: m.downloading,
  ready: m.readyOffline,
  interrupted: m.downloadInterrupted,
  unsupported: m.offlineUnsupported,
});

export function installButton(installing: Installing, shell: Shell, offer: Installing['offer']): unknown {
  if (!offer) return '';
  const accept = (): void =>
    offer === 'prompt' ? installing.install() : shell.go({ screen: 'settings', detail: offer });
  return html`<button class="button" @click=${accept}>
    ${offer === 'bring' ? m.bringFromSafari() : m.install()}
  </button>`;
}

function installOffer(installing: Installing, shell: Shell): unknown {
  if (!installing.offer) return '';
  return html`${installButton(installing, shell, installing.offer)}
    <button class="tool" @click=${() => installing.decline()}>${m.declineInstall()}</button>`;
}

/** The quiet line at the foot of the title screen and the menus. Nothing here ever appears during a game. */
export function status(offline: Offline, installing: Installing, shell: Shell): TemplateResult {
  const readiness = READINESS[offline.readiness];
  return html`<div class="status">
    <p role="status">
      ${offline.readiness === 'ready' ? icon('M6 12.5l4 4 8-9') : ''}
      ${offline.updateAvailable ? m.updateAvailable({ readiness }) : readiness}
    </p>
    ${offline.updateAvailable ? html`<button class="button" @click=${() => offline.update()}>${m.update()}</button>` : installOffer(installing, shell)}
  </div>`;
}
