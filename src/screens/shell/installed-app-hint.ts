import { html } from 'lit';
import * as m from '../../text/areas/shell.js';
import { copyBox } from './copy-box.js';
import { isIosBrowser } from './device.js';
import type { Place, Shell } from './shell.js';

/** For a link that has arrived in a browser on iOS: how to take it to the installed app. */
export function installedAppHint({ site }: Shell, place: Place): unknown {
  if (!site || !isIosBrowser()) return '';
  return html`<section class="panel stack">
    <h2>${m.installedAppHeading()}</h2>
    <p>${m.installedAppHint()}</p>
    ${copyBox(m.linkBox(), site.urlOf(place), 1)}
  </section>`;
}
