import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { messageOf } from '../../core/check.js';
import { findLink, LinkError } from '../../formats/link.js';
import { define } from '../../ui/define.js';
import { dialog } from '../../ui/widgets/dialog.js';
import { textArea } from '../../ui/widgets/fields.js';
import { PageScreen } from '../shell/page-screen.js';
import { scanner, type Scanned } from '../shell/scanner.js';
import type { Place } from '../shell/shell.js';

/** By the first item of a link. */
const SCREENS = new Map<unknown, Place['screen']>([
  ['game', 'challenge'],
  ['turn', 'turn'],
  ['list', 'lists'],
  ['rules', 'rules'],
  ['result', 'results'],
]);

/** Opens a pasted or scanned link. On iOS that is the only way for one to reach the installed app. */
export class OpenScreen extends PageScreen {
  @state() private text = '';
  @state() private fault = '';

  get heading(): string {
    return 'Open a link';
  }

  async #follow(text: string, missing: string): Promise<void> {
    try {
      const link = await findLink(text);
      if (!link) throw new Error(missing);
      const screen = SCREENS.get(Array.isArray(link.value) && link.value[0]);
      if (!screen) throw new LinkError('other');
      this.fault = '';
      this.shell.go({ screen, detail: link.packed }, { replace: true });
    } catch (error) {
      this.fault = messageOf(error);
    }
  }

  #open(): Promise<void> {
    return this.#follow(this.text, 'There is no Parlour link here. Copy the whole of it, then paste it above.');
  }

  #scan(): void {
    const take = async (text: string): Promise<Scanned> => {
      await this.#follow(text, 'That code is not one of Parlour’s.');
      return this.fault ? 'refused' : 'taken';
    };
    const body = (): TemplateResult =>
      html`${scanner(this, take)}
        <p class="fault" role="alert">${this.fault}</p>
        <p class="soft">Point the camera at a Parlour code. No picture leaves this device.</p>`;
    const close = (): void => void ([this.dialog, this.fault] = [undefined, '']);
    this.fault = '';
    this.dialog = () =>
      dialog({ heading: 'Scan', body: body(), close, actions: [{ label: 'Cancel', run: close }], wide: true });
  }

  #paste(): void {
    navigator.clipboard.readText().then(
      (text) => {
        this.text = text;
        return this.#open();
      },
      () => (this.fault = 'Paste it into the box yourself, with a long press or your keyboard.'),
    );
  }

  protected renderPage(): TemplateResult {
    return html`<p>
        Has someone sent you a turn, a challenge, a word list, house rules or a pupil’s result? Paste the link here, or
        their whole message, or scan their code.
      </p>
      ${textArea('Link', this.text, (text) => ([this.text, this.fault] = [text, '']))}
      <div class="row">
        ${navigator.clipboard && 'readText' in navigator.clipboard ? html`<button class="button" @click=${this.#paste}>Paste</button>` : ''}
        <button class="button" @click=${this.#scan}>Scan</button>
        <button class="button primary" @click=${this.#open}>Open</button>
      </div>
      <p class="fault" role="alert">${this.dialog ? '' : this.fault}</p>`;
  }
}

define('parlour-open-screen', OpenScreen);
