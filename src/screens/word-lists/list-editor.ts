import { css, html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { messageOf } from '../../core/check.js';
import { MAX_NAME_LENGTH } from '../../core/game-logic.js';
import { findLink } from '../../formats/link.js';
import { edited } from '../../storage/saved.js';
import { plural } from '../../ui/words/format.js';
import { MAX_LIST_BYTES, type Entry, type SavedList, type WordList } from '../../games/hangman/lists/entry.js';
import { unpackList } from '../../games/hangman/lists/link.js';
import { readWordList } from '../../games/hangman/lists/read.js';
import { writeWordList } from '../../games/hangman/lists/write.js';
import { fileButton } from '../shell/file-button.js';

const FIRST_ROWS = 50;

/** A list being written, with a live preview of how it reads. */
export class ListEditor {
  #name: string;
  #text: string;
  #list: WordList;
  #fault = '';
  #rows = FIRST_ROWS;
  #reading: Promise<void> = Promise.resolve();
  /** Whether leaving would lose something. */
  changed = false;
  /** The screen that shows it now. */
  host!: ReactiveControllerHost;

  constructor(
    readonly id: string,
    private readonly before?: SavedList,
  ) {
    this.#name = before?.name ?? '';
    this.#list = { entries: before?.entries ?? [], skipped: [] };
    this.#text = before ? writeWordList(before.entries) : '';
  }

  #type(text: string): void {
    this.#text = text;
    this.changed = true;
    // Waiting a turn lets a run of quick keys be read once.
    this.#reading = this.#reading.then(async () => {
      await new Promise((resolve) => setTimeout(resolve));
      if (text !== this.#text) return;
      try {
        if (!(await this.#takeLink(text))) this.#show(await readWordList(text));
      } catch (error) {
        this.#show({ entries: [], skipped: [] }, messageOf(error));
      }
    });
  }

  /** A pasted link to a list gives way to its words. Says whether there was one. */
  async #takeLink(text: string): Promise<boolean> {
    const link = await findLink(text);
    if (!link) return false;
    const { name, entries } = await unpackList(link.packed).catch(() => {
      throw new Error('That link is not a word list. To open it, choose Open a link on the title screen.');
    });
    // Whatever was pasted with the link is a message, and no word.
    await this.#add({ entries, skipped: [] }, name);
    return true;
  }

  /** Words already typed stay, and these are added to them. */
  async #add({ entries: added, skipped }: WordList, name: string): Promise<void> {
    const known = new Set(this.#list.entries.map(({ word }) => word.toLowerCase()));
    const entries = [...this.#list.entries, ...added.filter(({ word }) => !known.has(word.toLowerCase()))];
    const text = writeWordList(entries);
    if (known.size > 0) await readWordList(text);
    this.#text = text;
    this.#name ||= name.slice(0, MAX_NAME_LENGTH);
    this.changed = true;
    this.#show({ entries, skipped });
  }

  async #open(file: File): Promise<void> {
    try {
      // One byte past the limit is enough for the reader to refuse it.
      const list = await readWordList(new Uint8Array(await file.slice(0, MAX_LIST_BYTES + 1).arrayBuffer()));
      if (list.entries.length === 0)
        return this.#show({ ...this.#list, skipped: list.skipped }, 'That file has no words that can be played.');
      await this.#add(list, file.name.replace(/\.\w+$/, ''));
    } catch (error) {
      this.#show(this.#list, messageOf(error));
    }
  }

  #show(list: WordList, fault = ''): void {
    this.#list = list;
    this.#fault = fault;
    this.host.requestUpdate();
  }

  /** The list to store, or undefined after saying what it lacks. */
  async finish(): Promise<SavedList | undefined> {
    await this.#reading;
    const { entries } = this.#list;
    if (entries.length > 0) return edited(this.id, { name: this.#name.trim() || 'My words', entries }, this.before);
    this.#show(this.#list, this.#fault || 'Add at least one word first.');
    return undefined;
  }

  #renderPreview(): TemplateResult {
    const { entries, skipped } = this.#list;
    const words = plural(entries.length, '# word', '# words');
    const more = (): void => {
      this.#rows *= 10;
      this.host.requestUpdate();
    };
    const line = ({ word, clue, category }: Entry): TemplateResult =>
      html`<li>
        <b dir="auto">${word}</b>
        <span dir="auto">${clue}</span> ${category ? html`<span class="mark">${category}</span>` : ''}
      </li>`;
    return html`<section class="panel stack preview" aria-label="Preview">
      <h2 aria-live="polite">${skipped.length > 0 ? `${words}, ${skipped.length} skipped` : words}</h2>
      <ul class="skipped">
        ${skipped.slice(0, this.#rows).map(({ line: at, reason }) => html`<li><b>Line ${at}:</b> ${reason}</li>`)}
      </ul>
      <ul>
        ${entries.slice(0, this.#rows).map(line)}
      </ul>
      ${Math.max(entries.length, skipped.length) > this.#rows ? html`<button class="button" @click=${more}>Show more</button>` : ''}
    </section>`;
  }

  render(save: () => void): TemplateResult {
    const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;
    const rename = (event: Event): void => {
      this.#name = valueOf(event);
      this.changed = true;
    };
    return html`<label class="field">
        <span>Name</span>
        <input type="text" maxlength=${MAX_NAME_LENGTH} placeholder="My words" .value=${this.#name} @input=${rename} />
      </label>
      <label class="field">
        <span>Words</span>
        <textarea
          rows="7"
          dir="auto"
          autocapitalize="off"
          aria-describedby="how"
          .value=${live(this.#text)}
          @input=${(event: Event) => this.#type(valueOf(event))}
        ></textarea>
      </label>
      <p id="how" class="soft">
        One word to a line, with a clue after a dash if you like. You can also paste from a spreadsheet, or open a text
        or CSV file.
      </p>
      <p class="fault" role="alert">${this.#fault}</p>
      <div class="row">
        ${fileButton('Open a file', (file) => void this.#open(file))}
        <button class="button primary" @click=${save}>Save</button>
      </div>
      ${this.#renderPreview()}`;
  }
}

export const listEditorStyles = css`
  .fault:empty,
  .preview ul:not(:has(li)) {
    position: absolute;
  }
  .preview li {
    padding: 0.3em 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  .skipped {
    font-size: 0.9em;
    color: var(--bad);
  }
`;
