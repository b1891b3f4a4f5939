import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { messageOf } from '../../../core/check.js';
import { proposeLanguage } from '../../../games/hangman/languages/language.js';
import { wordsOf } from '../../../games/hangman/lessons/run.js';
import type { SavedList } from '../../../games/hangman/lists/entry.js';
import type { Lesson } from '../../../games/hangman/lists/lesson.js';
import { Voices } from '../../../games/hangman/view/speech.js';
import { edited } from '../../../storage/saved.js';
import { define } from '../../../ui/define.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import { plural } from '../../../ui/words/format.js';
import { savedName } from '../../../ui/words/names.js';
import { lessonSnippet } from '../../shell/snippet.js';
import { copyBox } from '../../shell/copy-box.js';
import { share, showCode, type SharedLink } from '../../shell/share.js';
import { StayAwake } from '../../shell/stay-awake.js';
import { savedNotes } from '../../shell/stored/shelf.js';
import { languageField, lessonFields } from '../word-lists/lesson-fields.js';
import { asLesson, lessonLink } from './lesson-link.js';
import { LessonPage } from './lesson-page.js';
import { listsIn, usualLesson } from './runs.js';

/** A board is larger than a phone, and so can show a denser code. */
const MAX_BOARD_LENGTH = 2000;

/** Sets how the list whose id is the place's detail is played, and gives it to a class. */
export class ClassScreen extends LessonPage {
  @state() private fault = '';
  #list = this.live(['saved'], async (store) => (await listsIn(store)).find(({ id }) => id === this.place.detail));
  #usual = this.live(['settings'], usualLesson);

  constructor() {
    super();
    new Voices(this);
    // A code stays on the board, untouched, while a class scans it.
    this.addController(new StayAwake(() => this.isConnected && !!this.dialog));
  }

  get heading(): string {
    return 'Use in class';
  }

  #change = (change: Lesson): void => {
    this.fault = '';
    void this.store.update<SavedList>('lists', this.place.detail!, (list) => {
      return (
        list && edited(list.id, { name: list.name, entries: list.entries, lesson: { ...list.lesson, ...change } }, list)
      );
    });
  };

  async #give(show: (link: SharedLink) => void): Promise<void> {
    try {
      await this.catchUp();
      const list = this.#list.value!;
      const link = await lessonLink(this.shell, list);
      await this.store.updateAll([asLesson(list)]);
      show(link);
    } catch (error) {
      this.fault = messageOf(error);
    }
  }

  #showCode = (link: SharedLink): void => {
    if (link.url.length > MAX_BOARD_LENGTH)
      throw new Error(
        'This list is too long for a code that scans. Set Clue to None, split the list, or share its link.',
      );
    showCode(this, link);
  };

  #showSnippet = ({ url, title }: SharedLink): void => {
    const snippet = lessonSnippet(this.shell.site!.urlOf({ screen: 'title' }), new URL(url).hash.slice(1), title);
    const body = html`<p>
        Paste this into the HTML of a page or a course. Pupils play the same lesson there, and can hand in.
      </p>
      ${copyBox('Iframe', snippet, 5)}`;
    this.dialog = () => dialog({ heading: 'Put in a page', body, close: this.closeDialog });
  };

  protected renderPage(): TemplateResult {
    const list = this.#list.value;
    if (!list)
      return html`<p>That list is not on this device.</p>
        ${this.link(this.parent, 'button primary', 'Word lists')}`;
    const language = list.lesson?.language ?? proposeLanguage(wordsOf(list.entries));
    return html`<div>
        <h2 dir="auto">${savedName(list)}</h2>
        <p class="soft">${plural(list.entries.length, '# word', '# words')}</p>
        ${savedNotes(this.store, 'lists', list)}
      </div>
      <button class="button primary" @click=${() => this.#give(this.#showCode)}>Show to class</button>
      <p class="fault" role="alert">${this.fault}</p>
      <div class="row">
        <button class="button" @click=${() => this.#give((link) => share(this, link))}>Share link</button>
        <button class="button" @click=${() => this.#give(this.#showSnippet)}>Put in a page</button>
        ${this.link({ screen: 'teams', detail: list.id }, 'button', 'Teams')}
        ${this.link({ screen: 'results' }, 'button', 'Results')}
      </div>
      <section class="panel stack">
        <h2>How it is played</h2>
        ${lessonFields({ ...this.#usual.value, ...list.lesson }, language, this.#change)}
        ${languageField(language, this.#change)}
      </section>`;
  }
}

define('parlour-class-screen', ClassScreen);
