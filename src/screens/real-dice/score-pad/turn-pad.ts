import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { nameKeep } from '../../../games/throw-six/text/dice-names.js';
import { pickFaces } from '../../../games/throw-six/logic/picking.js';
import { playsAt, type Choice } from '../../../games/throw-six/logic/advising/choice.js';
import { facesKept, keepMove, type Then } from '../../../games/throw-six/logic/plays.js';
import { keepsOf, pointsFor } from '../../../games/throw-six/logic/scoring.js';
import { isThrow, type Step } from '../../../games/throw-six/logic/pad/sheet.js';
import { leastFor } from '../../../games/throw-six/logic/standings.js';
import type { Tally } from '../../../games/throw-six/logic/pad/tally.js';
import { shortfall } from '../../../games/throw-six/text/house-words.js';
import { drawn } from '../../../ui/drawn.js';
import * as m from '../../../text/areas/score-pad.js';
import { number } from '../../../text/format.js';
import { localDigits } from '../local-digits.js';
import { DiceEntry } from './dice-entry.js';
import { turnFault } from './typed.js';

const POINT_KEYS = ['1', '2', '3', '0', '4', '5', '6', '00', '7', '8', '9', '50'];
const MOST_DIGITS = 6;

/** What the pad needs of its screen. */
export interface PadSheet {
  tally(): Tally;
  enter(step: Step): void;
  /** Says why something cannot be done, or with nothing stops saying so. */
  refuse(reason: string): void;
  ask(choice: Choice): void;
}

/** Takes one turn: as its points, or as the faces of each throw. */
export class TurnPad {
  @drawn mode: 'points' | 'dice' = 'points';
  @drawn private digits = '';
  #entry: DiceEntry;
  /** The digits are those of a turn that was undone, and a new one takes their place. */
  #isUndone = false;
  /** What had been entered when Bust was pressed, for Undo to bring back. */
  #beforeBust?: { turns: number; digits: string; dice: number[] };

  constructor(
    readonly host: ReactiveControllerHost,
    private readonly sheet: PadSheet,
  ) {
    this.#entry = new DiceEntry(host, () => this.#type(this.digits));
  }

  /** Empties the pad, or fills it with a step that has been undone. */
  reset(step?: Step): void {
    const { inHand, lines } = this.sheet.tally();
    const held =
      step?.[0] === 'turn' && !step[2] && this.#beforeBust?.turns === lines.length ? this.#beforeBust : undefined;
    const dice = isThrow(step) ? facesKept(step[2]) : (held?.dice ?? []);
    this.digits = step?.[0] === 'turn' && step[2] > inHand ? String(step[2] - inHand) : (held?.digits ?? '');
    this.#entry.set(dice, isThrow(step) ? pickFaces(dice, facesKept(step[3])) : undefined);
    this.#isUndone = !!step;
    if (dice.length > 0 || this.digits) this.mode = this.digits ? 'points' : 'dice';
  }

  /** What the dice have scored in this turn. Under Points, that includes a throw whose other faces were left out. */
  get #fromDice(): number {
    const { rules, inHand } = this.sheet.tally();
    return inHand + (this.#isThrown || this.mode === 'points' ? (pointsFor(rules, this.#entry.kept(rules)) ?? 0) : 0);
  }

  /** The turn's points, as far as they have been entered. */
  get points(): number {
    return this.#fromDice + (this.mode === 'points' ? Number(this.digits) : 0);
  }

  /** Those of them that the player has put in, and that are not on the sheet yet. */
  get pending(): number {
    return this.#isUndone ? 0 : this.points - this.sheet.tally().inHand;
  }

  /** What is being entered, where the keys alone do not show it or a listener cannot see it. */
  get summary(): string {
    const [{ rules }, { points }] = [this.sheet.tally(), this];
    if (this.mode === 'points') return this.#fromDice > 0 ? m.typedIsAdded({ inHand: this.#fromDice, points }) : '';
    if (!this.#isThrown) return this.digits && m.typedIsIgnored({ points: Number(this.digits) });
    if (this.#isBust) return m.nothingScores();
    const kept = this.#entry.kept(rules);
    return kept.length > 0 ? m.keeping({ dice: nameKeep(rules, kept) }) : m.tapDiceToKeep();
  }

  get #isThrown(): boolean {
    return this.#entry.dice.length === this.sheet.tally().toThrow;
  }

  get #isBust(): boolean {
    return this.#isThrown && keepsOf(this.sheet.tally().rules, this.#entry.dice).length === 0;
  }

  get #choice(): Choice {
    const { rules, standings, turn, inHand } = this.sheet.tally();
    return { rules, standings, seat: turn, inHand, dice: this.#entry.dice };
  }

  #type(digits: string): void {
    this.#isUndone = false;
    if (digits.length <= MOST_DIGITS) this.digits = digits.replace(/^0+/, '');
    this.sheet.refuse('');
  }

  #press = (key: string): void => this.#type((this.#isUndone ? '' : this.digits) + key);

  #bust = (): void => {
    const [{ rules, turn, lines }, { dice }] = [this.sheet.tally(), this.#entry];
    const isDice = this.mode === 'dice';
    if (isDice && keepsOf(rules, dice).length > 0) return this.sheet.refuse(m.diceScoreSoNoBust());
    this.#beforeBust = { turns: lines.length, digits: this.digits, dice };
    this.sheet.enter(isDice && this.#isBust ? ['bust', turn, dice.join(''), ''] : ['turn', turn, 0]);
  };

  #standOnTyped(): void {
    const [{ rules, standings, turn }, { points }] = [this.sheet.tally(), this];
    const least = leastFor(rules, standings, turn);
    const fault = points === 0 ? m.noPointsTyped() : turnFault(points, least, least > rules.minimum);
    if (fault) this.sheet.refuse(fault);
    else this.sheet.enter(['turn', turn, points]);
  }

  /** Why the dice entered allow no such play, or nothing. */
  #faultIn(then: Then): string {
    const { rules, standings, turn, toThrow } = this.sheet.tally();
    const kept = this.#entry.kept(rules);
    if (!this.#isThrown) return m.enterThrowFirst({ count: toThrow });
    if (kept.length === 0) return this.#isBust ? m.nothingScoresTapBust() : m.keepOneDie();
    if (playsAt(this.#choice).some(({ move }) => move === keepMove(kept, then))) return '';
    if (then === 'throw') return m.allSixMustStand();
    return shortfall(rules, standings, turn, this.points) || m.allSixMustThrow();
  }

  #play(then: Then): void {
    const [{ rules, turn }, fault] = [this.sheet.tally(), this.#faultIn(then)];
    if (fault) return this.sheet.refuse(fault);
    this.sheet.enter([
      then === 'stand' ? 'bank' : 'keep',
      turn,
      this.#entry.dice.join(''),
      this.#entry.kept(rules).join(''),
    ]);
  }

  #ask = (): void => (this.#isThrown ? this.sheet.ask(this.#choice) : this.sheet.refuse(this.#faultIn('throw')));

  /** Says whether the key was used. */
  onKey(key: string): boolean {
    const isDice = this.mode === 'dice';
    const actions: Record<string, () => void> = isDice
      ? {
          enter: () => (this.#isBust ? this.#bust() : this.#play('stand')),
          t: () => this.#play('throw'),
          c: this.#ask,
          backspace: this.#entry.takeBack,
        }
      : { enter: () => this.#standOnTyped(), backspace: () => this.#type(this.digits.slice(0, -1)) };
    if (key === 'b') this.#bust();
    else if (isDice && /^[1-6]$/.test(key)) this.#entry.add(Number(key), this.sheet.tally().toThrow);
    else if (!isDice && /^\d$/.test(key)) this.#press(key);
    else if (Object.hasOwn(actions, key)) actions[key]!();
    else return false;
    return true;
  }

  #renderPoints(): TemplateResult {
    const digits = this.digits;
    return html`<div class="typed">
        <output aria-label=${m.thisTurnLabel()}
          >${this.#fromDice > 0 ? html`<small>${number(this.#fromDice)} +</small> ` : ''}${number(Number(digits))}</output
        >
        <button
          class="button"
          data-repeats
          aria-label=${m.takeBackDigitLabel()}
          @click=${() => this.#type(digits.slice(0, -1))}
        >
          ⌫
        </button>
      </div>
      <div class="keys">
        ${POINT_KEYS.map((key) => html`<button class="button" data-repeats @click=${() => this.#press(key)}>${localDigits(key)}</button>`)}
      </div>
      <div class="ends">
        <button class="button" @click=${this.#bust}>${m.bustButton()}</button>
        <button class="button primary" @click=${() => this.#standOnTyped()}>${m.standButton()}</button>
      </div>`;
  }

  #renderDice(): TemplateResult {
    const { rules, toThrow } = this.sheet.tally();
    const [canStand, canThrow] = [!this.#faultIn('stand'), !this.#faultIn('throw')];
    const left = toThrow - this.#entry.kept(rules).length;
    const coach = html`<button class="button" aria-disabled=${!this.#isThrown} @click=${this.#ask}>
      ${m.coachButton()}
    </button>`;
    return html`${this.#entry.renderThrow(toThrow, this.#isThrown ? rules : undefined)}
      ${this.#entry.renderKeys(toThrow, coach)}
      <div class="ends">
        <button class="button ${this.#isBust ? 'primary' : ''}" @click=${this.#bust}>${m.bustButton()}</button>
        <button class="button gold" aria-disabled=${!canThrow} @click=${() => this.#play('throw')}>
          ${canThrow ? m.throwDiceButton({ count: left || 6 }) : m.throwButton()}
        </button>
        <button class="button primary" aria-disabled=${!canStand} @click=${() => this.#play('stand')}>
          ${canStand ? m.standAtButton({ points: this.points }) : m.standButton()}
        </button>
      </div>`;
  }

  render(): TemplateResult {
    return this.mode === 'points' ? this.#renderPoints() : this.#renderDice();
  }
}
