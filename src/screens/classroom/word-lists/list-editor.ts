import { css, html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { messageOf } from '../../../core/check.js';
import { MAX_NAME_LENGTH } from '../../../core/game-logic.js';
import type { Lesson } from '../../../games/hangman/lists/lesson.js';
import { wordsApart } from '../../../games/hangman/lists/edit.js';
import { drawn } from '../../../ui/drawn.js';
import { named, someOf } from '../../../ui/words/names.js';
import { textArea, textBox } from '../../../ui/widgets/fields.js';
import { fileButton } from '../../shell/file-button.js';
import type { Screen } from '../../shell/screen.js';
import { languageField, lessonFields } from './lesson-fields.js';
import type { ListEdit } from './list-edit.js';
import type { Part } from './list-text.js';
import { countOf, previewOf, previewStyles } from './preview.js';
import { readingControls } from './reading-controls.js';

const FIRST_ROWS = 30;

/** Shows a list that is being changed: its text, how that reads, and how the list is played. */
export class ListEditor {
  @drawn private fault = '';
  @drawn private rows = FIRST_ROWS;

  constructor(
    readonly host: Screen,
    readonly edit: ListEdit,
  ) {}

  /** The text does not show these, and Save keeps them. */
  #renderMeanwhile(): unknown {
    const [from, now] = [this.edit.from.entries, this.edit.saved?.entries];
    if (!now || now === from || this.edit.draft.isSpent) return '';
    const added = new Set(wordsApart(now, from));
    const removed = wordsApart(from, now).filter((word) => !added.has(word));
    if (added.size + removed.length === 0) return '';
    return html`<p class="draft panel" role="status">
      This list has been saved elsewhere since you began, and Save keeps those changes too.
      ${added.size > 0 ? `Added or changed: ${someOf([...added])}.` : ''}
      ${removed.length > 0 ? `Taken out: ${someOf(removed)}.` : ''}
    </p>`;
  }

  #renderText(part: Part): TemplateResult {
    const words = this.edit.words;
    const type = (text: string): void => {
      this.fault = '';
      words.change(part, { text, file: undefined, ...(!text.trim() && { chosen: {} }) });
    };
    const isAlone = words.parts.length === 1;
    const label = part.source && !isAlone ? `Words from ${named(part.source)}` : 'Words';
    const options = { rows: 7, describedBy: 'how', checksSpelling: part.text.length < 10_000 };
    return html`${textArea(label, part.text.replace(/\r\n?/g, '\n'), type, options)}
    ${part.source && !isAlone ? html`<button class="button" @click=${() => words.remove(part)}>Remove ${named(part.source)}</button>` : ''}`;
  }

  #renderPreview(part: Part): unknown {
    const read = this.edit.words.previews.get(part);
    if (!read || !part.text.trim()) return '';
    const showMore = (): void => void (this.rows *= 10);
    const from = this.edit.words.parts.length > 1 && part.source ? ` from ${named(part.source)}` : '';
    const preview = typeof read === 'string' ? undefined : read;
    return html`<section class="panel stack" aria-label="Preview${from}">
      <h2 aria-live="polite">${preview ? countOf(preview.list) : 'No words'}${from}</h2>
      ${readingControls(this.edit.words, part, preview)}
      ${preview ? previewOf(preview.list, this.rows, showMore) : html`<p class="fault" role="alert">${read}</p>`}
    </section>`;
  }

  render(leave: () => void): TemplateResult {
    const save = (): void => void this.edit.save().then(leave, (error) => (this.fault = messageOf(error)));
    const [draft, words, language] = [this.edit.draft, this.edit.words, this.edit.language];
    const { fields } = draft;
    const change = (lesson: Lesson): void => draft.set(lesson);
    const open = (file: File): void =>
      void words
        .addFile(file)
        .then(() => '', messageOf)
        .then((fault) => (this.fault = fault));
    return html`${draft.renderNote(leave)} ${guard([this.edit.from, this.edit.saved], () => this.#renderMeanwhile())}
      ${textBox('Name', fields.name, (name) => draft.set({ name }), { placeholder: 'My words', most: MAX_NAME_LENGTH })}
      ${words.parts.map((part) => this.#renderText(part))}
      <p id="how" class="soft">
        One word to a line, with a clue after a dash if you like. You can also paste from a spreadsheet, or open a text,
        CSV or JSON file.
      </p>
      <p class="fault" role="alert">${this.fault}</p>
      <div class="row">
        ${fileButton('Open a file', open)} ${draft.renderButton(leave)}
        <button class="button primary" @click=${save}>Save</button>
      </div>
      ${languageField(language, change)}
      <details class="panel">
        <summary>How it is played</summary>
        <div class="stack">${lessonFields(fields, language, change)}</div>
      </details>
      ${words.parts.map((part) => this.#renderPreview(part))}`;
  }
}

export const listEditorStyles = css`
  ${previewStyles}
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
