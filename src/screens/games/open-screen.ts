import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { findLink, LinkError } from '../../formats/link.js';
import { define } from '../../ui/define.js';
import { dialog } from '../../ui/widgets/dialog.js';
import { textArea } from '../../ui/widgets/fields.js';
import { PageScreen } from '../shell/page-screen.js';
import { scanner, type Scanned } from '../shell/scanner.js';
import type { Place } from '../shell/shell.js';
import * as buttons from '../../text/areas/buttons.js';
import * as m from '../../text/areas/play.js';
import { faultInWords } from '../../text/faults.js';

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
    return m.openLinkHeading();
  }

  async #follow(text: string, missing: string): Promise<void> {
    try {
      const link = await findLink(text);
      if (!link) return void (this.fault = missing);
      const screen = SCREENS.get(Array.isArray(link.value) && link.value[0]);
      if (!screen) throw new LinkError('other');
      this.fault = '';
      this.shell.go({ screen, detail: link.packed }, { replace: true });
    } catch (error) {
      this.fault = faultInWords(error);
    }
  }

  #open(): Promise<void> {
    return this.#follow(this.text, m.noLinkFound());
  }

  #scan(): void {
    const take = async (text: string): Promise<Scanned> => {
      await this.#follow(text, m.scanForeignCode());
      return this.fault ? 'refused' : 'taken';
    };
    const body = (): TemplateResult =>
      html`${scanner(this, take)}
        <p class="fault" role="alert">${this.fault}</p>
        <p class="soft">${m.scanHint()}</p>`;
    const close = (): void => void ([this.dialog, this.fault] = [undefined, '']);
    this.fault = '';
    this.dialog = () =>
      dialog({
        heading: m.scanHeading(),
        body: body(),
        close,
        actions: [{ label: buttons.cancel(), run: close }],
        wide: true,
      });
  }

  #paste(): void {
    navigator.clipboard.readText().then(
      (text) => {
        this.text = text;
        return this.#open();
      },
      () => (this.fault = m.pasteRefused()),
    );
  }

  protected renderPage(): TemplateResult {
    return html`<p>${m.openLinkIntro()}</p>
      ${textArea(m.linkField(), this.text, (text) => ([this.text, this.fault] = [text, '']))}
      <div class="row">
        ${navigator.clipboard && 'readText' in navigator.clipboard ? html`<button class="button" @click=${this.#paste}>${m.pasteButton()}</button>` : ''}
        <button class="button" @click=${this.#scan}>${m.scanButton()}</button>
        <button class="button primary" @click=${this.#open}>${buttons.open()}</button>
      </div>
      <p class="fault" role="alert">${this.dialog ? '' : this.fault}</p>`;
  }
}

define('parlour-open-screen', OpenScreen);
