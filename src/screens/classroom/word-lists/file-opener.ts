import { html, type TemplateResult } from 'lit';
import { NotTextError } from '../../../games/hangman/lists/open.js';
import { drawn } from '../../../ui/drawn.js';
import * as m from '../../../text/areas/word-lists.js';
import { faultInWords } from '../../../text/faults.js';
import { named } from '../../../text/names.js';
import { fileButton } from '../../shell/file-button.js';
import type { Screen } from '../../shell/screen.js';
import type { ListEdit } from './list-edit.js';
import { encodingControl } from './reading-controls.js';

/** The editor's Open a file, and what it has to say. */
export class FileOpener {
  /** Why a file was not opened, and that file if another encoding might open it. */
  @drawn refusal?: { message: string; file?: File };
  @drawn private opening = '';

  constructor(
    readonly host: Screen,
    private readonly edit: ListEdit,
  ) {}

  async #open(file: File, encoding?: string): Promise<void> {
    const { words } = this.edit;
    const before = words.parts;
    [this.refusal, this.opening] = [undefined, file.name];
    try {
      await words.addFile(file, encoding);
    } catch (error) {
      // Another file's words may be on show under this.
      const message = `${m.fileNotOpened({ file: named(file.name) })} ${faultInWords(error)}`;
      this.refusal = { message, file: error instanceof NotTextError ? file : undefined };
    }
    this.opening = '';
    await this.host.updateComplete;
    const first = words.parts.findIndex((part) => !before.includes(part));
    if (first > 0) this.host.renderRoot.querySelectorAll('.source')[first]?.scrollIntoView();
  }

  /** `status` stands beside the button while no file is being opened. */
  render(status: string): TemplateResult {
    const { message, file } = this.refusal ?? {};
    return html`<div class="opening">
        ${fileButton(m.openFileButton(), (chosen) => void this.#open(chosen))}
        <p class="soft" role="status">${this.opening ? m.openingFile({ file: named(this.opening) }) : status}</p>
      </div>
      ${message ? html`<p class="fault" role="alert">${message}</p>` : ''}
      ${file ? encodingControl(undefined, (encoding) => void this.#open(file, encoding)) : ''}`;
  }
}
