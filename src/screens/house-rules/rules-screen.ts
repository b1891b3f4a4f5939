import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { messageOf } from '../../core/check.js';
import { choiceOf } from '../../games/throw-six/fields.js';
import { PRESETS } from '../../games/throw-six/logic/house-rules.js';
import { usableRules, type NamedRules, type SavedRules } from '../../games/throw-six/logic/saved-rules.js';
import { describeRules } from '../../games/throw-six/text/rule-names.js';
import { packRules, unpackRules } from '../../games/throw-six/rules-link.js';
import { edited, received } from '../../storage/saved.js';
import { define } from '../../ui/define.js';
import { freshSeed } from '../../ui/seed.js';
import { dieStyles } from '../../ui/widgets/die.js';
import { helpStyles } from '../../ui/widgets/help.js';
import { installedAppHint } from '../open-link/installed-app-hint.js';
import { choicesKey } from '../settings/settings.js';
import { PageScreen } from '../shell/page-screen.js';
import { shareStyles, Sharing } from '../shell/share.js';
import { Shelf, shelfStyles } from '../shell/shelf.js';
import type { Place, Shell } from '../shell/shell.js';
import { RulesEditor, rulesEditorStyles, rulesInFull } from './rules-editor.js';

const GAME = 'throw-six';
const EDIT = 'edit/';
/** Unsaved edits outlive the screen, so that Back or a stray tap loses nothing. */
const drafts = new WeakMap<Shell, Map<string, RulesEditor>>();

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

  @state() private saved: SavedRules[] = [];
  @state() private sent?: NamedRules;
  @state() private fault = '';
  #shelf = new Shelf(this, 'rules', 'Delete these rules?', 'Games played under them stay.');
  #sharing = new Sharing(this);
  protected override readonly follows = ['saved'] as const;
  #editor?: RulesEditor;

  get heading(): string {
    return this.#editor ? (this.place.detail === `${EDIT}new` ? 'New rules' : 'Edit rules') : 'House rules';
  }

  protected override get parent(): Place {
    return this.#editor ? { screen: 'rules' } : { screen: 'menu', game: GAME };
  }

  get #drafts(): Map<string, RulesEditor> {
    return drafts.get(this.shell) ?? drafts.set(this.shell, new Map()).get(this.shell)!;
  }

  protected override async load(): Promise<void> {
    const { detail } = this.place;
    this.saved = usableRules(await this.shell.store.saved('rules'));
    if (detail?.startsWith(EDIT)) {
      const before = this.saved.find(({ id }) => EDIT + id === detail);
      const draft = this.#drafts.get(detail);
      this.#editor ??= draft?.changed
        ? draft
        : new RulesEditor(before?.id ?? freshSeed(), before ?? { name: '', rules: PRESETS.farkle });
      this.#editor.host = this;
      this.#drafts.set(detail, this.#editor);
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
    const [{ id }, fields] = [this.#editor!, await this.#editor!.finish()];
    if (!fields) return;
    this.#drafts.delete(this.place.detail!);
    await this.shell.store.save(
      'rules',
      id,
      edited(
        id,
        fields,
        this.saved.find((each) => each.id === id),
      ),
    );
    await this.#choose(id);
    this.shell.leave({ screen: 'rules' });
  }

  async #play(id: string): Promise<void> {
    await this.#choose(id);
    this.shell.go({ screen: 'menu', game: GAME, detail: 'new' });
  }

  /** Opening the same link again finds the rules that it made the first time. */
  async #keepAndPlay(sent: NamedRules): Promise<void> {
    const item = received(sent, this.saved);
    await this.shell.store.save('rules', item.id, item);
    await this.#play(item.id);
  }

  #share(item: SavedRules): void {
    this.#sharing.show(
      packRules(item).then((detail) => ({
        title: item.name,
        text: `Farkle rules: ${item.name}`,
        url: this.shell.site!.urlOf({ screen: 'rules', detail }),
        note: 'Whoever opens the link sees these rules, and can save and play them.',
      })),
    );
  }

  protected renderPage(): TemplateResult {
    const { sent, saved, fault } = this;
    if (this.#editor) return this.#editor.render(() => void this.#save());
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

  protected override renderDialog(): unknown {
    return this.#shelf.renderDialog() ?? this.#sharing.render();
  }
}

define('parlour-rules-screen', RulesScreen);
