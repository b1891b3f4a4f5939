import { css, html, type LitElement, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { messageOf } from '../../core/check.js';
import { MAX_NAME_LENGTH } from '../../core/game-logic.js';
import { proposeLanguage } from '../../games/hangman/languages/language.js';
import { wordsOf } from '../../games/hangman/lessons/run.js';
import type { Lesson } from '../../games/hangman/lists/lesson.js';
import type { NamedList } from '../../games/hangman/lists/link.js';
import { limitCount } from '../../games/hangman/lists/row.js';
import { MAX_LIST_ENTRIES } from '../../games/hangman/logic/rules.js';
import { fileButton } from '../shell/file-button.js';
import type { Draft, Part } from './draft.js';
import { languageField, lessonFields } from './lesson-fields.js';
import { countOf, previewOf, previewStyles } from './preview.js';
import { readingControls } from './reading-controls.js';

const FIRST_ROWS = 30;

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** Shows a draft: its text, how that reads, and how the list is played. */
export class ListEditor {
  #fault = '';
  #rows = FIRST_ROWS;

  constructor(
    private readonly host: LitElement,
    readonly draft: Draft,
    /** The player's own choices, which a list has until it is given others. */
    private readonly usual: Lesson,
  ) {}

  #say(fault: string): void {
    this.#fault = fault;
    this.host.requestUpdate();
  }

  get #language(): string {
    const { fields, previews } = this.draft;
    const only = fields.parts.length === 1 && previews.get(fields.parts[0]!);
    return (
      fields.lesson.language ??
      (only instanceof Object ? only.list.language : proposeLanguage(wordsOf(this.draft.entries)))
    );
  }

  /** The list to store, or undefined after saying what it lacks. */
  async finish(): Promise<NamedList | undefined> {
    await this.draft.settled();
    const { entries, fields, previews } = this.draft;
    try {
      if (fields.parts.some((part) => typeof previews.get(part) === 'string'))
        throw new Error('Mend or remove the words that could not be read first.');
      if (entries.length === 0) throw new Error('Add at least one word first.');
      limitCount(entries.length, MAX_LIST_ENTRIES);
    } catch (error) {
      return void this.#say(messageOf(error));
    }
    // A language that the words alone would give is left open, so that it follows later edits.
    const isNamed = this.#language !== proposeLanguage(wordsOf(entries));
    const lesson = { ...fields.lesson, ...(isNamed && { language: this.#language }) };
    return { name: fields.name.trim() || 'My words', entries, ...(Object.keys(lesson).length > 0 && { lesson }) };
  }

  #renderText(part: Part): TemplateResult {
    const { draft } = this;
    const type = (event: Event): void => {
      const text = valueOf(event);
      this.#fault = '';
      draft.change(part, { text, file: undefined, ...(!text.trim() && { chosen: {} }) });
    };
    const isAlone = draft.fields.parts.length === 1;
    return html`<label class="field">
        <span>${part.source && !isAlone ? `Words from ${part.source}` : 'Words'}</span>
        <textarea
          rows="7"
          dir="auto"
          autocapitalize="off"
          spellcheck=${part.text.length < 10_000}
          aria-describedby="how"
          .value=${live(part.text.replace(/\r\n?/g, '\n'))}
          @input=${type}
        ></textarea>
      </label>
      ${part.source && !isAlone ? html`<button class="button" @click=${() => draft.remove(part)}>Remove ${part.source}</button>` : ''}`;
  }

  #renderPreview(part: Part): unknown {
    const read = this.draft.previews.get(part);
    if (!read || !part.text.trim()) return '';
    const showMore = (): void => {
      this.#rows *= 10;
      this.host.requestUpdate();
    };
    const from = this.draft.fields.parts.length > 1 && part.source ? ` from ${part.source}` : '';
    const preview = typeof read === 'string' ? undefined : read;
    return html`<section class="panel stack" aria-label="Preview${from}">
      <h2 aria-live="polite">${preview ? countOf(preview.list) : 'No words'}${from}</h2>
      ${readingControls(this.draft, part, preview)}
      ${preview ? previewOf(preview.list, this.#rows, showMore) : html`<p class="fault" role="alert">${read}</p>`}
    </section>`;
  }

  render(save: () => void, discard: () => void): TemplateResult {
    const { draft } = this;
    const { fields } = draft;
    const rename = (event: Event): void => {
      fields.name = valueOf(event);
      draft.change();
    };
    const change = (lesson: Lesson): void => {
      fields.lesson = { ...fields.lesson, ...lesson };
      draft.change();
      this.host.requestUpdate();
    };
    const open = (file: File): void =>
      void draft
        .addFile(file)
        .then(() => '', messageOf)
        .then((fault) => this.#say(fault));
    const language = this.#language;
    return html`<label class="field">
        <span>Name</span>
        <input
          type="text"
          dir="auto"
          maxlength=${MAX_NAME_LENGTH}
          placeholder="My words"
          .value=${live(fields.name)}
          @input=${rename}
        />
      </label>
      ${fields.parts.map((part) => this.#renderText(part))}
      <p id="how" class="soft">
        One word to a line, with a clue after a dash if you like. You can also paste from a spreadsheet, or open a text,
        CSV or JSON file.
      </p>
      <p class="fault" role="alert">${this.#fault}</p>
      <div class="row">
        ${fileButton('Open a file', open)}
        <button class="button" ?disabled=${!draft.changed} @click=${discard}>Discard</button>
        <button class="button primary" @click=${save}>Save</button>
      </div>
      ${languageField(language, change)}
      <details class="panel">
        <summary>How it is played</summary>
        <div class="stack">${lessonFields({ ...this.usual, ...fields.lesson }, language, change)}</div>
      </details>
      ${fields.parts.map((part) => this.#renderPreview(part))}`;
  }
}

export const listEditorStyles = css`
  ${previewStyles}
  .fault:empty {
    position: absolute;
  }
  summary {
    margin: -0.9em;
    padding: 0.9em;
    font-weight: 600;
    cursor: pointer;
  }
  [open] > summary {
    margin-bottom: 0;
  }
  textarea {
    contain: content;
  }
`;
