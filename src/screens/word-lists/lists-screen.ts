import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { messageOf } from '../../core/check.js';
import type { Run } from '../../games/hangman/lessons/saved.js';
import type { SavedList } from '../../games/hangman/lists/entry.js';
import { unpackList, type NamedList } from '../../games/hangman/lists/link.js';
import { edited, received } from '../../storage/saved.js';
import { define } from '../../ui/define.js';
import { freshSeed } from '../../ui/seed.js';
import { confirmation } from '../../ui/widgets/dialog.js';
import type { Action } from '../../ui/widgets/parts.js';
import { plural } from '../../ui/words/format.js';
import { keepAsLesson, lessonLink } from '../lessons/lesson-link.js';
import { isGoing, lastRunOf, listsIn, placeOf, progressOf, runsIn, startRun, usualLesson } from '../lessons/runs.js';
import { installedAppHint } from '../open-link/installed-app-hint.js';
import { PageScreen } from '../shell/page-screen.js';
import { shareStyles, Sharing } from '../shell/share.js';
import { Shelf, shelfStyles } from '../shell/shelf.js';
import type { Place } from '../shell/shell.js';
import { Draft } from './draft.js';
import { ListEditor, listEditorStyles } from './list-editor.js';
import { SAMPLE_LIST } from './sample-list.js';
import { sentList } from './sent-list.js';

const EDIT = 'edit/';

/** The place's detail is `edit/<id>` or `edit/new` in the editor, and otherwise a shared list. */
export class ListsScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    listEditorStyles,
    shareStyles,
    shelfStyles,
    css`
      :host {
        --game-accent: #61397a;
      }
    `,
  ];

  @state() private lists: SavedList[] = [];
  @state() private runs: Run[] = [];
  @state() private sent?: NamedList;
  @state() private fault = '';
  @state() private editor?: ListEditor;
  @state() private discarding = false;
  #sharing = new Sharing(this);
  #shelf = new Shelf(this, 'lists', 'Delete this list?', 'Games and results stay.');
  /** A second tap on Save must not make a second list. */
  #newId = freshSeed();
  protected override readonly follows = ['saved'] as const;

  get heading(): string {
    return this.editor ? (this.#editing ? 'Edit list' : 'New list') : 'Word lists';
  }

  get #editing(): SavedList | undefined {
    return this.lists.find(({ id }) => EDIT + id === this.place.detail);
  }

  protected override get parent(): Place {
    return this.editor ? { screen: 'lists' } : { screen: 'menu', game: 'hangman' };
  }

  protected override async load(): Promise<void> {
    const [{ detail }, { store }] = [this.place, this.shell];
    [this.lists, this.runs] = await Promise.all([listsIn(store), runsIn(store)]);
    if (detail?.startsWith(EDIT)) {
      this.editor ??= new ListEditor(
        this,
        await Draft.open(store, detail, this.#editing, () => this.requestUpdate()),
        await usualLesson(store),
      );
    } else if (detail) {
      await unpackList(detail).then(
        (list) => (this.sent = list),
        (error) => (this.fault = messageOf(error)),
      );
    }
  }

  async #save(): Promise<void> {
    const [editor, before] = [this.editor!, this.#editing];
    const fields = await editor.finish();
    if (!fields) return;
    const list = edited(before?.id ?? this.#newId, fields, before);
    await Promise.all([this.shell.store.save('lists', list.id, list), editor.draft.discard()]);
    this.shell.leave({ screen: 'lists' });
  }

  async #discard(): Promise<void> {
    this.discarding = false;
    await this.editor!.draft.discard();
    this.shell.leave({ screen: 'lists' });
  }

  async #addSample(): Promise<void> {
    const list = received(SAMPLE_LIST, this.lists);
    await this.shell.store.save('lists', list.id, list);
    await this.refresh();
    this.focus();
  }

  #share(list: SavedList): void {
    lessonLink(this.shell, list).then(
      (link) => keepAsLesson(this.shell, list).then(() => this.#sharing.show(link)),
      (error) => (this.fault = messageOf(error)),
    );
  }

  #actionsOf = (list: SavedList): (Action | false | undefined)[] => {
    const [{ shell }, { id, name, entries, lesson = {} }] = [this, list];
    const last = lastRunOf(list, this.runs);
    const start = (): void => void startRun(shell, { name, entries, lesson, listId: id }, last);
    return [
      isGoing(last) && { label: 'Continue', run: () => shell.go(placeOf(last)), primary: true },
      { label: isGoing(last) ? 'Start again' : 'Play', run: start, primary: !isGoing(last) },
      shell.site && { label: 'Use in class', run: () => shell.go({ screen: 'class', detail: id }) },
      { label: 'Edit', run: () => shell.go({ screen: 'lists', detail: EDIT + id }) },
      shell.site && { label: 'Share', run: () => this.#share(list) },
    ];
  };

  #describe = (list: SavedList): string => {
    const last = lastRunOf(list, this.runs);
    return isGoing(last) ? `At word ${progressOf(last)}` : plural(list.entries.length, '# word', '# words');
  };

  protected renderPage(): TemplateResult {
    const { sent, lists, shell } = this;
    if (this.editor)
      return this.editor.render(
        () => void this.#save(),
        () => (this.discarding = true),
      );
    if (sent) return html`${sentList(shell, sent, lists, this.runs)} ${installedAppHint(shell, this.place)}`;
    const forTeachers = html`<nav class="row" aria-label="For teachers">
      ${this.link({ screen: 'teachers' }, 'button', 'Guide for teachers')}
      ${this.link({ screen: 'teams' }, 'button', 'Teams')} ${this.link({ screen: 'results' }, 'button', 'Results')}
    </nav>`;
    return html`<p class="fault" role="alert">${this.fault}</p>
      <p>Play Hangman with your own words, such as this week’s spellings, in any of many languages.</p>
      <div class="row">
        ${this.link({ screen: 'lists', detail: `${EDIT}new` }, `button ${lists.length > 0 ? '' : 'primary'}`, 'New list')}
        ${lists.length > 0 ? '' : html`<button class="button" @click=${this.#addSample}>Add a sample list</button>`}
      </div>
      ${this.#shelf.render(lists, this.#describe, this.#actionsOf)} ${shell.site ? forTeachers : ''}`;
  }

  protected override renderDialog(): unknown {
    if (!this.discarding) return this.#shelf.renderDialog() ?? this.#sharing.render();
    return confirmation(
      'Discard your changes?',
      'What you have not saved will be gone.',
      () => void this.#discard(),
      () => (this.discarding = false),
    );
  }
}

define('parlour-lists-screen', ListsScreen);
