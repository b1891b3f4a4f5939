import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Saved } from '../../../core/game-logic.js';
import type { Choices } from '../../../games/fields.js';
import { rulesField, rulesNamed, usualTarget } from '../../../games/throw-six/fields.js';
import { STEP } from '../../../games/throw-six/logic/house-rules.js';
import { SHEET_LIMITS, type Sheet } from '../../../games/throw-six/logic/pad/sheet.js';
import { drawn } from '../../../ui/drawn.js';
import { named, tidyName } from '../../../ui/words/names.js';
import { readNumber } from '../../../ui/words/read-number.js';
import { PAD_CHOICES } from '../../shell/settings.js';
import { textBox } from '../../../ui/widgets/fields.js';
import type { Screen } from '../../shell/screen.js';
import { Draft } from '../../shell/stored/draft.js';
import type { Live } from '../../shell/stored/live.js';
import { RULES_GONE, rulesSelect } from './rules-choice.js';
import { nameFault, pointsFault } from './typed.js';

export type Lineup = Pick<Sheet, 'players' | 'rules' | 'target'>;

/** Until a `target` is typed, it follows the rules. */
interface Fields {
  names: string[];
  target?: string;
}

/** Who is playing, in what order, and by which rules. */
export class NewSheetForm {
  @drawn private fault = '';
  readonly draft: Draft<Fields>;
  #chosen: Live<unknown>;

  constructor(private readonly host: Screen) {
    this.draft = new Draft<Fields>(host, 'sheets/new', () => ({ names: ['', ''] }));
    host.live([], () => this.draft.open());
    this.#chosen = host.live(['settings'], (store) => store.setting(PAD_CHOICES));
  }

  /** They are remembered as a game's options are, so that House rules can choose them too. */
  get #rules(): string {
    return (this.#chosen.value as Choices | undefined)?.rules ?? 'farkle';
  }

  #choose = (rules: string): void => {
    this.fault = '';
    void this.host.store.changeFields(PAD_CHOICES, { rules });
  };

  get #names(): string[] {
    return this.draft.fields.names;
  }

  #change(change: Partial<Fields>): void {
    this.draft.set(change);
    this.fault = '';
  }

  async #focus(selector: string): Promise<void> {
    await this.host.updateComplete;
    this.host.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  /** Enter leads from name to name, and makes room for one more. */
  #goTo(at: number): void {
    if (at === this.#names.length && at < SHEET_LIMITS.players) this.#change({ names: [...this.#names, ''] });
    void this.#focus(`#name-${at}`);
  }

  #moveUp(at: number): void {
    this.#change({ names: this.#names.toSpliced(at - 1, 2, this.#names[at]!, this.#names[at - 1]!) });
    void this.#focus(at > 1 ? `#up-${at - 1}` : '#down-0');
  }

  async #finish(saved: readonly Saved[], start: (lineup: Lineup) => void): Promise<void> {
    // Rules that were chosen a moment ago may still be on their way to the store.
    await this.#chosen.catchUp();
    const players = this.#names.filter((name) => name.trim()).map(tidyName);
    const rules = rulesNamed(this.#rules, saved);
    if (!rules) return void (this.fault = RULES_GONE);
    const target = this.draft.fields.target === undefined ? usualTarget(rules) : readNumber(this.draft.fields.target);
    this.fault =
      (players.length < 2 ? 'Type at least two names.' : '') ||
      players.map((name, at) => nameFault(name, players.slice(0, at))).find(Boolean) ||
      pointsFault('The target', target, STEP, SHEET_LIMITS.target);
    if (!this.fault) start({ players, rules, target });
  }

  #renderName(name: string, at: number): TemplateResult {
    const who = named(tidyName(name)) || `player ${at + 1}`;
    return html`<li>
      <input
        id="name-${at}"
        type="text"
        dir="auto"
        autocomplete="off"
        autocapitalize="words"
        enterkeyhint="next"
        aria-label="Player ${at + 1}"
        placeholder="Player ${at + 1}"
        .value=${live(name)}
        @input=${(event: Event) => this.#change({ names: this.#names.with(at, (event.target as HTMLInputElement).value) })}
        @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && !event.isComposing && name && this.#goTo(at + 1)}
      />
      ${
        at > 0
          ? html`<button class="tool" id="up-${at}" aria-label="Move ${who} up" @click=${() => this.#moveUp(at)}>
              ↑
            </button>`
          : html`<button class="tool" id="down-0" aria-label="Move ${who} down" @click=${() => this.#moveUp(1)}>
              ↓
            </button>`
      }
    </li>`;
  }

  render(saved: readonly Saved[], start: (lineup: Lineup) => void): TemplateResult {
    const { options } = rulesField(saved);
    const rules = rulesNamed(this.#rules, saved);
    const target = this.draft.fields.target ?? (rules ? String(usualTarget(rules)) : '');
    return html`${this.draft.renderNote()}
      <ol class="names">
        ${this.#names.map((name, at) => this.#renderName(name, at))}
      </ol>
      ${this.#names.length < SHEET_LIMITS.players ? html`<button class="button" @click=${() => this.#goTo(this.#names.length)}>Add a player</button>` : ''}
      <div class="pair">
        ${rulesSelect(saved, this.#rules, this.#choose)}
        ${textBox('Target', target, (text) => this.#change({ target: text }), { mode: 'numeric' })}
      </div>
      <p class="soft">${options.find(({ value }) => value === this.#rules)?.hint}</p>
      <p class="fault" role="alert">${this.fault}</p>
      <button class="button primary" @click=${() => this.#finish(saved, start)}>Start</button>`;
  }
}

export const newSheetStyles = css`
  .names,
  .pair {
    display: grid;
    gap: 8px;
  }
  .names li {
    display: flex;
    gap: 4px;
  }
  .names .tool {
    flex: none;
    font-size: 1.3em;
  }
  .pair {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    align-items: end;
  }
`;
