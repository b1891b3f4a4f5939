import { html } from 'lit';
import { copyBox } from './copy-box.js';
import { isIosBrowser } from './device.js';
import type { Place, Shell } from './shell.js';

/** For a link that has arrived in a browser on iOS: how to take it to the installed app. */
export function installedAppHint({ site }: Shell, place: Place): unknown {
  if (!site || !isIosBrowser()) return '';
  return html`<section class="panel stack">
    <h2>Is Parlour on your Home Screen?</h2>
    <p>It keeps its own games. Copy this link, open Parlour from the Home Screen, and tap <b>Open a link</b>.</p>
    ${copyBox('Link', site.urlOf(place), 1)}
  </section>`;
}
