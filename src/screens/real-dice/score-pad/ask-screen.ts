import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { rulesNamed } from '../../../games/throw-six/fields.js';
import { STEP } from '../../../games/throw-six/logic/house-rules.js';
import { choiceBetween } from '../../../games/throw-six/logic/advising/plays.js';
import { DICE } from '../../../games/throw-six/logic/scoring.js';
import { SHEET_LIMITS } from '../../../games/throw-six/logic/pad/sheet.js';
import { define } from '../../../ui/define.js';
import { adviceStyles } from '../../../ui/element/frame/coach-view.js';
import { dieStyles } from '../../../ui/widgets/die.js';
import { readNumber } from '../../../ui/words/read-number.js';
import { textBox } from '../../../ui/widgets/fields.js';
import { PageScreen } from '../../shell/page-screen.js';
import { DiceEntry } from './dice-entry.js';
import { RULES_GONE, rulesSelect } from './rules-choice.js';
import { keyStyles, padTheme } from './styles.js';
import { PadCoach } from './pad-coach.js';
import { newSheetStyles } from './new-sheet-form.js';
import { pointsFault } from './typed.js';

const SETTING = 'choices/ask';
const LABELS = { target: 'Target', score: 'Your score', other: 'Their score', inHand: 'In hand' };
type Name = keyof typeof LABELS;

/** Advice on one throw of a game for two that is being played somewhere else. */
export class AskScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    padTheme,
    dieStyles,
    adviceStyles,
    newSheetStyles,
    keyStyles,
    css`
      .halves {
        grid-template-rows: auto auto 1fr;
      }
      .asking {
        grid-row: span 3;
      }
    `,
  ];

  @state() private typed = { rules: 'tavern', target: '4000', score: '', other: '', inHand: '' };
  @state() private fault = '';
  #rules = this.live(['saved'], (store) => store.saved('rules'));
  #entry = new DiceEntry(this);
  #coach = new PadCoach(this);

  constructor() {
    super();
    this.live([], async (store) => {
      const texts = Object.entries((await store.setting(SETTING)) ?? {}).filter(([, text]) => typeof text === 'string');
      this.typed = { ...this.typed, ...Object.fromEntries(texts) };
    });
  }

  get heading(): string {
    return 'Ask the coach';
  }

  #type(name: Name | 'rules', text: string): void {
    this.typed = { ...this.typed, [name]: text };
    this.fault = '';
  }

  #ask(): void {
    const [{ typed }, { dice }, { store }] = [this, this.#entry, this.shell];
    const rules = rulesNamed(typed.rules, this.#rules.value!);
    if (!rules) return void (this.fault = RULES_GONE);
    const read = (name: Name): number => readNumber(typed[name]);
    const faultIn = (name: Name, least: number, most: number): string =>
      pointsFault(LABELS[name], read(name), least, most);
    const short = read('target') - STEP;
    this.fault =
      faultIn('target', STEP, SHEET_LIMITS.target) ||
      faultIn('score', 0, short) ||
      faultIn('other', 0, rules.lastRound ? short + SHEET_LIMITS.turn : short) ||
      faultIn('inHand', 0, SHEET_LIMITS.turn) ||
      (dice.length === 0 ? 'Tap in the faces that you threw.' : '');
    if (this.fault) return;
    void store.changeFields(SETTING, { ...typed, inHand: '' });
    this.#coach.ask({
      ...choiceBetween(rules, read('target'), read('score'), read('other')),
      inHand: read('inHand'),
      dice,
    });
  }

  protected renderPage(): TemplateResult {
    const box = (name: Name): TemplateResult =>
      textBox(LABELS[name], this.typed[name], (text) => this.#type(name, text), { mode: 'numeric' });
    const clear = html`<button class="button" @click=${() => this.#entry.set([])}>Clear</button>`;
    return html`<div class="halves">
      <div class="stack">
        <div class="pair">
          ${rulesSelect(this.#rules.value!, this.typed.rules, (rules) => this.#type('rules', rules))} ${box('target')}
        </div>
        <div class="three">${box('score')} ${box('other')} ${box('inHand')}</div>
      </div>
      <div class="asking stack">
        <div class="pad">${this.#entry.renderThrow(DICE)} ${this.#entry.renderKeys(DICE, clear)}</div>
        <p class="fault" role="alert">${this.fault}</p>
        <button class="button primary" @click=${this.#ask}>Ask</button>
      </div>
      <p class="soft">
        Tap in the faces just thrown, and no others. “In hand” is what this turn had before that throw. For Kingdom Come
        with ordinary dice, choose Tavern.
      </p>
    </div>`;
  }
}

define('parlour-ask-screen', AskScreen);
