import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { capitalise } from '../core/wording.js';
import { named } from '../games/game.js';
import { cssVars } from '../ui/css-vars.js';
import { define } from '../ui/define.js';
import { die, dieStyles } from '../ui/die.js';
import { MOTIONS, PACES, THEMES } from '../ui/theme.js';
import { BackupPanel } from './backup-panel.js';
import { checkbox, field } from './fields.js';
import { PageScreen } from './page-screen.js';
import { DICE_COLOURS, FELTS, type Settings } from './settings.js';

export class SettingsScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    dieStyles,
    css`
      .swatches {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(max(2.9em, 44px), 1fr));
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
      .switches {
        gap: 0;
      }
    `,
  ];

  #backup?: BackupPanel;

  get heading(): string {
    return 'Settings';
  }

  protected override load(): Promise<void> {
    return (this.#backup ??= new BackupPanel(this, this.venue.store)).load();
  }

  #set(name: keyof Settings, value: string | boolean): void {
    this.venue.site!.changeSettings({ [name]: value });
  }

  #renderChoice(name: 'theme' | 'motion' | 'pace', label: string, values: readonly string[]): TemplateResult {
    return field({ name, label, options: named(values) }, this.venue.settings[name], (value) => this.#set(name, value));
  }

  #renderSwatches(name: 'felt' | 'dice', label: string, swatches: [string, TemplateResult][]): TemplateResult {
    return html`<fieldset class="field">
      <legend>${label}</legend>
      <div class="segments swatches">
        ${swatches.map(
          ([value, picture]) =>
            html`<label>
              <input
                type="radio"
                name=${name}
                .checked=${live(this.venue.settings[name] === value)}
                @change=${() => this.#set(name, value)}
              />
              ${picture} ${capitalise(value)}
            </label>`,
        )}
      </div>
    </fieldset>`;
  }

  #renderSwitch(name: 'sound' | 'music' | 'vibrate', label: string): TemplateResult {
    return checkbox(label, this.venue.settings[name], (on) => this.#set(name, on));
  }

  protected renderPage(): TemplateResult {
    return html`<section class="panel stack">
        <h2>Look</h2>
        ${this.#renderChoice('theme', 'Theme', THEMES)}
        ${this.#renderSwatches(
          'felt',
          'Table',
          Object.entries(FELTS).map(([name, cloth]) => [name, html`<span class="cloth" ${cssVars({ cloth })}></span>`]),
        )}
        ${this.#renderSwatches(
          'dice',
          'Dice',
          Object.entries(DICE_COLOURS).map(([name, [body, pip]]) => [
            name,
            html`<span ${cssVars({ die: body, pip })}>${die(5)}</span>`,
          ]),
        )}
        ${this.#renderChoice('motion', 'Motion', MOTIONS)}
      </section>
      <section class="panel stack">
        <h2>Sound and feel</h2>
        <div class="stack switches">
          ${this.#renderSwitch('sound', 'Sound effects')} ${this.#renderSwitch('music', 'Music')}
          ${'vibrate' in navigator ? this.#renderSwitch('vibrate', 'Vibration') : ''}
        </div>
        ${this.#renderChoice('pace', 'The computer’s pace', PACES)}
      </section>
      <section class="panel stack">
        <h2>Your data</h2>
        ${this.#backup!.render()}
      </section>
      ${this.link({ screen: 'fairness' }, 'button', 'Are the dice fair?')}
      <p class="soft">Parlour is free software. <a href="NOTICE.txt" router-ignore>Word list credits</a></p>`;
  }

  protected override renderDialog(): unknown {
    return this.#backup!.renderDialog();
  }
}

define('parlour-settings-screen', SettingsScreen);
