import { css, html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { messageOf } from '../../core/check.js';
import { MAX_NAME_LENGTH } from '../../core/game-logic.js';
import { proposeLanguage } from '../../games/hangman/languages/language.js';
import { wordsOf } from '../../games/hangman/lessons/run.js';
import { checkLesson, type Lesson } from '../../games/hangman/lists/lesson.js';
import { withEdit, wordsApart } from '../../games/hangman/lists/edit.js';
import type { Entry, SavedList } from '../../games/hangman/lists/entry.js';
import { writeWordList } from '../../games/hangman/lists/write.js';
import { limitCount } from '../../games/hangman/lists/row.js';
import { MAX_LIST_ENTRIES } from '../../games/hangman/logic/rules.js';
import { edited } from '../../storage/saved.js';
import type { Store } from '../../storage/store.js';
import { drawn } from '../../ui/drawn.js';
import { freshSeed } from '../../ui/seed.js';
import { named, someOf, tidyName } from '../../ui/words/names.js';
import { listsIn, usualLesson } from '../lessons/runs.js';
import { textBox } from '../shell/fields.js';
import { fileButton } from '../shell/file-button.js';
import type { Screen } from '../shell/screen.js';
import { Draft } from '../shell/stored/draft.js';
import { languageField, lessonFields } from './lesson-fields.js';
import { ListText, type Part } from './list-text.js';
import { countOf, previewOf, previewStyles } from './preview.js';
import { readingControls } from './reading-controls.js';

const FIRST_ROWS = 30;

/** `parts` is the text of an edit that began from the words in `from`. */
type Fields = Lesson & { name: string; parts?: Part[]; from?: Entry[] };

/** A list as it is being changed: its name, its text and how that reads, and how it is played. */
export class ListEditor {
  @drawn private fault = '';
  @drawn private rows = FIRST_ROWS;
  #draft: Draft<Fields>;
  /** It stays if the list is deleted meanwhile, and Save then brings it back. */
  #saved?: SavedList;
  /** The player's own choices, which a list has until it is given others. */
  #usual: Lesson = {};
  #words!: ListText;
  /** The words that the text began from, and that text. */
  #from!: { entries: Entry[]; text: string };
  /** A second tap on Save must not make a second list. */
  #newId = freshSeed();

  constructor(
    private readonly host: Screen,
    private readonly id: string,
  ) {
    const saved = (): Fields => ({ name: this.#saved?.name ?? '', ...this.#usual, ...this.#saved?.lesson });
    this.#draft = new Draft(host, `lists/${id}`, saved);
  }

  get isNew(): boolean {
    return !this.#saved;
  }

  async open(): Promise<void> {
    [this.#usual] = await Promise.all([usualLesson(this.host.store), this.#draft.open()]);
    const read = async (store: Store): Promise<void> => {
      this.#saved = (await listsIn(store, 'lists', this.id))[0] ?? this.#saved;
      await this.#follow();
    };
    await this.host.live(['saved'], read).catchUp();
  }

  /** Until the text is touched, it is the saved words, whoever changes those. */
  async #follow(): Promise<void> {
    const entries = this.#saved?.entries ?? [];
    const { parts, from = entries } = this.#draft.changes;
    if (parts && this.#words) return;
    const [before, text] = [this.#words, await writeWordList(from)];
    if (this.#words === before && !before?.isTouched)
      this.#begin(parts ?? [{ text, chosen: {} }], { entries: from, text });
  }

  #begin(parts: Part[], from: { entries: Entry[]; text: string }): void {
    const suggest = (name: string, lesson?: Lesson): void => {
      const unchosen = Object.entries(lesson ?? {}).filter(([choice]) => !(choice in this.#choices));
      this.#draft.set({
        ...Object.fromEntries(unchosen),
        name: this.#draft.fields.name || name.slice(0, MAX_NAME_LENGTH),
      });
    };
    const changed = (): unknown => words === this.#words && this.#keepText();
    const words = new ListText({ changed, suggest, redraw: () => this.host.requestUpdate() }, parts);
    [this.#words, this.#from, this.#draft.pause] = [words, from, words.pause];
  }

  #keepText(): void {
    const [{ parts, pause }, { entries, text }] = [this.#words, this.#from];
    const isAsItWas = parts.length === 1 && parts[0]!.text === text && Object.keys(parts[0]!.chosen).length === 0;
    this.#draft.pause = pause;
    this.#draft.set(isAsItWas ? { parts: undefined, from: undefined } : { parts, from: entries });
  }

  /** Those that the list has of its own, or has been given here. */
  get #choices(): Lesson {
    return { ...this.#saved?.lesson, ...checkLesson(this.#draft.changes) };
  }

  get #language(): string {
    const { parts, previews } = this.#words;
    const only = parts.length === 1 && previews.get(parts[0]!);
    return (
      this.#choices.language ??
      (only instanceof Object ? only.list.language : proposeLanguage(wordsOf(this.#words.entries)))
    );
  }

  /** Resolves to false after saying what the list lacks. */
  async save(): Promise<boolean> {
    await this.#words.settled();
    this.#keepText();
    const [{ entries, parts, previews }, { name, from }, shown] = [this.#words, this.#draft.changes, this.#saved];
    const wordsFor = (list?: SavedList): Entry[] =>
      from && list ? withEdit(list.entries, from, entries) : (list?.entries ?? entries);
    try {
      if (parts.some((part) => typeof previews.get(part) === 'string'))
        throw new Error('Mend or remove the words that could not be read first.');
      if (entries.length === 0) throw new Error('Add at least one word first.');
      limitCount(wordsFor(shown).length, MAX_LIST_ENTRIES);
    } catch (error) {
      this.fault = messageOf(error);
      return false;
    }
    // A language that the words alone would give is left open, so that it follows later edits.
    const isNamed = !this.#choices.language && this.#language !== proposeLanguage(wordsOf(entries));
    const choices = { ...checkLesson(this.#draft.changes), ...(isNamed && { language: this.#language }) };
    const id = shown?.id ?? this.#newId;
    const make = (stored?: SavedList): SavedList => {
      const before = stored ?? shown;
      const lesson = { ...before?.lesson, ...choices };
      const fields = { name: tidyName(name ?? before?.name ?? '') || 'My words', entries: wordsFor(before) };
      return edited(id, { ...fields, ...(Object.keys(lesson).length > 0 && { lesson }) }, before);
    };
    await this.host.store.updateAll([{ kind: 'lists', id, make }, this.#draft.spend()]);
    return true;
  }

  /** The text does not show these, and Save keeps them. */
  #renderMeanwhile(): unknown {
    const [from, now] = [this.#from.entries, this.#saved?.entries];
    if (!now || now === from || this.#draft.isSpent) return '';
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
    const words = this.#words;
    const type = (event: Event): void => {
      const text = (event.target as HTMLTextAreaElement).value;
      this.fault = '';
      words.change(part, { text, file: undefined, ...(!text.trim() && { chosen: {} }) });
    };
    const isAlone = words.parts.length === 1;
    return html`<label class="field">
        <span>${part.source && !isAlone ? `Words from ${named(part.source)}` : 'Words'}</span>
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
      ${part.source && !isAlone ? html`<button class="button" @click=${() => words.remove(part)}>Remove ${named(part.source)}</button>` : ''}`;
  }

  #renderPreview(part: Part): unknown {
    const read = this.#words.previews.get(part);
    if (!read || !part.text.trim()) return '';
    const showMore = (): void => void (this.rows *= 10);
    const from = this.#words.parts.length > 1 && part.source ? ` from ${named(part.source)}` : '';
    const preview = typeof read === 'string' ? undefined : read;
    return html`<section class="panel stack" aria-label="Preview${from}">
      <h2 aria-live="polite">${preview ? countOf(preview.list) : 'No words'}${from}</h2>
      ${readingControls(this.#words, part, preview)}
      ${preview ? previewOf(preview.list, this.rows, showMore) : html`<p class="fault" role="alert">${read}</p>`}
    </section>`;
  }

  render(save: () => void, leave: () => void): TemplateResult {
    const [draft, words, language] = [this.#draft, this.#words, this.#language];
    const { fields } = draft;
    const change = (lesson: Lesson): void => draft.set(lesson);
    const open = (file: File): void =>
      void words
        .addFile(file)
        .then(() => '', messageOf)
        .then((fault) => (this.fault = fault));
    return html`${draft.renderNote(leave)} ${guard([this.#from, this.#saved], () => this.#renderMeanwhile())}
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
