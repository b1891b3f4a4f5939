import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { messageOf } from '../../core/check.js';
import { plural } from '../../ui/words/format.js';
import { cardOf } from '../../games/catalogue.js';
import type { SavedList } from '../../games/hangman/lists/entry.js';
import { packList, unpackList, type NamedList } from '../../games/hangman/lists/link.js';
import { received } from '../../storage/saved.js';
import { define } from '../../ui/define.js';
import { confirmation } from '../../ui/widgets/dialog.js';
import { freshSeed } from '../../ui/seed.js';
import { ListEditor, listEditorStyles } from './list-editor.js';
import { installedAppHint } from '../open-link/installed-app-hint.js';
import { PageScreen } from '../shell/page-screen.js';
import { choicesKey } from '../settings/settings.js';
import { shareStyles, Sharing } from '../shell/share.js';
import type { Place, Shell } from '../shell/shell.js';

const EDIT = 'edit/';
/** Unsaved edits outlive the screen, so that Back or a stray tap loses nothing. */
const drafts = new WeakMap<Shell, Map<string, ListEditor>>();

/** The place's detail is `edit/<id>` or `edit/new` in the editor, and otherwise a shared list. */
export class ListsScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    listEditorStyles,
    shareStyles,
    css`
      :host {
        --game-accent: #61397a;
      }
      li .button {
        padding-inline: 0.5em;
      }
      h2 {
        overflow-wrap: anywhere;
      }
    `,
  ];

  @state() private lists: SavedList[] = [];
  @state() private sent?: NamedList;
  @state() private fault = '';
  @state() private deleting?: SavedList;
  #sharing = new Sharing(this);
  protected override readonly follows = ['saved'] as const;
  #editor?: ListEditor;

  get heading(): string {
    return this.#editor ? (this.place.detail === `${EDIT}new` ? 'New list' : 'Edit list') : 'Word lists';
  }

  protected override get parent(): Place {
    return this.#editor ? { screen: 'lists' } : { screen: 'menu', game: 'hangman' };
  }

  get #drafts(): Map<string, ListEditor> {
    return drafts.get(this.shell) ?? drafts.set(this.shell, new Map()).get(this.shell)!;
  }

  protected override async load(): Promise<void> {
    const { detail } = this.place;
    this.lists = (await this.shell.store.saved<SavedList>('lists')).filter(({ entries }) => Array.isArray(entries));
    if (detail?.startsWith(EDIT)) {
      const list = this.lists.find(({ id }) => EDIT + id === detail);
      const draft = this.#drafts.get(detail);
      this.#editor ??= draft?.changed ? draft : new ListEditor(list?.id ?? freshSeed(), list);
      this.#editor.host = this;
      this.#drafts.set(detail, this.#editor);
    } else if (detail) {
      await unpackList(detail).then(
        (list) => (this.sent = list),
        (error) => (this.fault = messageOf(error)),
      );
    }
  }

  async #save(): Promise<void> {
    const list = await this.#editor!.finish();
    if (!list) return;
    this.#drafts.delete(this.place.detail!);
    await this.shell.store.save('lists', list.id, list);
    this.shell.leave({ screen: 'lists' });
  }

  async #delete({ id }: SavedList): Promise<void> {
    this.deleting = undefined;
    await this.shell.store.save('lists', id);
    await this.refresh();
    this.focus();
  }

  async #play(id: string): Promise<void> {
    await this.shell.store.changeFields(choicesKey('hangman'), { source: 'list', list: id });
    this.shell.go({ screen: 'menu', game: 'hangman', detail: 'new' });
  }

  /** Opening the same link again finds the list that it made the first time. */
  async #keepAndPlay({ name, entries }: NamedList): Promise<void> {
    const list = received({ name, entries }, this.lists) as SavedList;
    this.lists = [...new Set([list, ...this.lists])];
    await this.shell.store.save('lists', list.id, list);
    await this.#play(list.id);
  }

  #share(list: SavedList): void {
    const show = (detail: string): void => {
      this.#sharing.show({
        title: list.name,
        text: `${cardOf('hangman').name} words: ${list.name}`,
        url: this.shell.site!.urlOf({ screen: 'lists', detail }),
        note: 'The link holds the whole list, and does not show the words.',
      });
    };
    packList(list).then(show, (error) => (this.fault = messageOf(error)));
  }

  #renderList(list: SavedList, at: number): TemplateResult {
    const button = (label: string, run: () => unknown, className = ''): TemplateResult =>
      html`<button class="button ${className}" aria-describedby="list-${at}" @click=${run}>${label}</button>`;
    return html`<li class="panel stack">
      <div>
        <h2 id="list-${at}" dir="auto">${list.name}</h2>
        <p class="soft">${plural(list.entries.length, '# word', '# words')}</p>
      </div>
      <div class="row">
        ${button('Play', () => this.#play(list.id), 'primary')}
        ${button('Edit', () => this.shell.go({ screen: 'lists', detail: EDIT + list.id }))}
        ${this.shell.site ? button('Share', () => this.#share(list)) : ''}
        ${button('Delete', () => (this.deleting = list))}
      </div>
    </li>`;
  }

  protected renderPage(): TemplateResult {
    const { sent, lists, fault } = this;
    if (this.#editor) return this.#editor.render(() => void this.#save());
    if (sent) {
      return html`<div class="panel stack">
          <p>
            ${plural(sent.entries.length, 'Someone has sent you a list of # word for Hangman.', 'Someone has sent you a list of # words for Hangman.')}
          </p>
          <h2 dir="auto">${sent.name}</h2>
          <button class="button primary" @click=${() => this.#keepAndPlay(sent)}>Save and play</button>
        </div>
        ${installedAppHint(this.shell, this.place)}`;
    }
    return html`<p class="fault" role="alert">${fault}</p>
      <p>Play Hangman with your own words, such as this week’s spellings. At the end you see which ones to practise.</p>
      ${this.link({ screen: 'lists', detail: `${EDIT}new` }, `button ${lists.length > 0 ? '' : 'primary'}`, 'New list')}
      <ul class="stack">
        ${lists.map((list, at) => this.#renderList(list, at))}
      </ul>`;
  }

  protected override renderDialog(): unknown {
    const { deleting } = this;
    if (!deleting) return this.#sharing.render();
    return confirmation(
      'Delete this list?',
      `“${deleting.name}” will be gone for good.`,
      () => void this.#delete(deleting),
      () => (this.deleting = undefined),
    );
  }
}

define('parlour-lists-screen', ListsScreen);
