import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { messageOf } from '../../core/check.js';
import { proposeLanguage } from '../../games/hangman/languages/language.js';
import { wordsOf } from '../../games/hangman/lessons/run.js';
import type { SavedList } from '../../games/hangman/lists/entry.js';
import type { Lesson } from '../../games/hangman/lists/lesson.js';
import { edited } from '../../storage/saved.js';
import { define } from '../../ui/define.js';
import { dialog } from '../../ui/widgets/dialog.js';
import { plural } from '../../ui/words/format.js';
import { iframeOf } from '../embed-builder/snippet.js';
import { copyBox } from '../shell/copy-box.js';
import { Sharing, type Shareable } from '../shell/share.js';
import { languageField, lessonFields } from '../word-lists/lesson-fields.js';
import { keepAsLesson, lessonLink } from './lesson-link.js';
import { LessonPage } from './lesson-page.js';
import { listsIn, usualLesson } from './runs.js';

/** A board is larger than a phone, and so can show a denser code. */
const MAX_BOARD_LENGTH = 2000;

/** Sets how the list whose id is the place's detail is played, and gives it to a class. */
export class ClassScreen extends LessonPage {
  @state() private list?: SavedList;
  @state() private snippet?: string;
  @state() private fault = '';
  #usual: Lesson = {};
  #sharing = new Sharing(this);

  get heading(): string {
    return 'Use in class';
  }

  protected override async load(): Promise<void> {
    const [lists, usual] = await Promise.all([listsIn(this.shell.store), usualLesson(this.shell.store)]);
    [this.list, this.#usual] = [lists.find(({ id }) => id === this.place.detail), usual];
  }

  #change = (change: Lesson): void => {
    const { id, name, entries, lesson } = this.list!;
    this.list = edited(id, { name, entries, lesson: { ...lesson, ...change } }, this.list);
    this.fault = '';
    void this.shell.store.save('lists', id, this.list);
  };

  async #give(show: (link: Shareable) => void): Promise<void> {
    try {
      const link = await lessonLink(this.shell, this.list!);
      await keepAsLesson(this.shell, this.list!);
      show(link);
    } catch (error) {
      this.fault = messageOf(error);
    }
  }

  #showCode = (link: Shareable): void => {
    if (link.url.length > MAX_BOARD_LENGTH)
      throw new Error(
        'This list is too long for a code that scans. Set Clue to None, split the list, or share its link.',
      );
    this.#sharing.showCode(link);
  };

  protected renderPage(): TemplateResult {
    const { list } = this;
    if (!list)
      return html`<p>That list is not on this device.</p>
        ${this.link(this.parent, 'button primary', 'Word lists')}`;
    const language = list.lesson?.language ?? proposeLanguage(wordsOf(list.entries));
    return html`<div>
        <h2 dir="auto">${list.name}</h2>
        <p class="soft">${plural(list.entries.length, '# word', '# words')}</p>
      </div>
      <button class="button primary" @click=${() => this.#give(this.#showCode)}>Show to class</button>
      <p class="fault" role="alert">${this.fault}</p>
      <div class="row">
        <button class="button" @click=${() => this.#give((link) => this.#sharing.show(link))}>Share link</button>
        <button class="button" @click=${() => this.#give(({ url, title }) => (this.snippet = iframeOf(url, title)))}>
          Put in a page
        </button>
        ${this.link({ screen: 'teams', detail: list.id }, 'button', 'Teams')}
        ${this.link({ screen: 'results' }, 'button', 'Results')}
      </div>
      <section class="panel stack">
        <h2>How it is played</h2>
        ${lessonFields({ ...this.#usual, ...list.lesson }, language, this.#change)}
        ${languageField(language, this.#change)}
      </section>`;
  }

  protected override renderDialog(): unknown {
    if (!this.snippet) return this.#sharing.render();
    const body = html`<p>
        Paste this into the HTML of a page or a course. Pupils play the same lesson there, and can hand in.
      </p>
      ${copyBox('Iframe', this.snippet, 5)}`;
    return dialog({ heading: 'Put in a page', body, close: () => (this.snippet = undefined) });
  }
}

define('parlour-class-screen', ClassScreen);
