import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { labelled } from '../../games/fields.js';
import * as m from '../../text/areas/settings.js';
import LANGUAGE_NAMES from '../../text/compiled/names.js';
import { cssVars } from '../../ui/css-vars.js';
import { define } from '../../ui/define.js';
import { die, dieStyles } from '../../ui/widgets/die.js';
import { BackupPanel, type Guide } from './backup-panel.js';
import { stepStyles } from './install-steps.js';
import { checkbox, field, select } from '../../ui/widgets/fields.js';
import { PageScreen } from '../shell/page-screen.js';
import { DICE_NAMES, FELT_NAMES, MOTION_NAMES, PACE_NAMES, THEME_NAMES } from './setting-names.js';
import { DICE_COLOURS, FELTS, type Settings } from '../shell/settings.js';

export class SettingsScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    dieStyles,
    stepStyles,
    css`
      :host {
        --page-width: 60em;
      }
      .halves > .stack {
        gap: 1em;
      }
      .swatches {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(max(2.9em, 44px), 1fr));
      }
      @container frame (max-width: 22em) {
        .segments.swatches:has(> :nth-child(6)) {
          grid-template-columns: repeat(3, 1fr);
        }
      }
      .segments.swatches label {
        gap: 0.4em;
        padding: 0.6em 0 0.5em;
        font-size: 0.75em;
      }
      .cloth {
        width: 38px;
        height: 30px;
        border: 3px solid #8a5a30;
        border-radius: 9px;
        background: var(--cloth);
        box-shadow: 0 0 0 1.5px var(--card);
        forced-color-adjust: none;
      }
      .swatches span {
        --size: 32px;
        pointer-events: none;
      }
      .work {
        display: grid;
        justify-items: start;
        scroll-margin: 24px;
      }
      .added {
        padding-inline-start: 1.2em;
        list-style: disc;
        overflow-wrap: anywhere;
      }
      .switches {
        gap: 0;
      }
    `,
  ];

  /** The language that is being downloaded. */
  @state() private awaited?: string;
  @state() private downloadFailed = false;
  #backup = new BackupPanel(this);

  get heading(): string {
    return m.heading();
  }

  get #guide(): Guide | undefined {
    const { detail } = this.place;
    return detail === 'steps' || detail === 'bring' ? detail : undefined;
  }

  #set(name: keyof Settings, value: string | boolean): void {
    this.shell.site!.changeSettings({ [name]: value });
  }

  async #chooseLanguage(tag: string): Promise<void> {
    [this.awaited, this.downloadFailed] = [tag, false];
    const failed = await this.shell.site!.chooseLanguage(tag).then(
      () => false,
      () => true,
    );
    if (this.awaited === tag) [this.awaited, this.downloadFailed] = [undefined, failed];
  }

  #renderLanguage(): TemplateResult {
    const options = labelled({ '': m.browserLanguage(), ...LANGUAGE_NAMES });
    const chosen = this.awaited ?? this.shell.site!.chosenLanguage();
    return html`<div class="panel stack">
      ${select(m.languageField(), options, chosen, (tag) => void this.#chooseLanguage(tag))}
      ${this.downloadFailed ? html`<p class="fault" role="alert">${m.languageNeedsConnection()}</p>` : ''}
      <p class="soft">${m.translationCredit()}</p>
    </div>`;
  }

  #renderChoice(name: 'theme' | 'motion' | 'pace', label: string, names: Record<string, string>): TemplateResult {
    return field({ name, label, options: labelled(names) }, this.shell.settings[name], (value) =>
      this.#set(name, value),
    );
  }

  #renderSwatches(name: 'felt' | 'dice', label: string, swatches: [string, TemplateResult][]): TemplateResult {
    const names: Record<string, string> = name === 'felt' ? FELT_NAMES : DICE_NAMES;
    const options = swatches.map(([value, picture]) => ({ value, label: names[value]!, picture }));
    return field({ name, label, options, control: 'swatches' }, this.shell.settings[name], (value) =>
      this.#set(name, value),
    );
  }

  #renderSwitch(name: 'sound' | 'music' | 'vibrate', label: string): TemplateResult {
    return checkbox(label, this.shell.settings[name], (on) => this.#set(name, on));
  }

  protected renderPage(): TemplateResult {
    return html`<div class="halves">
      <div class="stack">${this.#renderLanguage()} ${this.#renderTastes()}</div>
      <div class="stack">${this.#renderRest()}</div>
    </div>`;
  }

  #renderTastes(): TemplateResult {
    return html`<section class="panel stack">
        <h2>${m.lookHeading()}</h2>
        ${this.#renderChoice('theme', m.themeField(), THEME_NAMES)}
        ${this.#renderSwatches(
          'felt',
          m.tableColourField(),
          Object.entries(FELTS).map(([name, cloth]) => [name, html`<span class="cloth" ${cssVars({ cloth })}></span>`]),
        )}
        ${this.#renderSwatches(
          'dice',
          m.diceColourField(),
          Object.entries(DICE_COLOURS).map(([name, [body, pip]]) => [
            name,
            html`<span ${cssVars({ die: body, pip })}>${die(5)}</span>`,
          ]),
        )}
        ${this.#renderChoice('motion', m.motionField(), MOTION_NAMES)}
      </section>
      <section class="panel stack">
        <h2>${m.soundHeading()}</h2>
        <div class="stack switches">
          ${this.#renderSwitch('sound', m.soundSwitch())} ${this.#renderSwitch('music', m.musicSwitch())}
          ${'vibrate' in navigator ? this.#renderSwitch('vibrate', m.vibrationSwitch()) : ''}
        </div>
        ${this.#renderChoice('pace', m.paceField(), PACE_NAMES)}
      </section>`;
  }

  #renderRest(): TemplateResult {
    return html`<section class="panel stack">
        <h2>${m.dataHeading()}</h2>
        ${this.#backup.render(this.#guide !== undefined)}
      </section>
      ${this.shell.site!.installButton()} ${this.link({ screen: 'fairness' }, 'button', m.fairnessLink())}
      ${this.link({ screen: 'embed' }, 'button', m.embedLink())}
      <p class="soft">${m.freeSoftware()} <a href="NOTICE.txt" router-ignore>${m.creditsLink()}</a></p>`;
  }

  protected override renderDialog(): unknown {
    return this.#backup.renderDialog(this.#guide, () => this.shell.back({ screen: 'settings' }));
  }
}

define('parlour-settings-screen', SettingsScreen);
