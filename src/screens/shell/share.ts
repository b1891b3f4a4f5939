import { html, type TemplateResult } from 'lit';
import { formStyles } from '../../ui/styles/form.js';
import { dialog } from '../../ui/widgets/dialog.js';
import { copyBox, copyStyles } from './copy-box.js';
import { download } from './download.js';
import { MAX_QR_LENGTH, qrCode, qrScreen, qrStyles } from './qr-code.js';
import type { Screen } from './screen.js';

export interface Shareable {
  /** Stands over its QR code. */
  title: string;
  text: string;
  url: string;
  note: string;
  /** Default: Share. */
  heading?: string;
  /** Offers it as a file too. */
  fileName?: string;
}

/** Longer links are cut by some chat apps and mail programs. */
const SAFE_LINK_LENGTH = 2000;

export const shareStyles = [formStyles, copyStyles, qrStyles];

/** A screen's Share dialog: the link as text to copy or send, and as a QR code. */
export class Sharing {
  #link?: Shareable;
  #code?: TemplateResult;
  #fault = '';

  constructor(private readonly host: Screen) {}

  show(link: Shareable | Promise<Shareable>): void {
    Promise.resolve(link).then(
      (ready) => this.#set(ready),
      (error) => this.host.fail(error),
    );
  }

  #set(link?: Shareable, code?: TemplateResult, fault = ''): void {
    [this.#link, this.#code, this.#fault] = [link, code, fault];
    this.host.requestUpdate();
  }

  #send(link: Shareable): void {
    navigator.share({ text: link.text, url: link.url }).catch(({ name }: Error) => {
      // That one means that the player closed the share sheet.
      if (name !== 'AbortError') this.#set(this.#link, undefined, 'This browser would not send it. Use Copy instead.');
    });
  }

  showCode(link: Shareable): void {
    qrCode(link.url).then(
      (code) => this.#set(link, code),
      () => this.#set(link, undefined, 'The QR code could not be made. Check the connection.'),
    );
  }

  render(): unknown {
    const link = this.#link;
    if (!link) return undefined;
    const close = (): void => this.#set();
    if (this.#code) return qrScreen(link.title, this.#code, close);
    const [{ fileName }, message] = [link, `${link.text}\n${link.url}`];
    const fitsCode = link.url.length <= MAX_QR_LENGTH;
    const body = html`<p>${link.note}</p>
      ${fitsCode ? '' : html`<p class="soft">This link is too long for a QR code that scans.</p>`}
      ${link.url.length > SAFE_LINK_LENGTH ? html`<p class="soft">Some apps may cut it short.</p>` : ''}
      ${copyBox('Message', message, 5)} ${this.#fault ? html`<p class="fault" role="alert">${this.#fault}</p>` : ''}`;
    const actions = [
      { label: 'Close', run: close },
      ...(fitsCode ? [{ label: 'QR code', run: () => this.showCode(link) }] : []),
      ...(fileName ? [{ label: 'Save file', run: () => download(fileName, 'text/plain', message) }] : []),
      ...('share' in navigator ? [{ label: 'Send…', run: () => this.#send(link), primary: true }] : []),
    ];
    return dialog({ heading: link.heading ?? 'Share', body, close, actions });
  }
}
