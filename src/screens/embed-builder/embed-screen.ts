import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { capitalise } from '../../ui/words/format.js';
import { CATALOGUE, cardOf } from '../../games/catalogue.js';
import { labelled, settle, type Choices, type Field } from '../../games/fields.js';
import type { Game } from '../../games/game.js';
import { define } from '../../ui/define.js';
import { THEME_NAMES } from '../settings/setting-names.js';
import { checkbox, field, select } from '../shell/fields.js';
import { PageScreen } from '../shell/page-screen.js';
import { DICE_COLOURS, FELTS } from '../settings/settings.js';
import { copyBox, shareStyles } from '../shell/share.js';
import { snippetOf, type Snippet } from './snippet.js';

/** Builds the snippet that puts a game on someone's own page, with the game itself beside it. */
export class EmbedScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    shareStyles,
    css`
      .page {
        --page-width: 66em;
      }
      .preview {
        --parlour-felt: initial;
        --parlour-die: initial;
        --parlour-pip: initial;
        --parlour-safe-area: initial;
        --parlour-radius: initial;
        margin: 0 -8px;
        border: 1px dashed var(--soft);
        border-radius: 15px;
      }
      input[type='color'] {
        width: 100%;
        height: 44px;
        padding: 3px;
        border: 1px solid var(--soft);
        border-radius: 10px;
        background: none;
      }
      .copy textarea {
        font-family: ui-monospace, monospace;
      }
      @container frame (min-width: 52em) {
        .columns {
          grid-template-columns: repeat(2, minmax(0, 1fr));
          gap: 2em;
        }
        .outcome {
          position: sticky;
          top: 8px;
          align-self: start;
        }
        .preview {
          margin: 0;
        }
      }
    `,
  ];

  @state() private game!: Game;
  @state() private given: Choices = {};
  @state() private colours: Record<string, string> = {};
  @state() private extras: Record<string, string> = {};
  @state() private faults: string[] = [];

  get heading(): string {
    return 'Put a game on your page';
  }

  protected override load(): Promise<void> {
    return this.#choose(this.game?.rules.game ?? this.shell.games.at(-1)!);
  }

  async #choose(id: string): Promise<void> {
    ({ game: this.game } = await cardOf(id).load());
  }

  #fields = (choices: Choices): Field[] => this.game.embedFields?.(choices) ?? this.game.fields(choices, []);

  /** Only what differs from the element's defaults, so that the snippet stays short. */
  get #snippet(): Snippet {
    const { game } = this;
    const usual = game.setup(settle(this.#fields, {}));
    const options = Object.entries(game.setup(settle(this.#fields, this.given))).filter(
      ([name, value]) => value && value !== usual[name],
    );
    const colours = Object.keys(this.#usualColours)
      .flatMap((name) => (this.colours[name] ? `${name}: ${this.colours[name]}` : []))
      .join('; ');
    return {
      script: new URL('embed/parlour.js', this.shell.site!.urlOf({ screen: 'title' })).href,
      tag: `parlour-${game.rules.game}`,
      attributes: {
        ...Object.fromEntries(options),
        ...this.extras,
        ...(colours && { colours }),
      },
    };
  }

  #setExtra(name: string, value: string | undefined): void {
    const others = Object.entries(this.extras).filter(([other]) => other !== name);
    this.extras = Object.fromEntries(value === undefined ? others : [...others, [name, value]]);
  }

  #preview({ tag, attributes }: Snippet): HTMLElement {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.addEventListener('parlour-error', ({ detail }) => (this.faults = [...this.faults, detail.message]));
    queueMicrotask(() => (this.faults = []));
    return element;
  }

  get #usualColours(): Record<string, string> {
    const { accent } = cardOf(this.game.rules.game);
    const [die, pip] = DICE_COLOURS.ivory;
    return { accent, felt: FELTS.green, ...('lastThrow' in this.game.scoring && { die, pip }) };
  }

  #renderColours(): TemplateResult {
    return html`<div class="row">
      ${Object.entries(this.#usualColours).map(
        ([name, colour]) =>
          html`<label class="field">
            <span>${capitalise(name)}</span>
            <input
              type="color"
              .value=${this.colours[name] ?? colour}
              @change=${(event: Event) => (this.colours = { ...this.colours, [name]: (event.target as HTMLInputElement).value })}
            />
          </label>`,
      )}
    </div>`;
  }

  protected renderPage(): TemplateResult {
    const { extras } = this;
    const choices = settle(this.#fields, this.given);
    const snippet = this.#snippet;
    const code = snippetOf(snippet);
    const games = CATALOGUE.map(({ id, name }) => ({ value: id, label: name }));
    return html`<div class="columns stack">
      <section class="panel stack" aria-label="Choices">
        ${select('Game', games, this.game.rules.game, (id) => void this.#choose(id).catch((error) => this.fail(error)))}
        ${this.#fields(choices).map((each) => field(each, choices[each.name]!, (value) => (this.given = { ...this.given, [each.name]: value })))}
        <p class="fault" role="status">${this.faults.slice(0, 5).join(' ')}</p>
        ${field({ name: 'theme', label: 'Theme', options: labelled(THEME_NAMES) }, extras.theme ?? 'system', (theme) => this.#setExtra('theme', theme === 'system' ? undefined : theme))}
        ${this.#renderColours()}
        <div class="row">
          ${['coach', 'sound'].map((name) => checkbox(capitalise(name), name in extras, (on) => this.#setExtra(name, on ? '' : undefined)))}
        </div>
      </section>
      <section class="outcome stack" aria-label="Result">
        <div class="preview">${guard([code], () => this.#preview(snippet))}</div>
        ${copyBox('Snippet to paste into your page', code, 7)}
      </section>
    </div>`;
  }
}

define('parlour-embed-screen', EmbedScreen);
