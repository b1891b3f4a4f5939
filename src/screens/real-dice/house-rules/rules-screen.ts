import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { MAX_NAME_LENGTH } from '../../../core/game-logic.js';
import type { Choices } from '../../../games/fields.js';
import { choiceOf, isPresetName, rulesNamed } from '../../../games/throw-six/fields.js';
import { idOf, PRESETS, type HouseRules } from '../../../games/throw-six/logic/house-rules.js';
import { usableRules, type NamedRules, type SavedRules } from '../../../games/throw-six/logic/saved-rules.js';
import { describeRules } from '../../../games/throw-six/text/rule-names.js';
import { packRules, unpackRules } from '../../../games/throw-six/rules-link.js';
import { received } from '../../../storage/editing.js';
import { define } from '../../../ui/define.js';
import { dieStyles } from '../../../ui/widgets/die.js';
import { helpStyles } from '../../../ui/widgets/help.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/house-rules.js';
import { faultInWords } from '../../../text/faults.js';
import { named, nameKey, tidyName } from '../../../text/names.js';
import { installedAppHint } from '../../shell/installed-app-hint.js';
import { choicesKey, PAD_CHOICES } from '../../shell/settings.js';
import { PageScreen } from '../../shell/page-screen.js';
import { share, shareStyles } from '../../shell/share.js';
import { Shelf, shelfStyles } from '../../shell/stored/shelf.js';
import type { Place } from '../../shell/shell.js';
import { RulesEditor, rulesEditorStyles, rulesInFull } from './rules-editor.js';

const GAME = 'throw-six';
const EDIT = 'edit/';
const NEW = /^edit\/new(?:\/(.*))?$/s;

/**
 * The place's detail is `edit/<id>`, `edit/new` or `edit/new/<choice of rules to start from>` in the editor, and
 * otherwise a shared rule set.
 */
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
  /** The editor that stands in for the list, while that would be empty. */
  @state() private firstEditor?: RulesEditor;
  #shelf = new Shelf(this, 'rules', m.deleteHeading(), ({ id }) =>
    this.#chosen.value === choiceOf({ id }) ? m.deleteChosenWarning() : m.deleteWarning(),
  );
  #chosen = this.live(['settings'], () => this.#choiceIn(choicesKey(GAME)));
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
    this.live(['saved'], () => this.#openIfEmpty());
  }

  get heading(): string {
    return this.#editor ? (NEW.test(this.place.detail!) ? m.newRules() : m.editRulesHeading()) : m.houseRulesHeading();
  }

  protected override get isInner(): boolean {
    return !!(this.#editor ?? this.sent);
  }

  protected override get parent(): Place {
    return { screen: 'rules' };
  }

  async #choiceIn(key: string): Promise<string | undefined> {
    return ((await this.store.setting(key)) as Choices | undefined)?.rules;
  }

  /** The rules in hand: those that were asked for, or else the score pad's, or else the game's. */
  async #startOf(asked?: string): Promise<HouseRules> {
    const saved = await this.store.saved('rules');
    const choices = [asked, await this.#choiceIn(PAD_CHOICES), await this.#choiceIn(choicesKey(GAME))];
    return choices.map((choice) => rulesNamed(choice, saved)).find(Boolean) ?? PRESETS.farkle;
  }

  async #editorOf(id: string, asked?: string): Promise<RulesEditor> {
    const editor = new RulesEditor(this, id, await this.#startOf(asked), () => this.#editing, this.#isTaken);
    await editor.open();
    return editor;
  }

  async #openIfEmpty(): Promise<void> {
    if (this.place.detail || this.firstEditor || usableRules(await this.store.saved('rules')).length > 0) return;
    this.firstEditor = await this.#editorOf('new');
  }

  async #open(): Promise<void> {
    const { detail } = this.place;
    if (detail?.startsWith(EDIT)) {
      const fresh = NEW.exec(detail);
      this.#editor = await this.#editorOf(fresh ? 'new' : detail.slice(EDIT.length), fresh?.[1]);
    } else if (detail) {
      await unpackRules(detail).then(
        (sent) => (this.sent = sent),
        (error) => (this.fault = faultInWords(error)),
      );
    }
  }

  #isTaken = (name: string): boolean =>
    isPresetName(name) || this.#saved.value!.some((each) => nameKey(each.name) === nameKey(name));

  /** For the game and for the score pad, unless it is for only one of them. */
  async #choose(id: string, keys = [choicesKey(GAME), PAD_CHOICES]): Promise<void> {
    await Promise.all(keys.map((key) => this.store.changeFields(key, { rules: choiceOf({ id }) })));
  }

  async #save(editor: RulesEditor): Promise<void> {
    const id = await editor.save();
    if (!id) return;
    await this.#choose(id);
    await this.#leave();
  }

  /** Back to where the player came from. The editor that stood in for the list gives way to it, once there is one. */
  async #leave(): Promise<void> {
    if (this.#editor) return this.shell.back({ screen: 'rules' });
    await this.catchUp();
    if (this.#saved.value!.length > 0) this.firstEditor = undefined;
    await this.updateComplete;
    this.renderRoot.querySelector('h1')?.focus();
  }

  async #play(id: string): Promise<void> {
    await this.#choose(id, [choicesKey(GAME)]);
    this.shell.go({ screen: 'menu', game: GAME, detail: 'new' });
  }

  async #score(id: string): Promise<void> {
    await this.#choose(id, [PAD_CHOICES]);
    this.shell.go({ screen: 'score-pad', detail: 'new' });
  }

  /** A name that other rules have gets a number. So the same link finds again the rules that it made the first time. */
  #nameFor({ name: given, rules }: NamedRules): string {
    const stem = tidyName(given) || m.sharedRulesName();
    const isFor = (name: string): boolean =>
      !this.#isTaken(name) || this.#saved.value!.some((each) => each.name === name && idOf(each.rules) === idOf(rules));
    let name = stem;
    for (let count = 2; !isFor(name); count++) name = `${stem.slice(0, MAX_NAME_LENGTH - 5)} ${count}`;
    return name;
  }

  async #keep(sent: NamedRules): Promise<string> {
    const item = received({ ...sent, name: this.#nameFor(sent) }, this.#saved.value!);
    await this.store.update('rules', item.id, (stored) => stored ?? item);
    await this.#choose(item.id);
    return item.id;
  }

  #share(item: SavedRules): void {
    share(
      this,
      packRules(item).then((detail) => ({
        title: named(item.name),
        text: m.shareText({ name: named(item.name) }),
        url: this.shell.site!.urlOf({ screen: 'rules', detail }),
        note: m.shareNote(),
      })),
    );
  }

  protected renderPage(): TemplateResult {
    const [{ sent, fault }, saved] = [this, this.#saved.value!];
    const editor = this.#editor ?? this.firstEditor;
    if (editor) {
      const [save, leave] = [(): void => void this.#save(editor), (): void => void this.#leave()];
      return html`${this.firstEditor && html`<p>${m.purpose()}</p>`} ${editor.render(saved, save, leave)}`;
    }
    if (sent) {
      const name = this.#nameFor(sent);
      return html`<div class="panel stack">
          <p>${m.receivedIntro()}</p>
          <h2>${named(sent.name)}</h2>
          ${name === sent.name ? '' : html`<p class="soft">${m.receivedRenamed({ name: named(name) })}</p>`}
          <button class="button primary" @click=${async () => this.#play(await this.#keep(sent))}>
            ${m.saveAndPlayButton()}
          </button>
          ${this.shell.site && html`<button class="button" @click=${async () => this.#score(await this.#keep(sent))}>${m.saveForPadButton()}</button>`}
          ${rulesInFull(sent.rules)}
        </div>
        ${installedAppHint(this.shell, this.place)}`;
    }
    return html`<p class="fault" role="alert">${fault}</p>
      <p>${m.purpose()}</p>
      ${this.link({ screen: 'rules', detail: `${EDIT}new` }, `button ${saved.length > 0 ? '' : 'primary'}`, m.newRules())}
      ${this.#shelf.hasDraft() ? html`<p class="soft">${m.draftNote()}</p>` : ''}
      ${this.#shelf.render(
        saved,
        ({ rules }) => m.rulesSummary({ description: describeRules(rules) }),
        (item) => [
          { label: buttons.play(), run: () => void this.#play(item.id), primary: true },
          this.shell.site && { label: m.scorePadButton(), run: () => void this.#score(item.id) },
          { label: buttons.edit(), run: () => this.shell.go({ screen: 'rules', detail: EDIT + item.id }) },
          this.shell.site && { label: buttons.share(), run: () => this.#share(item) },
        ],
      )}`;
  }
}

define('parlour-rules-screen', RulesScreen);
