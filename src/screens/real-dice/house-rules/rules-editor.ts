import { css, html, type TemplateResult } from 'lit';
import { MAX_NAME_LENGTH } from '../../../core/game-logic.js';
import { choiceOf, rulesField, rulesNamed } from '../../../games/throw-six/fields.js';
import { PATTERNS, scoringTable, turnRules } from '../../../games/throw-six/text/help.js';
import {
  checkRules,
  FIELDS,
  idOf,
  LIMITS,
  presetOf,
  PRESETS,
  STEP,
  type HouseRules,
} from '../../../games/throw-six/logic/house-rules.js';
import { facesKept } from '../../../games/throw-six/logic/plays.js';
import { pointsFor } from '../../../games/throw-six/logic/scoring.js';
import type { NamedRules, SavedRules } from '../../../games/throw-six/logic/saved-rules.js';
import { CHOICE_NAMES, FIELD_NAMES } from '../../../games/throw-six/text/rule-names.js';
import { edited } from '../../../storage/editing.js';
import { drawn } from '../../../ui/drawn.js';
import { freshSeed } from '../../../ui/seed.js';
import { diceRow } from '../../../ui/widgets/die.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/house-rules.js';
import { worded } from '../../../text/messages.js';
import { capitalise, number } from '../../../text/format.js';
import { named, nameKey, tidyName } from '../../../text/names.js';
import { readNumber } from '../../../text/read-number.js';
import { checkbox, field, select, textBox } from '../../../ui/widgets/fields.js';
import type { Screen } from '../../shell/screen.js';
import { Draft } from '../../shell/stored/draft.js';
import { localDigits } from '../local-digits.js';

type Name = keyof HouseRules;
type PointsName = { [Each in Name]: HouseRules[Each] extends number ? Each : never }[Name];

const HINTS: Record<string, string> = worded({
  double: m.alikeDoubleHint,
  add: m.alikeAddHint,
  get fixed(): string {
    return m.alikeFixedHint({ four: 1000, five: 2000, six: 3000 });
  },
  none: m.alikeNoBonusHint,
  bank: m.allSixStandHint,
  choose: m.allSixChooseHint,
  throw: m.allSixThrowHint,
});
const SWITCHES = worded({
  get shortStraights(): string {
    return m.shortStraightsSwitch({ one: 1, five: 5, lowPoints: 500, two: 2, six: 6, highPoints: 750 });
  },
  lastRound: m.lastRoundSwitch,
});
const EXAMPLES: Partial<Record<Name, string>> = { threeOnes: '111', straight: '123456', ...PATTERNS };
const FIRST_TURN_FIELD = FIELDS.indexOf('allSix');

export function rulesInFull(rules: HouseRules): TemplateResult {
  return html`${scoringTable(rules)} ${turnRules(rules)}`;
}

/** A field of points holds text while what was typed there cannot be taken. */
type Fields = { name: string } & Record<Name, unknown>;

const isRefused = (name: string, value: unknown): boolean =>
  typeof LIMITS[name as Name] === 'number' && typeof value === 'string';

/** A rule set as it is being changed. */
export class RulesEditor {
  @drawn private triedToSave = false;
  readonly draft: Draft<Fields>;
  /**
   * What the draft of a new set is laid over. That is `start` until there is a change, and then always Farkle, so that a
   * draft means the same wherever it is opened from.
   */
  #base: HouseRules;

  /** `start` is what a new set begins as. */
  constructor(
    private readonly host: Screen,
    id: string,
    private readonly start: HouseRules,
    private readonly before: () => SavedRules | undefined,
    private readonly isTaken: (name: string) => boolean,
  ) {
    this.#base = start;
    this.draft = new Draft<Fields>(host, `rules/${id}`, () => ({ name: this.#saved.name, ...this.#saved.rules }));
  }

  async open(): Promise<void> {
    await this.draft.open();
    if (Object.keys(this.draft.changes).length > 0) this.#base = PRESETS.farkle;
  }

  get #saved(): NamedRules {
    return this.before() ?? { name: '', rules: this.#base };
  }

  #withChanges(before: NamedRules): NamedRules {
    const { name = before.name, ...changes } = this.draft.changes;
    const taken = Object.entries(changes).filter(([field, value]) => !isRefused(field, value));
    return { name: tidyName(name), rules: checkRules('rules', { ...before.rules, ...Object.fromEntries(taken) }) };
  }

  get #rules(): HouseRules {
    return this.#withChanges(this.#saved).rules;
  }

  get #nameFault(): string {
    const name = tidyName(this.draft.fields.name);
    if (!name) return m.nameMissing();
    const isNew = nameKey(name) !== nameKey(this.#saved.name);
    return isNew && this.isTaken(name) ? m.nameTaken({ name: named(name) }) : '';
  }

  /** Resolves to its id, or to nothing while a field is wrong, and then that field has the focus. */
  async save(): Promise<string | undefined> {
    const [{ host, draft }, shown, id] = [this, this.#saved, this.before()?.id ?? freshSeed()];
    // A second tap on Save must not make a second set, or go back twice.
    if (draft.isSpent) return undefined;
    if (!this.#nameFault && !FIELDS.some((name) => isRefused(name, draft.fields[name]))) {
      const make = (stored?: SavedRules): SavedRules => edited(id, this.#withChanges(stored ?? shown), stored);
      // From here on the name is taken by this very set.
      this.triedToSave = false;
      await host.store.updateAll([{ kind: 'rules', id, make }, draft.spend()]);
      return id;
    }
    this.triedToSave = true;
    await host.updateComplete;
    host.renderRoot.querySelector<HTMLElement>('[aria-invalid=true]')!.focus();
    return undefined;
  }

  #change(change: Partial<Fields>): void {
    if (this.before()) return this.draft.set(change);
    const fields = { ...this.draft.fields, ...change };
    const isAtStart = !fields.name && FIELDS.every((name) => fields[name] === this.start[name]);
    this.#base = isAtStart ? this.start : PRESETS.farkle;
    this.draft.set(fields);
  }

  #set(name: keyof Fields, value: unknown): void {
    this.#change({ [name]: value });
  }

  #type(name: PointsName, text: string): void {
    const points = readNumber(text);
    this.#set(name, points >= 0 && points % STEP === 0 && points <= LIMITS[name] ? points : text);
  }

  #renderPoints(name: PointsName): TemplateResult {
    const value = this.draft.fields[name] as number | string;
    const refused = typeof value === 'string' ? value : undefined;
    const example = EXAMPLES[name];
    const options = {
      mode: 'numeric',
      placeholder: m.ruleOffPlaceholder(),
      isWrong: refused !== undefined,
      describedBy: `${name}-fault`,
    };
    return html`<div class=${this.triedToSave ? '' : 'patient'}>
      <div class="points">
        ${textBox(capitalise(FIELD_NAMES[name]), refused ?? localDigits(String(value || '')), (text) => this.#type(name, text), options)}
        ${example && html`<span class="example" aria-hidden="true">${diceRow(facesKept(example))}</span>`}
      </div>
      <p class="fault" id="${name}-fault">
        ${refused === undefined ? '' : m.pointsRefused({ step: STEP, most: LIMITS[name] })}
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

  #renderStart(saved: readonly SavedRules[]): TemplateResult {
    const [rules, { options }] = [this.#rules, rulesField(saved)];
    const own = saved.find((each) => idOf(each.rules) === idOf(rules));
    const chosen = presetOf(rules) ?? (own ? choiceOf(own) : '');
    return select(
      m.startFromLabel(),
      chosen ? options : [{ value: '', label: m.yourChangesOption() }, ...options],
      chosen,
      (choice) => this.#change({ ...rulesNamed(choice, saved) }),
    );
  }

  render(saved: readonly SavedRules[], save: () => void, leave: () => void): TemplateResult {
    const nameFault = this.triedToSave ? this.#nameFault : '';
    const discard = (): void => {
      [this.#base, this.triedToSave] = [this.start, false];
      leave();
    };
    return html`${this.draft.renderNote(discard)}
      <div class="naming">
        ${textBox(buttons.name(), this.draft.fields.name, (name) => this.#set('name', name), { placeholder: m.namePlaceholder(), most: MAX_NAME_LENGTH, isWrong: !!nameFault })}
        <button class="button primary" @click=${save}>${buttons.save()}</button>
        <p class="fault" role="alert">${nameFault}</p>
      </div>
      <div class="columns stack">
        <div class="stack">
          <div class="start row">${this.#renderStart(saved)} ${this.draft.renderButton(discard)}</div>
          <section class="panel stack">
            <h2>${m.scoringHeading()}</h2>
            ${FIELDS.slice(0, FIRST_TURN_FIELD).map((name) => [this.#renderField(name), name === 'moreOfAKind' ? this.#renderAlike() : ''])}
          </section>
          <section class="panel stack">
            <h2>${m.bankingHeading()}</h2>
            ${FIELDS.slice(FIRST_TURN_FIELD).map((name) => this.#renderField(name))}
          </section>
        </div>
        <section class="panel stack">
          <h2>${m.summaryHeading()}</h2>
          ${rulesInFull(this.#rules)}
        </section>
      </div>`;
  }
}

export const rulesEditorStyles = css`
  .naming {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.4em 0.6em;
    margin: -0.5em -14px;
    padding: 0.5em 14px 0.6em;
    border-bottom: 1px solid var(--line);
    background: var(--paper);
  }
  .naming .field {
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.6em;
  }
  .naming .fault {
    grid-column: 1 / -1;
  }
  /* Any lower, and it would leave no room for the rules. */
  @container frame (min-height: 22em) {
    .naming {
      position: sticky;
      top: 0;
      z-index: 1;
    }
    .naming ~ .columns :is(input, select, button) {
      scroll-margin-top: 8em;
    }
  }
  .start .field {
    flex: 9 1 8em;
  }
  .points {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5.5em;
    align-items: center;
    column-gap: 0.6em;
  }
  .points .field {
    display: contents;
  }
  .points input {
    font-weight: 600;
    text-align: end;
  }
  .points:has(.example) input {
    grid-area: 1 / 2 / 3;
  }
  .example {
    --size: 20px;
    display: flex;
    justify-content: space-between;
    margin-top: 3px;
  }
  .points + .fault {
    margin-top: 0.3em;
  }
  /* On the way to 1500, nobody needs telling that 15 will not do. */
  .patient:focus-within .fault {
    display: none;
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
