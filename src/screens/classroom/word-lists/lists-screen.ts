import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { messageOf } from '../../../core/check.js';
import { wordsApart } from '../../../games/hangman/lists/edit.js';
import type { SavedList } from '../../../games/hangman/lists/entry.js';
import { unpackList, type NamedList } from '../../../games/hangman/lists/link.js';
import { Voices } from '../../../games/hangman/view/speech.js';
import { received } from '../../../storage/saved.js';
import { define } from '../../../ui/define.js';
import type { Action } from '../../../ui/widgets/parts.js';
import { plural } from '../../../ui/words/format.js';
import { someOf } from '../../../ui/words/names.js';
import { asLesson, lessonLink } from '../lessons/lesson-link.js';
import {
  askToEnd,
  isGoing,
  lastRunOf,
  listsIn,
  ownRunsIn,
  placeAfter,
  placeOf,
  progressOf,
  startRun,
} from '../lessons/runs.js';
import { installedAppHint } from '../../shell/installed-app-hint.js';
import { emptyPage } from '../../shell/empty.js';
import { livePlayers, PLAYER_TOPICS } from '../../shell/players/lineup.js';
import { whoIsPlaying } from '../../shell/players/player-row.js';
import { PageScreen } from '../../shell/page-screen.js';
import { share, shareStyles } from '../../shell/share.js';
import { Shelf, shelfStyles } from '../../shell/stored/shelf.js';
import type { Place } from '../../shell/shell.js';
import { ListEdit } from './list-edit.js';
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

  @state() private sent?: NamedList;
  @state() private fault = '';
  @state() private editor?: ListEditor;
  #shelf = new Shelf(this, 'lists', 'Delete this list?', () => 'Games and results stay.');
  #players = livePlayers(this);
  #saved = this.live(['saved', ...PLAYER_TOPICS], async (store) => {
    const { detail } = this.place;
    const [lists, runs] = detail?.startsWith(EDIT) ? [[], []] : await Promise.all([listsIn(store), ownRunsIn(store)]);
    return { lists, runs };
  });

  constructor() {
    super();
    new Voices(this);
    this.live([], () => this.#open());
  }

  get heading(): string {
    return this.editor ? (this.editor.edit.saved ? 'Edit list' : 'New list') : 'Word lists';
  }

  protected override get parent(): Place {
    return this.editor ? { screen: 'lists' } : placeAfter(this.shell);
  }

  protected override get isInner(): boolean {
    return !!(this.editor ?? this.sent);
  }

  async #open(): Promise<void> {
    const { detail } = this.place;
    // Someone who has only been sent a list to play has no files to open.
    if (!detail || detail.startsWith(EDIT)) this.shell.site?.keepFileReaders();
    if (detail?.startsWith(EDIT)) {
      const edit = new ListEdit(this, detail.slice(EDIT.length));
      await edit.open();
      this.editor = new ListEditor(this, edit);
    } else if (detail) {
      await unpackList(detail).then(
        (list) => (this.sent = list),
        (error) => (this.fault = messageOf(error)),
      );
    }
  }

  #leave = (): void => this.shell.leave({ screen: 'lists' });

  async #addSample(): Promise<void> {
    const list = received(SAMPLE_LIST, this.#saved.value!.lists);
    await this.store.update('lists', list.id, (stored) => stored ?? list);
    await this.catchUp();
    this.focus();
  }

  #share(list: SavedList): void {
    lessonLink(this.shell, list).then(
      (link) => this.store.updateAll([asLesson(list)]).then(() => share(this, link)),
      (error) => (this.fault = messageOf(error)),
    );
  }

  #actionsOf = (list: SavedList): (Action | false | undefined)[] => {
    const [{ shell }, { id, name, entries, lesson = {} }] = [this, list];
    const last = lastRunOf(list, this.#saved.value!.runs);
    const start = (): void =>
      askToEnd(this, last, () => void startRun(shell, { name, entries, lesson, listId: id }, last));
    return [
      isGoing(last) && { label: 'Continue', run: () => shell.go(placeOf(last)), primary: true },
      { label: isGoing(last) ? 'Start again' : 'Play', run: start, primary: !isGoing(last) },
      shell.site && { label: 'Use in class', run: () => shell.go({ screen: 'class', detail: id }) },
      { label: 'Edit', run: () => shell.go({ screen: 'lists', detail: EDIT + id }) },
      shell.site && { label: 'Share', run: () => this.#share(list) },
    ];
  };

  #describe = (list: SavedList): TemplateResult => {
    const { lists, runs } = this.#saved.value!;
    const last = lastRunOf(list, runs);
    const others = lists.filter((each) => each !== list && each.copy && each.name === list.name);
    const own = list.copy
      ? wordsApart(
          list.entries,
          others.flatMap(({ entries }) => entries),
        )
      : [];
    return html`${isGoing(last) ? `At word ${progressOf(last)}` : plural(list.entries.length, '# word', '# words')}
    ${own.length > 0 ? html`<br />Only in this copy: ${someOf(own)}.` : ''}`;
  };

  protected renderPage(): TemplateResult {
    const [{ sent, editor, shell }, { lists, runs }] = [this, this.#saved.value!];
    if (editor) return editor.render(this.#leave);
    if (sent)
      return html`${whoIsPlaying(this, this.#players.value)} ${sentList(this, sent, lists, runs)}
      ${installedAppHint(shell, this.place)}`;
    const newList = (className: string): TemplateResult =>
      this.link({ screen: 'lists', detail: `${EDIT}new` }, className, 'New list');
    const draft = this.#shelf.hasDraft() ? html`<p class="soft">You left a draft. New list opens it.</p>` : '';
    const first = html`${newList('button primary')} ${draft}
      <button class="tool quiet" @click=${this.#addSample}>Add a sample list</button>`;
    return html`<p class="fault" role="alert">${this.fault}</p>
      ${
        lists.length > 0
          ? html`${this.#players.value!.all.length > 1 ? whoIsPlaying(this, this.#players.value) : ''}
            ${this.#shelf.render(lists, this.#describe, this.#actionsOf)} ${newList('button')} ${draft}`
          : emptyPage(
              'hangman',
              'Play Hangman with your own words, such as this week’s spellings, in any of many languages.',
              first,
            )
      }`;
  }
}

define('parlour-lists-screen', ListsScreen);
