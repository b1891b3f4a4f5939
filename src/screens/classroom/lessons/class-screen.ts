import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { proposeLanguage } from '../../../games/hangman/languages/language.js';
import { wordsOf } from '../../../games/hangman/lessons/run.js';
import type { SavedList } from '../../../games/hangman/lists/entry.js';
import type { Lesson } from '../../../games/hangman/lists/lesson.js';
import { Voices } from '../../../games/hangman/view/speech.js';
import { edited } from '../../../storage/editing.js';
import { define } from '../../../ui/define.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/teaching.js';
import { faultInWords } from '../../../text/faults.js';
import { savedName } from '../../../text/saved-names.js';
import { lessonSnippet } from '../../shell/snippet.js';
import { copyBox } from '../../shell/copy-box.js';
import { share, showCode, type SharedLink } from '../../shell/share.js';
import { StayAwake } from '../../shell/stay-awake.js';
import { savedNotes } from '../../shell/stored/shelf.js';
import { resultsOfList } from '../results/places.js';
import { languageField, lessonFields } from '../word-lists/lesson-fields.js';
import { asLesson } from './given-lists.js';
import { lessonLink, MAX_BOARD_LENGTH } from './lesson-link.js';
import { LessonPage } from './lesson-page.js';
import { ownList, usualLesson } from './runs.js';

/** Sets how the list whose id is the place's detail is played, and gives it to a class. */
export class ClassScreen extends LessonPage {
  static override styles = [
    LessonPage.styles,
    css`
      .page {
        --page-width: 64em;
      }
      .choices {
        display: block;
        columns: 22em;
        column-gap: 2em;
      }
      .choices > * {
        margin-bottom: 0.8em;
        break-inside: avoid;
      }
      .choices h2 {
        column-span: all;
      }
      /* A field that takes the focus must not lie under the buttons. */
      .scroll {
        scroll-padding-bottom: 5em;
      }
      .give {
        position: sticky;
        bottom: 0;
        margin-block: -0.6em;
        padding-block: 0.6em;
        background: var(--paper);
      }
      .give .button {
        padding-inline: 0.5em;
      }
      .way {
        display: grid;
        justify-content: start;
        gap: 0.15em;
        text-align: start;
      }
      .way small {
        font-weight: 400;
      }
    `,
  ];

  @state() private fault = '';
  #list = this.live(['saved'], (store) => ownList(store, this.place.detail));
  #usual = this.live(['settings'], usualLesson);

  constructor() {
    super();
    new Voices(this);
    // A code stays on the board, untouched, while a class scans it.
    this.addController(new StayAwake(() => this.isConnected && !!this.dialog));
  }

  get heading(): string {
    return m.useInClass();
  }

  #change = (change: Lesson): void => {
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
      this.fault = faultInWords(error);
    }
  }

  #showCode = (link: SharedLink): void => {
    if (link.url.length > MAX_BOARD_LENGTH) this.fault = m.tooLongForBoard();
    else showCode(this, link);
  };

  #showSnippet = ({ url, title }: SharedLink): void => {
    const snippet = lessonSnippet(this.shell.site!.urlOf({ screen: 'title' }), new URL(url).hash.slice(1), title);
    const body = html`<p>${m.putInPageSteps()}</p>
      ${copyBox(m.iframeLabel(), snippet, 5)}`;
    this.dialog = () => dialog({ heading: m.putInPage(), body, close: this.closeDialog });
  };

  #askHow = (): void => {
    const way = (label: string, hint: string, run: () => unknown, className = ''): TemplateResult =>
      html`<button class="button way ${className}" aria-label=${label} aria-description=${hint} @click=${run}>
        ${label} <small>${hint}</small>
      </button>`;
    const print = (): void => this.shell.go({ screen: 'print', detail: this.place.detail });
    const body = (): TemplateResult =>
      html`${way(m.showToClass(), m.showToClassHint(), () => this.#give(this.#showCode), 'primary')}
        ${way(m.shareLink(), m.shareLinkHint(), () => this.#give((link) => share(this, link)))}
        ${way(m.printButton(), m.printHint(), print)}
        ${way(m.putInPage(), m.putInPageHint(), () => this.#give(this.#showSnippet))}
        <p class="fault" role="alert">${this.fault}</p>`;
    const actions = [{ label: buttons.cancel(), run: this.closeDialog }];
    this.fault = '';
    this.dialog = () => dialog({ heading: m.giveItOut(), body: body(), close: this.closeDialog, actions });
  };

  protected renderPage(): TemplateResult {
    const list = this.#list.value;
    if (!list)
      return html`<p>${m.notYourList()}</p>
        ${this.link(this.parent, 'button primary', m.wordListsButton())}`;
    const language = list.lesson?.language ?? proposeLanguage(wordsOf(list.entries));
    return html`<div>
        <h2>${savedName(list)}</h2>
        <p class="soft">${m.wordCount({ count: list.entries.length })}</p>
        ${savedNotes(this.store, 'lists', list)}
      </div>
      <section class="panel choices">
        <h2>${m.howItIsPlayed()}</h2>
        ${lessonFields({ ...this.#usual.value, ...list.lesson }, language, this.#change)}
        ${languageField(language, this.#change)}
      </section>
      <div class="row give">
        <button class="button primary" @click=${this.#askHow}>${m.giveItOut()}</button>
        ${this.link(resultsOfList(list.id), 'button', m.results())}
        ${this.link({ screen: 'teams', detail: list.id }, 'button', m.teams())}
      </div>`;
  }
}

define('parlour-class-screen', ClassScreen);
