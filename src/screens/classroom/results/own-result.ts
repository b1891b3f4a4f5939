import { html, type TemplateResult } from 'lit';
import { unpackHandIn } from '../../../games/hangman/lessons/hand-in.js';
import { keyOf } from '../../../games/hangman/lessons/run.js';
import type { Store } from '../../../storage/store.js';
import * as m from '../../../text/areas/teaching.js';
import { named } from '../../../text/names.js';
import { installedAppHint } from '../../shell/installed-app-hint.js';
import { MAX_QR_LENGTH } from '../../shell/qr-code.js';
import type { Screen } from '../../shell/screen.js';
import { share, showCode } from '../../shell/share.js';
import { listsIn } from '../lessons/runs.js';

/** A result whose link has been opened on a device that is not the teacher's. */
export interface OwnResult {
  name: string;
  hasList: boolean;
}

/** A device is the teacher's if the list was given out from it, or is its own and was played elsewhere. */
export async function ownResultIn(store: Store, packed: string): Promise<OwnResult | undefined> {
  const claim = await unpackHandIn(packed).catch(() => undefined);
  if (!claim || (await listsIn(store, 'lessons', claim.key)).length > 0) return undefined;
  const lists = (await listsIn(store)).filter(({ entries }) => keyOf(entries) === claim.key);
  const wasPlayedHere = (await store.saved('runs', claim.seed)).length > 0;
  return !wasPlayedHere && lists.some(({ isSent }) => !isSent)
    ? undefined
    : { name: claim.name, hasList: lists.length > 0 };
}

export function ownResult(screen: Screen, { name, hasList }: OwnResult, add: () => void): TemplateResult {
  const { shell, place } = screen;
  const link = { heading: m.handInHeading(), title: named(name), text: named(name), url: shell.site!.urlOf(place) };
  const show = (): void => (link.url.length > MAX_QR_LENGTH ? share(screen, link) : showCode(screen, link));
  return html`<section class="panel stack">
      <h2>${m.showToTeacher()}</h2>
      <p>${m.ownResultNote({ name: named(name) })}</p>
      <button class="button primary" @click=${show}>${m.showTheCode()}</button>
    </section>
    ${
      hasList
        ? html`<button class="tool quiet" @click=${add}>${m.addAsTeacher()}</button>`
        : html`<p class="soft">${m.listIsElsewhere()}</p>
            ${installedAppHint(shell, place)}`
    }`;
}
