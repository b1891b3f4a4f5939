import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { wordsApart } from '../../../games/hangman/lists/edit.js';
import type { SavedList } from '../../../games/hangman/lists/entry.js';
import { unpackList } from '../../../games/hangman/lists/link.js';
import { Voices } from '../../../games/hangman/view/speech.js';
import { received } from '../../../storage/editing.js';
import { dot } from '../../../text/format.js';
import { define } from '../../../ui/define.js';
import type { Action } from '../../../ui/widgets/parts.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/word-lists.js';
import { dayAndTime } from '../../../text/dates.js';
import { faultInWords } from '../../../text/faults.js';
import { named } from '../../../text/names.js';
import { someOf } from '../../../text/some-of.js';
import { savedName } from '../../../text/saved-names.js';
import { asLesson } from '../lessons/given-lists.js';
import { lessonLink } from '../lessons/lesson-link.js';
import { ListStart, listStartStyles } from '../lessons/list-start.js';
import { listsIn, placeAfter, runsIn, START, startOf } from '../lessons/runs.js';
import { installedAppHint } from '../../shell/installed-app-hint.js';
import { emptyPage } from '../../shell/empty.js';
import { livePlayers } from '../../shell/players/lineup.js';
import { PageScreen } from '../../shell/page-screen.js';
import { share, shareStyles } from '../../shell/share.js';
import { Shelf, shelfStyles } from '../../shell/stored/shelf.js';
import type { Place } from '../../shell/shell.js';
import { ListEdit } from './list-edit.js';
import { ListEditor, listEditorStyles } from './list-editor.js';
import { sampleList } from './sample-list.js';
import { askToOwn, SentList } from './sent-list.js';

const EDIT = 'edit/';

/** The place's detail is `edit/<id>` or `edit/new` in the editor, `start/<id>` to play a list, and otherwise a shared list. */
export class ListsScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    listEditorStyles,
    listStartStyles,
    shareStyles,
    shelfStyles,
    css`
      :host {
        --game-accent: #61397a;
      }
    `,
  ];

  @state() private sent?: SentList;
  @state() private fault = '';
  @state() private editor?: ListEditor;
  #shelf = new Shelf(this, 'lists', m.deleteListHeading(), () => m.deleteListBody());
  #players = livePlayers(this);
  #start = new ListStart(this);
  #saved = this.live(['saved'], async (store) => {
    const { detail = '' } = this.place;
    const isEditing = detail.startsWith(EDIT);
    const lists = await listsIn(store, 'lists', isEditing ? detail.slice(EDIT.length) : undefined);
    const [runs, given] =
      detail && !isEditing ? await Promise.all([runsIn(store), listsIn(store, 'lessons')]) : [[], []];
    return { lists, runs, given };
  });

  constructor() {
    super();
    new Voices(this);
    this.live([], () => this.#open());
  }

  get heading(): string {
    if (this.#chosen) return savedName(this.#chosen);
    if (this.editor) return this.editor.edit.saved ? m.editListHeading() : m.newList();
    return this.sent ? named(this.sent.list.name) : m.listsHeading();
  }

  /** The saved list that is to be played. One that was sent to be played has no editor. */
  get #chosen(): SavedList | undefined {
    const { detail } = this.place;
    return this.#saved.value?.lists.find(({ id, isSent }) => detail === START + id || (isSent && detail === EDIT + id));
  }

  protected override get parent(): Place {
    return (this.editor ?? this.#chosen) && !this.shell.lesson ? { screen: 'lists' } : placeAfter(this.shell);
  }

  protected override get isInner(): boolean {
    return !!(this.editor ?? this.sent ?? this.#chosen);
  }

  /** A lesson in a frame has nowhere to go back to. */
  protected override backButton(label: string, run: () => void): TemplateResult {
    return this.shell.lesson ? html`` : super.backButton(label, run);
  }

  async #open(): Promise<void> {
    const { detail } = this.place;
    // Someone who has only been sent a list to play has no files to open.
    if (!detail || detail.startsWith(EDIT)) this.shell.site?.keepFileReaders();
    if (detail?.startsWith(EDIT)) {
      const edit = new ListEdit(this, detail.slice(EDIT.length));
      await edit.open();
      this.editor = new ListEditor(this, edit);
    } else if (detail && !detail.startsWith(START)) {
      await unpackList(detail).then(
        (list) => (this.sent = new SentList(this, list)),
        (error) => (this.fault = faultInWords(error)),
      );
    }
  }

  #leave = (): void => this.shell.leave({ screen: 'lists' });

  async #addSample(): Promise<void> {
    const list = received(await sampleList(), this.#saved.value!.lists);
    await this.store.update('lists', list.id, (stored) => stored ?? list);
    await this.catchUp();
    this.focus();
  }

  #share(list: SavedList): void {
    lessonLink(this.shell, list).then(
      (link) => this.store.updateAll([asLesson(list)]).then(() => share(this, link)),
      (error) => (this.fault = faultInWords(error)),
    );
  }

  #actionsOf = (list: SavedList): (Action | false | undefined)[] => {
    const [{ shell }, { id, isSent }] = [this, list];
    const play = { label: buttons.play(), run: () => shell.go(startOf(id)), primary: true };
    if (isSent) return [play, !shell.lesson && { label: m.makeOwnButton(), run: () => askToOwn(this, id) }];
    return [
      play,
      shell.site && { label: m.useInClassButton(), run: () => shell.go({ screen: 'class', detail: id }) },
      { label: buttons.edit(), run: () => shell.go({ screen: 'lists', detail: EDIT + id }) },
      shell.site && { label: buttons.share(), run: () => this.#share(list) },
    ];
  };

  #describe = (list: SavedList): TemplateResult => {
    const { lists } = this.#saved.value!;
    const others = lists.filter((each) => each !== list && each.copy && each.name === list.name);
    const own =
      list.copy && !list.isSent
        ? wordsApart(
            list.entries,
            others.flatMap(({ entries }) => entries),
          )
        : [];
    const isNamesake = !list.copy && lists.some((each) => each !== list && each.name === list.name);
    return html`${m.wordCount({ count: list.entries.length })}
    ${isNamesake ? `${dot().trimStart()}${dayAndTime(list.editedAt)}` : ''}
    ${own.length > 0 ? html`<br />${m.onlyInThisCopy({ words: someOf(own) })}` : ''}`;
  };

  protected renderPage(): TemplateResult {
    const [{ sent, editor, shell }, { lists, runs, given }] = [this, this.#saved.value!];
    const [chosen, players] = [this.#chosen, this.#players.value!];
    if (chosen) return this.#start.render({ list: chosen, players, runs }, '');
    if (editor) return editor.render(this.#leave);
    if (sent) {
      const { list, keep, notes } = sent.among(
        lists,
        given.find(({ id }) => id === sent.key),
      );
      return this.#start.render({ list, keep, players, runs }, [notes, installedAppHint(shell, this.place)]);
    }
    const newList = (className: string): TemplateResult =>
      this.link({ screen: 'lists', detail: `${EDIT}new` }, className, m.newList());
    const draft = this.#shelf.hasDraft() ? html`<p class="soft">${m.draftLeft()}</p>` : '';
    const first = html`${newList('button primary')} ${draft}
      <button class="tool quiet" @click=${this.#addSample}>${m.addSampleButton()}</button>`;
    return html`<p class="fault" role="alert">${this.fault}</p>
      ${
        lists.length > 0
          ? html`${this.#shelf.render(lists, this.#describe, this.#actionsOf)} ${newList('button')} ${draft}`
          : emptyPage('hangman', m.noListsYet(), first)
      }`;
  }
}

define('parlour-lists-screen', ListsScreen);
