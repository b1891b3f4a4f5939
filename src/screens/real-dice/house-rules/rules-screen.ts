import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { messageOf } from '../../../core/check.js';
import { MAX_NAME_LENGTH } from '../../../core/game-logic.js';
import type { Choices } from '../../../games/fields.js';
import { choiceOf, isPresetName } from '../../../games/throw-six/fields.js';
import { idOf } from '../../../games/throw-six/logic/house-rules.js';
import { usableRules, type NamedRules, type SavedRules } from '../../../games/throw-six/logic/saved-rules.js';
import { describeRules } from '../../../games/throw-six/text/rule-names.js';
import { packRules, unpackRules } from '../../../games/throw-six/rules-link.js';
import { received } from '../../../storage/saved.js';
import { define } from '../../../ui/define.js';
import { dieStyles } from '../../../ui/widgets/die.js';
import { helpStyles } from '../../../ui/widgets/help.js';
import { named, nameKey, tidyName } from '../../../ui/words/names.js';
import { installedAppHint } from '../../shell/installed-app-hint.js';
import { choicesKey, PAD_CHOICES } from '../../shell/settings.js';
import { PageScreen } from '../../shell/page-screen.js';
import { share, shareStyles } from '../../shell/share.js';
import { Shelf, shelfStyles } from '../../shell/stored/shelf.js';
import type { Place } from '../../shell/shell.js';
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
  #shelf = new Shelf(this, 'rules', 'Delete these rules?', ({ id }) =>
    this.#chosen.value === choiceOf({ id })
      ? 'Games played under them stay. Throw Six is set to these rules, and will go back to Classic.'
      : 'Games played under them stay.',
  );
  #chosen = this.live(
    ['settings'],
    async (store) => ((await store.setting(choicesKey(GAME))) as Choices | undefined)?.rules,
  );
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
      this.#editor = new RulesEditor(this, detail.slice(EDIT.length), () => this.#editing, this.#isTaken);
      await this.#editor.draft.open();
    } else if (detail) {
      await unpackRules(detail).then(
        (sent) => (this.sent = sent),
        (error) => (this.fault = messageOf(error)),
      );
    }
  }

  #isTaken = (name: string): boolean =>
    isPresetName(name) || this.#saved.value!.some((each) => nameKey(each.name) === nameKey(name));

  /** For the game and for the score pad, unless it is for only one of them. */
  async #choose(id: string, keys = [choicesKey(GAME), PAD_CHOICES]): Promise<void> {
    await Promise.all(keys.map((key) => this.store.changeFields(key, { rules: choiceOf({ id }) })));
  }

  async #save(): Promise<void> {
    const id = await this.#editor!.save();
    if (!id) return;
    await this.#choose(id);
    this.#leave();
  }

  #leave = (): void => this.shell.leave({ screen: 'rules' });

  async #play(id: string): Promise<void> {
    await this.#choose(id, [choicesKey(GAME)]);
    this.shell.go({ screen: 'menu', game: GAME, detail: 'new' });
  }

  async #score(id: string): Promise<void> {
    await this.#choose(id, [PAD_CHOICES]);
    this.shell.go({ screen: 'score-pad' });
  }

  /** A name that other rules have gets a number. So the same link finds again the rules that it made the first time. */
  #nameFor({ name: given, rules }: NamedRules): string {
    const stem = tidyName(given) || 'Shared rules';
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
        text: `Farkle rules: ${named(item.name)}`,
        url: this.shell.site!.urlOf({ screen: 'rules', detail }),
        note: 'Whoever opens the link sees these rules, and can save and play them.',
      })),
    );
  }

  protected renderPage(): TemplateResult {
    const [{ sent, fault }, saved] = [this, this.#saved.value!];
    if (this.#editor) return this.#editor.render(() => void this.#save(), this.#leave);
    if (sent) {
      const name = this.#nameFor(sent);
      return html`<div class="panel stack">
          <p>Someone has sent you their rules for Throw Six, or Farkle.</p>
          <h2 dir="auto">${named(sent.name)}</h2>
          ${name === sent.name ? '' : html`<p class="soft">They will be saved as “${named(name)}”, to tell them from other rules.</p>`}
          <button class="button primary" @click=${async () => this.#play(await this.#keep(sent))}>Save and play</button>
          ${this.shell.site && html`<button class="button" @click=${async () => this.#score(await this.#keep(sent))}>Save for the score pad</button>`}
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
          this.shell.site && { label: 'Score pad', run: () => void this.#score(item.id) },
          { label: 'Edit', run: () => this.shell.go({ screen: 'rules', detail: EDIT + item.id }) },
          this.shell.site && { label: 'Share', run: () => this.#share(item) },
        ],
      )}`;
  }
}

define('parlour-rules-screen', RulesScreen);
