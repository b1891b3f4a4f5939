import { css, html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { MAX_NAME_LENGTH } from '../../../core/game-logic.js';
import type { Lesson } from '../../../games/hangman/lists/lesson.js';
import { wordsApart } from '../../../games/hangman/lists/edit.js';
import { drawn } from '../../../ui/drawn.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/word-lists.js';
import { faultInWords } from '../../../text/faults.js';
import { named } from '../../../text/names.js';
import { someOf } from '../../../text/some-of.js';
import { field, textArea, textBox, type Control } from '../../../ui/widgets/fields.js';
import type { Screen } from '../../shell/screen.js';
import { FileOpener } from './file-opener.js';
import { languageField, lessonFields, mixedLanguages } from './lesson-fields.js';
import type { ListEdit } from './list-edit.js';
import type { Part } from './list-text.js';
import { PartPreview, previewStyles } from './preview.js';
import { readingControls, readingControlStyles } from './reading-controls.js';

const FIRST_ROWS = 100;
/** With more parts, each sheet is folded under its name and first words, so that Save stays within reach. */
const MOST_UNFOLDED = 3;

const saveAs = (): Control => ({
  name: 'split',
  label: m.saveAsLabel(),
  options: [
    { value: 'each', label: m.saveAsEach() },
    { value: 'one', label: m.saveAsOne() },
  ],
});

/** Shows a list that is being changed: its text, how that reads, and how the list is played. */
export class ListEditor {
  /** Why Save was refused, which holds until the words change. */
  @drawn private fault = '';
  #faultAt = 0;
  @drawn private rows = FIRST_ROWS;
  readonly #opener: FileOpener;

  constructor(
    readonly host: Screen,
    readonly edit: ListEdit,
  ) {
    this.#opener = new FileOpener(host, edit);
  }

  /** The text does not show these, and Save keeps them. */
  #renderMeanwhile(): unknown {
    const [from, now] = [this.edit.from.entries, this.edit.saved?.entries];
    if (!now || now === from || this.edit.draft.isSpent) return '';
    const added = new Set(wordsApart(now, from));
    const removed = wordsApart(from, now).filter((word) => !added.has(word));
    if (added.size + removed.length === 0) return '';
    return html`<p class="draft panel" role="status">
      ${m.savedElsewhere()} ${added.size > 0 ? m.savedElsewhereAdded({ words: someOf([...added]) }) : ''}
      ${removed.length > 0 ? m.savedElsewhereRemoved({ words: someOf(removed) }) : ''}
    </p>`;
  }

  #renderText(part: Part): TemplateResult {
    const { words, draft } = this.edit;
    const remove = (): void => {
      if (draft.changes.name === part.name) draft.set({ name: undefined });
      words.remove(part);
    };
    const type = (text: string): void => {
      this.#opener.refusal = undefined;
      words.change(part, { text, file: undefined, ...(!text.trim() && { chosen: {}, mends: undefined }) });
    };
    const label =
      part.source && words.parts.length > 1 ? m.wordsFromLabel({ source: named(part.source) }) : m.wordsLabel();
    const options = { rows: 5, describedBy: part.text.trim() ? '' : 'how', checksSpelling: part.text.length < 10_000 };
    return html`<div class="text stack">
      ${textArea(label, part.text.replace(/\r\n?/g, '\n'), type, options)}
      ${part.source ? html`<button class="tool quiet" @click=${remove}>${m.removeSourceButton({ source: named(part.source) })}</button>` : ''}
    </div>`;
  }

  #renderPreview(part: Part, preview?: PartPreview): TemplateResult {
    const { words, outcome } = this.edit;
    const read = words.previews.get(part);
    if (!read || !part.text.trim()) return html`<p id="how" class="soft preview">${m.wordsHint()}</p>`;
    const showMore = (): void => void (this.rows *= 10);
    const source = words.parts.length > 1 && part.source && named(part.source);
    return html`<section
      class="panel stack preview"
      aria-label=${source ? m.previewOfLabel({ source }) : m.previewLabel()}
    >
      <div>
        <h2 aria-live="polite">${preview?.count ?? m.previewNoWords()}</h2>
        <p class="soft">
          ${source && !outcome.isSplit ? m.previewFrom({ source }) : ''}
          ${preview && part === words.parts[0] ? m.previewHint() : ''}
        </p>
      </div>
      ${preview?.render(Math.max(20, this.rows / words.parts.length), showMore) ?? html`<p class="fault" role="alert">${read}</p>`}
      ${readingControls(words, part, words.previewOf(part))}
    </section>`;
  }

  /** A file's words come before its text. Typed text stays above its words, which would push it down as they grew. */
  #renderPart = (part: Part, at: number): TemplateResult => {
    const { words, outcome } = this.edit;
    const read = words.previewOf(part);
    const preview = read && new PartPreview(words, part, read, outcome);
    const halves = [this.#renderText(part), this.#renderPreview(part, preview)];
    const both = html`<div class="source">${part.source ? halves.reverse() : halves}</div>`;
    if (!part.workbook || words.parts.length <= MOST_UNFOLDED) return both;
    return html`<details class="fold folded" ?open=${at === 0 || typeof words.previews.get(part) === 'string'}>
      <summary>
        <bdi>${part.source}</bdi> <span class="soft">${preview?.count}</span>
        <span class="soft glimpse">${preview?.glimpse}</span>
      </summary>
      ${both}
    </details>`;
  };

  #renderNaming(): TemplateResult {
    const [{ draft }, { canSplit, isSplit }] = [this.edit, this.edit.outcome];
    const choose = (value: string): void => draft.set({ split: value === 'each' });
    const name = (text: string): void => draft.set({ name: text });
    return html`${canSplit ? field(saveAs(), isSplit ? 'each' : 'one', choose) : ''}
    ${isSplit ? '' : textBox(buttons.name(), draft.fields.name, name, { placeholder: m.defaultListName(), most: MAX_NAME_LENGTH })}`;
  }

  render(leave: () => void): TemplateResult {
    const save = (): void =>
      void this.edit
        .save()
        .then(leave, (error) => ([this.fault, this.#faultAt] = [faultInWords(error), this.edit.words.version]));
    const { draft, words, language, languages, outcome } = this.edit;
    const change = (lesson: Lesson): void => draft.set(lesson);
    const count = outcome.lists.length;
    return html`${draft.renderNote(leave)} ${guard([this.edit.from, this.edit.saved], () => this.#renderMeanwhile())}
      ${this.#opener.render(count > 1 ? m.listsMade({ count }) : '')}
      ${repeat(words.parts, (part) => part, this.#renderPart)}
      <div class="halves">${this.#renderNaming()} ${languageField(language, change, languages.length > 1)}</div>
      ${mixedLanguages(languages)}
      <details class="panel">
        <summary>${m.howPlayedHeading()}</summary>
        <div class="stack">${lessonFields(draft.fields, language, change)}</div>
      </details>
      ${this.fault && this.#faultAt === words.version ? html`<p class="fault" role="alert">${this.fault}</p>` : ''}
      <div class="row">
        ${draft.renderButton(leave)}
        <button class="button primary" @click=${save}>
          ${count > 1 ? m.saveListsButton({ count }) : buttons.save()}
        </button>
      </div>`;
  }
}

export const listEditorStyles = css`
  ${previewStyles}
  ${readingControlStyles}
  .page:has(.source) {
    --page-width: 68em;
  }
  .opening {
    display: flex;
    align-items: center;
    gap: 1em;
    overflow-wrap: anywhere;
  }
  .opening .button {
    flex: none;
  }
  .source {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8em 1.5em;
  }
  .source .tool {
    overflow-wrap: anywhere;
  }
  @container (min-width: 46em) {
    .source {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }
    .source > .text {
      display: grid;
      grid-area: 1 / 1;
      grid-template-rows: 1fr;
      min-height: 14em;
    }
    .text .field {
      grid-template-rows: auto 1fr;
    }
    .source > .preview {
      grid-area: 1 / 2;
      align-self: start;
    }
    p.preview {
      margin-top: 2.3em;
    }
  }
  .folded {
    border-bottom: 1px solid var(--line);
  }
  .folded + .folded {
    margin-top: -1em;
  }
  .folded .source {
    margin-bottom: 1em;
  }
  .folded > summary .soft {
    font-weight: 400;
  }
  .glimpse {
    display: block;
  }
  .folded[open] .glimpse {
    display: none;
  }
  .panel > summary {
    margin: -0.9em;
    padding: 0.9em;
    font-weight: 600;
    cursor: pointer;
  }
  .panel[open] > summary {
    margin-bottom: 0;
  }
  .preview .fold:not([open]) {
    margin: -0.6em 0;
  }
  .text textarea {
    contain: content;
    tab-size: 14;
  }
`;
