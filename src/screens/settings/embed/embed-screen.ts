import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import type { Saved } from '../../../core/game-logic.js';
import { CATALOGUE, cardOf } from '../../../games/catalogue.js';
import { withoutFriend } from '../../../games/by-link.js';
import { labelled, settle, type Choices, type Field } from '../../../games/fields.js';
import type { Game } from '../../../games/game.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/embed.js';
import { withText, worded } from '../../../text/messages.js';
import { inLanguage } from '../../../text/language.js';
import { faultInWords } from '../../../text/faults.js';
import LANGUAGE_NAMES from '../../../text/compiled/names.js';
import { define } from '../../../ui/define.js';
import { THEME_NAMES } from '../setting-names.js';
import { DICE_COLOURS, FELTS } from '../../shell/settings.js';
import { copyBox } from '../../shell/copy-box.js';
import { adopt } from '../../../ui/styles/adopt.js';
import { dieStyles } from '../../../ui/widgets/die.js';
import { checkbox, field, select } from '../../../ui/widgets/fields.js';
import { savedFor } from '../../shell/game-setup.js';
import { PageScreen } from '../../shell/page-screen.js';
import { share, shareStyles } from '../../shell/share.js';
import { colourPickers, type Colours } from './colours.js';
import { frameAddress, iframeSnippet, scriptSnippet, type Embedding } from '../../shell/snippet.js';

const ARCADE = worded({ value: 'arcade', label: m.arcadeOption });

const FORMS = [
  worded({ value: 'script', label: m.formScript, hint: m.formScriptHint }),
  worded({ value: 'iframe', label: m.formIframe, hint: m.formIframeHint }),
  worded({
    value: 'address',
    label: m.formAddress,
    hint: m.formAddressHint,
  }),
];

const fieldsOf =
  (game: Game | undefined, saved: readonly Saved[]) =>
  (choices: Choices): Field[] =>
    game?.embedFields?.(choices, saved) ?? withoutFriend(game?.fields(choices, saved) ?? []);

/** Only the attributes that differ from the element's defaults, so that the snippet stays short. */
async function optionsOf(game: Game, given: Choices, saved: readonly Saved[]): Promise<[string, string][]> {
  const setupFor = async (wanted: Choices): Promise<Record<string, string>> => {
    const choices = settle(fieldsOf(game, saved), wanted);
    return (await game.embedSetup?.(choices, saved)) ?? game.setup(choices, saved);
  };
  const usual = await setupFor({});
  return Object.entries(await setupFor(given)).filter(([name, value]) => value.trim() && value !== usual[name]);
}

const codeBox = (label: string, text: string): unknown => copyBox(label, text, 3, { primary: true });

/** Builds what puts a game on someone's own page, with the game itself beside it. */
export class EmbedScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    shareStyles,
    dieStyles,
    css`
      .page {
        --page-width: 78em;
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
      .code {
        gap: 0.5em;
      }
      .code > label {
        grid-template-columns: auto minmax(0, 1fr);
        align-items: center;
        gap: 0.6em;
      }
      /* As tall with no snippet as with one, so that the choices stay put while words are typed. */
      .snippet {
        min-height: 9.5em;
      }
      .copy textarea {
        height: clamp(4.8em, 100cqh - 38em, 12em);
        font-family: ui-monospace, monospace;
        direction: ltr;
      }
      .copy .button {
        flex: 1 1 auto;
      }
      .copy [role='status']:empty {
        position: absolute;
      }
      @container frame (min-width: 52em) {
        .columns {
          grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
          align-items: start;
          column-gap: 1.5em;
        }
        .outcome {
          position: sticky;
          top: 8px;
          grid-area: 1 / 2 / 3;
        }
        .preview {
          margin: 0;
        }
      }
      @container frame (min-width: 70em) {
        .columns {
          grid-template: auto / repeat(3, minmax(0, 1fr));
        }
        .code {
          position: sticky;
          top: 8px;
        }
        .outcome {
          grid-area: auto;
        }
      }
    `,
  ];

  @state() private form = 'script';
  @state() private given: Choices = {};
  @state() private colours: Colours = {};
  @state() private extras: Record<string, string> = {};
  @state() private chosenTag?: string;
  @state() private faults: string[] = [];
  #name?: string;
  #chosen = this.live(['saved'], async (store) => {
    const name = this.#name ?? this.shell.games.at(-1)!;
    if (name === ARCADE.value) await withText(import('../../arcade.js'));
    const game = name === ARCADE.value ? undefined : (await cardOf(name).load()).game;
    const fault = await game?.embedFault?.(this.given);
    // The snippet would show the words of a list that was sent to be played.
    const saved = (game ? await savedFor(game, store) : []).filter((item) => !('isSent' in item));
    return {
      game,
      fault,
      fields: fieldsOf(game, saved),
      options: game ? await optionsOf(game, this.given, saved) : [],
    };
  });

  get heading(): string {
    return m.heading();
  }

  /** None for the arcade. */
  private get game(): Game | undefined {
    return this.#chosen.value!.game;
  }

  /** That of the embedded game's language. */
  get #tag(): string {
    return this.chosenTag ?? this.spoken.tag;
  }

  #choose = (name: string): void => {
    this.#name = name;
    void this.#chosen.run();
  };

  #give(name: string, value: string): void {
    this.given = { ...this.given, [name]: value };
    void this.#chosen.run();
  }

  get #usualColours(): Colours {
    const { game } = this;
    const [die, pip] = DICE_COLOURS.ivory;
    const accent = game && cardOf(game.rules.game).accent;
    return {
      ...(accent && { accent }),
      felt: FELTS.green,
      ...((!game || 'lastThrow' in game.scoring) && { die, pip }),
    };
  }

  get #embedding(): Embedding {
    const { game, options } = this.#chosen.value!;
    const extras = Object.entries(this.extras).filter(([name]) => game || name !== 'coach');
    const colours = Object.entries(this.colours).filter(([name]) => name in this.#usualColours);
    const written = colours.map(([name, colour]) => `${name}: ${colour}`).join('; ');
    return {
      site: this.shell.site!.urlOf({ screen: 'title' }),
      name: game?.rules.game ?? ARCADE.value,
      title: game ? cardOf(game.rules.game).name : 'Parlour',
      attributes: {
        ...Object.fromEntries([...options, ...extras]),
        ...(written && { colours: written }),
        ...(this.#tag !== 'en' && { lang: this.#tag }),
      },
    };
  }

  #setExtra(name: string, value: string | undefined): void {
    const others = Object.entries(this.extras).filter(([other]) => other !== name);
    this.extras = Object.fromEntries(value === undefined ? others : [...others, [name, value]]);
  }

  #preview({ name, attributes }: Embedding): HTMLElement {
    const element = document.createElement(`parlour-${name}`);
    // English too, or it would take this page's language.
    element.lang = this.#tag;
    for (const [option, value] of Object.entries(attributes)) element.setAttribute(option, value);
    element.addEventListener('parlour-error', ({ detail }) => (this.faults = [...this.faults, detail.message]));
    queueMicrotask(() => (this.faults = []));
    return element;
  }

  async #forAddress(plain: Embedding): Promise<Embedding> {
    return { ...plain, attributes: (await this.game?.forAddress?.(plain.attributes)) ?? plain.attributes };
  }

  #renderFramed(embedding: Embedding, form: string): unknown {
    if (form === 'iframe') return codeBox(m.snippetBox(), iframeSnippet(embedding));
    const { title } = embedding;
    const link = { title, text: title, url: frameAddress(embedding), note: m.shareNote() };
    return html`${codeBox(m.addressBox(), link.url)}
      <button class="button" @click=${() => share(this, link)}>${buttons.share()}</button>`;
  }

  #renderCode(embedding: Embedding): unknown {
    const { form, spoken } = this;
    if (form === 'script') return codeBox(m.snippetBox(), scriptSnippet(embedding));
    // By then the preview may have spoken, in a language of its own.
    return until(
      this.#forAddress(embedding)
        .then((framed) => inLanguage(spoken, () => this.#renderFramed(framed, form)))
        .catch((error) => html`<p class="fault">${inLanguage(spoken, () => faultInWords(error))}</p>`),
    );
  }

  protected renderPage(): TemplateResult {
    const [{ extras, form }, { fault, fields }] = [this, this.#chosen.value!];
    const choices = settle(fields, this.given);
    adopt(this, ...(this.game?.styles ?? []));
    const embedding = this.#embedding;
    const key = JSON.stringify(embedding);
    const games = [...CATALOGUE.map(({ id, name }) => ({ value: id, label: name })), ARCADE];
    const switches = Object.entries({ ...(this.game && { coach: m.coachSwitch() }), sound: m.soundSwitch() });
    return html`<div class="columns stack">
      <section class="code stack" aria-label=${m.resultRegion()}>
        ${select(m.gameField(), games, embedding.name, this.#choose)}
        ${field({ name: 'form', label: m.formField(), options: FORMS }, form, (chosen) => (this.form = chosen))}
        <div class="snippet stack">
          ${fault ? html`<p class="panel soft">${m.notPlayableYet()}</p>` : guard([key, form], () => this.#renderCode(embedding))}
        </div>
      </section>
      <section class="panel stack" aria-label=${m.choicesRegion()}>
        ${fields(choices).map((each) => field(each, choices[each.name]!, (value) => this.#give(each.name, value)))}
        <p class="fault faults" role="status">${fault ?? this.faults.slice(0, 5).map(faultInWords).join(' ')}</p>
        ${select(m.languageField(), labelled(LANGUAGE_NAMES), this.#tag, (tag) => (this.chosenTag = tag))}
        ${field({ name: 'theme', label: m.themeField(), options: labelled(THEME_NAMES) }, extras.theme ?? 'system', (theme) => this.#setExtra('theme', theme === 'system' ? undefined : theme))}
        ${colourPickers(this.#usualColours, this.colours, (colours) => (this.colours = colours))}
        <div class="row">
          ${switches.map(([name, label]) => checkbox(label, name in extras, (on) => this.#setExtra(name, on ? '' : undefined)))}
        </div>
      </section>
      <section class="outcome" aria-label=${m.previewRegion()}>
        ${fault ? '' : html`<div class="preview">${guard([key], () => this.#preview(embedding))}</div>`}
      </section>
    </div>`;
  }
}

define('parlour-embed-screen', EmbedScreen);
