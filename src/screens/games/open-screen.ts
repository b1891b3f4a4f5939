import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { messageOf } from '../../core/check.js';
import { findLink, LinkError } from '../../formats/link.js';
import { define } from '../../ui/define.js';
import { textArea } from '../../ui/widgets/fields.js';
import { PageScreen } from '../shell/page-screen.js';
import type { Place } from '../shell/shell.js';

/** By the first item of a link. */
const SCREENS = new Map<unknown, Place['screen']>([
  ['game', 'challenge'],
  ['list', 'lists'],
  ['rules', 'rules'],
  ['result', 'results'],
]);

/** Opens a pasted link. On iOS that is the only way for one to reach the installed app. */
export class OpenScreen extends PageScreen {
  @state() private text = '';
  @state() private fault = '';

  get heading(): string {
    return 'Open a link';
  }

  async #open(): Promise<void> {
    try {
      const link = await findLink(this.text);
      if (!link) throw new Error('There is no Parlour link here. Copy the whole of it, then paste it above.');
      const screen = SCREENS.get(Array.isArray(link.value) && link.value[0]);
      if (!screen) throw new LinkError('other');
      this.shell.go({ screen, detail: link.packed }, { replace: true });
    } catch (error) {
      this.fault = messageOf(error);
    }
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
        Has someone sent you a challenge, a word list, house rules or a pupil’s result? Paste the link here, or their
        whole message.
      </p>
      ${textArea('Link', this.text, (text) => ([this.text, this.fault] = [text, '']))}
      <div class="row">
        ${navigator.clipboard && 'readText' in navigator.clipboard ? html`<button class="button" @click=${this.#paste}>Paste</button>` : ''}
        <button class="button primary" @click=${this.#open}>Open</button>
      </div>
      <p class="fault" role="alert">${this.fault}</p>`;
  }
}

define('parlour-open-screen', OpenScreen);
