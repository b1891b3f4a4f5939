import { css, html, type LitElement, type TemplateResult } from 'lit';
import { MAX_NAME_LENGTH } from '../../core/game-logic.js';
import { PATTERNS, scoringTable, turnRules } from '../../games/throw-six/text/help.js';
import {
  checkRules,
  FIELDS,
  LIMITS,
  presetOf,
  PRESET_NAMES,
  PRESETS,
  STEP,
  type HouseRules,
  type Preset,
} from '../../games/throw-six/logic/house-rules.js';
import { facesKept } from '../../games/throw-six/logic/rules.js';
import { pointsFor } from '../../games/throw-six/logic/scoring.js';
import type { NamedRules } from '../../games/throw-six/logic/saved-rules.js';
import { CHOICE_NAMES, FIELD_NAMES, PRESET_WORDS } from '../../games/throw-six/text/rule-names.js';
import { houseLines } from '../../games/throw-six/text/house-words.js';
import { diceRow } from '../../ui/widgets/die.js';
import { capitalise, number } from '../../ui/words/format.js';
import { readNumber } from '../../ui/words/read-number.js';
import { checkbox, field, select } from '../shell/fields.js';

type Name = keyof HouseRules;
type PointsName = { [Each in Name]: HouseRules[Each] extends number ? Each : never }[Name];

const HINTS: Record<string, string> = {
  double: 'Each further die doubles the triple.',
  add: 'Each further die adds the triple again.',
  fixed: '1,000, 2,000 and 3,000, whatever the face.',
  none: 'Only the triple scores.',
  bank: 'You stand, and the turn ends.',
  choose: 'Stand, or throw all six again.',
  throw: 'All six must be thrown again.',
};
const SWITCHES = {
  shortStraights: 'Short straights: 1 to 5 is 500, and 2 to 6 is 750',
  lastRound: 'A last round, once someone banks the target',
};
const EXAMPLES: Partial<Record<Name, string>> = { threeOnes: '111', straight: '123456', ...PATTERNS };
const FIRST_TURN_FIELD = FIELDS.indexOf('allSix');

export function rulesInFull(rules: HouseRules): TemplateResult {
  return html`${scoringTable(rules)} ${turnRules(rules, houseLines(rules))}`;
}

/** A rule set as it is being changed. */
export class RulesEditor {
  host!: LitElement;
  changed = false;
  #name: string;
  #rules: HouseRules;
  /** What was typed into a field that cannot take it. */
  #refused: Partial<Record<Name, string>> = {};
  #triedToSave = false;

  constructor(
    readonly id: string,
    { name, rules }: NamedRules,
  ) {
    [this.#name, this.#rules] = [name, rules];
  }

  /** Nothing while a field is wrong, and then that field has the focus. */
  async finish(): Promise<NamedRules | undefined> {
    const name = this.#name.trim();
    if (name && Object.keys(this.#refused).length === 0) return { name, rules: this.#rules };
    this.#change(() => (this.#triedToSave = true));
    await this.host.updateComplete;
    this.host.renderRoot.querySelector<HTMLElement>('[aria-invalid=true]')!.focus();
    return undefined;
  }

  #change(change: () => unknown): void {
    change();
    this.changed = true;
    this.host.requestUpdate();
  }

  #set(name: Name, value: unknown): void {
    this.#change(() => (this.#rules = checkRules('rules', { ...this.#rules, [name]: value })));
  }

  #type(name: PointsName, text: string): void {
    const points = readNumber(text);
    delete this.#refused[name];
    if (points % STEP === 0 && points <= LIMITS[name]) this.#set(name, points);
    else this.#change(() => (this.#refused[name] = text));
  }

  #renderPoints(name: PointsName): TemplateResult {
    const refused = this.#refused[name];
    const example = EXAMPLES[name];
    return html`<div class=${this.#triedToSave ? '' : 'patient'}>
      <label class="points">
        <span
          >${capitalise(FIELD_NAMES[name])}
          ${example && html`<span class="example" aria-hidden="true">${diceRow(facesKept(example))}</span>`}</span
        >
        <input
          type="text"
          inputmode="numeric"
          name=${name}
          placeholder="Off"
          aria-invalid=${refused !== undefined}
          aria-describedby="${name}-fault"
          .value=${refused ?? String(this.#rules[name] || '')}
          @input=${(event: Event) => this.#type(name, (event.target as HTMLInputElement).value)}
        />
      </label>
      <p class="fault" id="${name}-fault">
        ${refused === undefined ? '' : `Use a multiple of ${STEP}, up to ${number(LIMITS[name])}.`}
      </p>
    </div>`;
  }

  #renderAlike(): TemplateResult {
    const example = (faces: number[]): TemplateResult =>
      html`<p class="example">${diceRow(faces)} <b>${number(pointsFor(this.#rules, faces) ?? 0)}</b></p>`;
    return html`<div>${['3333', '333333'].map(facesKept).map(example)}</div>`;
  }

  #renderField(name: Name): TemplateResult {
    if (name === 'shortStraights' || name === 'lastRound')
      return checkbox(SWITCHES[name], this.#rules[name], (on) => this.#set(name, on));
    if (name !== 'moreOfAKind' && name !== 'allSix') return this.#renderPoints(name);
    const options = LIMITS[name].map((value) => ({
      value,
      label: capitalise(CHOICE_NAMES[value]!),
      hint: HINTS[value],
    }));
    return field({ name, label: capitalise(FIELD_NAMES[name]), options }, this.#rules[name], (value) =>
      this.#set(name, value),
    );
  }

  render(save: () => void): TemplateResult {
    const preset = presetOf(this.#rules);
    const presets = PRESET_NAMES.map((value) => ({ value, label: PRESET_WORDS[value].label }));
    const startFrom = (name: string): void =>
      this.#change(() => ([this.#rules, this.#refused] = [PRESETS[name as Preset], {}]));
    const lacksName = this.#triedToSave && !this.#name.trim();
    return html`<div class="columns stack">
      <div class="stack">
        ${select('Start from', preset ? presets : [{ value: '', label: 'Your changes' }, ...presets], preset ?? '', startFrom)}
        <section class="panel stack">
          <h2>What scores</h2>
          ${FIELDS.slice(0, FIRST_TURN_FIELD).map((name) => [this.#renderField(name), name === 'moreOfAKind' ? this.#renderAlike() : ''])}
        </section>
        <section class="panel stack">
          <h2>Banking and winning</h2>
          ${FIELDS.slice(FIRST_TURN_FIELD).map((name) => this.#renderField(name))}
        </section>
      </div>
      <div class="outcome stack">
        <section class="panel stack">
          <h2>Under these rules</h2>
          ${rulesInFull(this.#rules)}
        </section>
        <label class="field">
          <span>Name</span>
          <input
            type="text"
            dir="auto"
            maxlength=${MAX_NAME_LENGTH}
            placeholder="Our rules"
            aria-invalid=${lacksName}
            .value=${this.#name}
            @input=${(event: Event) => this.#change(() => (this.#name = (event.target as HTMLInputElement).value))}
          />
        </label>
        <p class="fault" role="alert">${lacksName ? 'Give these rules a name.' : ''}</p>
        <button class="button primary" @click=${save}>Save</button>
      </div>
    </div>`;
  }
}

export const rulesEditorStyles = css`
  .points {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5.5em;
    align-items: center;
    gap: 0.6em;
    font-weight: 600;
  }
  .points input {
    text-align: right;
  }
  .example {
    --size: 20px;
    display: flex;
    justify-content: space-between;
    margin-top: 3px;
  }
  /* On the way to 1500, nobody needs telling that 15 will not do. */
  .patient:focus-within .fault {
    display: none;
  }
  .fault:empty {
    position: absolute;
  }
  @container frame (min-width: 48em) {
    .page:has(.columns) {
      --page-width: 56em;
    }
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: start;
      gap: 1.5em;
    }
  }
`;
