import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { messageOf } from '../../core/check.js';
import { choiceOf } from '../../games/throw-six/fields.js';
import { usableRules, type NamedRules, type SavedRules } from '../../games/throw-six/logic/saved-rules.js';
import { describeRules } from '../../games/throw-six/text/rule-names.js';
import { packRules, unpackRules } from '../../games/throw-six/rules-link.js';
import { received } from '../../storage/saved.js';
import { define } from '../../ui/define.js';
import { dieStyles } from '../../ui/widgets/die.js';
import { helpStyles } from '../../ui/widgets/help.js';
import { installedAppHint } from '../open-link/installed-app-hint.js';
import { choicesKey } from '../settings/settings.js';
import { PageScreen } from '../shell/page-screen.js';
import { share, shareStyles } from '../shell/share.js';
import { Shelf, shelfStyles } from '../shell/stored/shelf.js';
import type { Place } from '../shell/shell.js';
import { RulesEditor, rulesEditorStyles, rulesInFull } from './rules-editor.js';

const GAME = 'throw-six';
const EDIT = 'edit/';

/** The place's detail is `edit/<id>` or `edit/new` in the editor, and otherwise a shared rule set. */
export class RulesScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    dieStyles,
    helpStyles,
    rulesEditorStyles,
    shareStyles,
    shelfStyles,
    css`
      :host {
        --game-accent: #9c3524;
      }
    `,
  ];

  @state() private sent?: NamedRules;
  @state() private fault = '';
  #shelf = new Shelf(this, 'rules', 'Delete these rules?', 'Games played under them stay.');
  /** The set in the editor, which stays there if it is deleted meanwhile. */
  #editing?: SavedRules;
  #editor?: RulesEditor;
  #saved = this.live(
    ['saved'],
    async (store) => usableRules(await store.saved('rules')),
    (saved) => (this.#editing = saved.find(({ id }) => EDIT + id === this.place.detail) ?? this.#editing),
  );

  constructor() {
    super();
    this.live([], () => this.#open());
  }

  get heading(): string {
    return this.#editor ? (this.place.detail === `${EDIT}new` ? 'New rules' : 'Edit rules') : 'House rules';
  }

  protected override get parent(): Place {
    return this.#editor ? { screen: 'rules' } : { screen: 'menu', game: GAME };
  }

  async #open(): Promise<void> {
    const { detail } = this.place;
    if (detail?.startsWith(EDIT)) {
      this.#editor = new RulesEditor(this, detail.slice(EDIT.length), () => this.#editing);
      await this.#editor.draft.open();
    } else if (detail) {
      await unpackRules(detail).then(
        (sent) => (this.sent = sent),
        (error) => (this.fault = messageOf(error)),
      );
    }
  }

  #choose(id: string): Promise<void> {
    return this.shell.store.changeFields(choicesKey(GAME), { rules: choiceOf({ id }) });
  }

  async #save(): Promise<void> {
    const id = await this.#editor!.save();
    if (!id) return;
    await this.#choose(id);
    this.#leave();
  }

  #leave = (): void => this.shell.leave({ screen: 'rules' });

  async #play(id: string): Promise<void> {
    await this.#choose(id);
    this.shell.go({ screen: 'menu', game: GAME, detail: 'new' });
  }

  /** Opening the same link again finds the rules that it made the first time. */
  async #keepAndPlay(sent: NamedRules): Promise<void> {
    const item = received(sent, this.#saved.value!);
    await this.store.update('rules', item.id, (stored) => stored ?? item);
    await this.#play(item.id);
  }

  #share(item: SavedRules): void {
    share(
      this,
      packRules(item).then((detail) => ({
        title: item.name,
        text: `Farkle rules: ${item.name}`,
        url: this.shell.site!.urlOf({ screen: 'rules', detail }),
        note: 'Whoever opens the link sees these rules, and can save and play them.',
      })),
    );
  }

  protected renderPage(): TemplateResult {
    const [{ sent, fault }, saved] = [this, this.#saved.value!];
    if (this.#editor) return this.#editor.render(() => void this.#save(), this.#leave);
    if (sent) {
      return html`<div class="panel stack">
          <p>Someone has sent you their rules for Throw Six, or Farkle.</p>
          <h2 dir="auto">${sent.name}</h2>
          <button class="button primary" @click=${() => this.#keepAndPlay(sent)}>Save and play</button>
          ${rulesInFull(sent.rules)}
        </div>
        ${installedAppHint(this.shell, this.place)}`;
    }
    return html`<p class="fault" role="alert">${fault}</p>
      <p>Play Farkle as your family does. The computer, the coach and the review all follow your rules.</p>
      ${this.link({ screen: 'rules', detail: `${EDIT}new` }, `button ${saved.length > 0 ? '' : 'primary'}`, 'New rules')}
      ${this.#shelf.hasDraft() ? html`<p class="soft">You left a draft. New rules opens it.</p>` : ''}
      ${this.#shelf.render(
        saved,
        ({ rules }) => `${describeRules(rules)}.`,
        (item) => [
          { label: 'Play', run: () => void this.#play(item.id), primary: true },
          { label: 'Edit', run: () => this.shell.go({ screen: 'rules', detail: EDIT + item.id }) },
          this.shell.site && { label: 'Share', run: () => this.#share(item) },
        ],
      )}`;
  }
}

define('parlour-rules-screen', RulesScreen);
