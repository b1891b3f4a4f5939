import { html } from 'lit';
import * as buttons from '../../text/areas/buttons.js';
import * as m from '../../text/areas/shell.js';
import { formStyles } from '../../ui/styles/form.js';
import { dialog } from '../../ui/widgets/dialog.js';
import type { Action } from '../../ui/widgets/parts.js';
import { copyBox, copyStyles } from './copy-box.js';
import { download } from './download.js';
import { MAX_QR_LENGTH, qrCode, qrScreen, qrStyles } from './qr-code.js';
import type { Screen } from './screen.js';

export interface Shareable {
  /** Stands over its QR code. */
  title?: string;
  /** Stands under that. */
  hint?: string;
  text: string;
  url?: string;
  note?: string;
  /** Default: Share. */
  heading?: string;
  /** Offers it as a file too. */
  fileName?: string;
  more?: Action[];
  /** Hears that it has been sent, copied or shown as a code. */
  onTaken?: () => void;
}

export type SharedLink = Shareable & { title: string; url: string };

/** Longer links are cut by some chat apps and mail programs. */
export const SAFE_LINK_LENGTH = 2000;

export const shareStyles = [formStyles, copyStyles, qrStyles];

function open(screen: Screen, link: Shareable, fault = ''): void {
  const { text, url, note, fileName, more = [], onTaken } = link;
  const message = url ? `${text}\n${url}` : text;
  const send = (): void =>
    void navigator.share({ text, url }).then(onTaken, ({ name }: Error) => {
      // That one means that the player closed the share sheet.
      if (name !== 'AbortError' && screen.dialog) open(screen, link, m.sendFailed());
    });
  const fitsCode = !url || url.length <= MAX_QR_LENGTH;
  const body = html`${note && html`<p>${note}</p>`} ${fitsCode ? '' : html`<p class="soft">${m.tooLongForCode()}</p>`}
  ${url && url.length > SAFE_LINK_LENGTH ? html`<p class="soft">${m.linkMayBeCut()}</p>` : ''}
  ${copyBox(m.shareMessageBox(), message, 5, { onCopy: onTaken })}
  ${fault ? html`<p class="fault" role="alert">${fault}</p>` : ''}`;
  const actions = [
    { label: buttons.close(), run: screen.closeDialog },
    ...(url && fitsCode ? [{ label: m.qrCodeButton(), run: () => showCode(screen, { title: '', ...link, url }) }] : []),
    ...(fileName ? [{ label: m.saveFileButton(), run: () => download(fileName, 'text/plain', message) }] : []),
    ...more,
    ...('share' in navigator ? [{ label: m.sendButton(), run: send, primary: true }] : []),
  ];
  screen.dialog = () => dialog({ heading: link.heading ?? m.shareHeading(), body, close: screen.closeDialog, actions });
}

/** The Share dialog: a message to copy or send, and its link as a QR code. */
export function share(screen: Screen, link: Shareable | Promise<Shareable>): void {
  Promise.resolve(link).then(
    (ready) => open(screen, ready),
    (error) => screen.fail(error),
  );
}

export function showCode(screen: Screen, link: SharedLink, actions?: Action[]): void {
  link.onTaken?.();
  qrCode(link.url).then(
    (code) => (screen.dialog = () => qrScreen(link, code, screen.closeDialog, actions)),
    () => open(screen, link, m.qrCodeFailed()),
  );
}
