import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { HouseRules } from '../../../games/throw-six/logic/house-rules.js';
import { facesAt, pickAll, tap, type Picked } from '../../../games/throw-six/logic/picking.js';
import { FACES } from '../../../games/throw-six/logic/scoring.js';
import { ascending } from '../../../core/numbers.js';
import { drawn } from '../../../ui/drawn.js';
import { die } from '../../../ui/widgets/die.js';
import * as m from '../../../text/areas/score-pad.js';
import { number } from '../../../text/format.js';

/** The faces of a throw as they are tapped in and then, where there is a choice to make, those that are kept. */
export class DiceEntry {
  @drawn dice: number[] = [];
  /** Until a die is tapped, all that score are kept. */
  @drawn private picked?: Picked;

  /** `onChange` hears of each change. */
  constructor(
    readonly host: ReactiveControllerHost,
    private readonly onChange?: () => void,
  ) {}

  set(dice: number[], picked?: Picked): void {
    [this.dice, this.picked] = [dice, picked];
    this.onChange?.();
  }

  add(face: number, most: number): void {
    if (this.dice.length < most) this.set([...this.dice, face]);
  }

  takeBack = (): void => this.set(this.dice.slice(0, -1));

  kept(rules: HouseRules): number[] {
    return ascending(facesAt(this.dice, this.picked ?? pickAll(rules, this.dice)));
  }

  /** With `rules`, the dice that score can be tapped. */
  renderThrow(count: number, rules?: HouseRules): TemplateResult {
    const scoring = rules ? pickAll(rules, this.dice) : [];
    const picked = this.picked ?? scoring;
    const place = (at: number): TemplateResult => {
      const face = this.dice[at];
      if (!face) return html`<span class="place"></span>`;
      if (!scoring.includes(at))
        return html`<span class="place ${rules ? 'idle' : ''}" role="img" aria-label=${number(face)}
          >${die(face)}</span
        >`;
      return html`<button
        class="place"
        aria-label=${m.keepFaceLabel({ face })}
        aria-pressed=${picked.includes(at)}
        @click=${() => this.set(this.dice, tap(rules!, this.dice, picked, at))}
      >
        ${die(face)}
      </button>`;
    };
    return html`<div class="throw" role="group" aria-label=${m.throwLabel()}>
      ${Array.from({ length: count }, (_, at) => place(at))}
    </div>`;
  }

  /** `extra` fills the last place. */
  renderKeys(most: number, extra: unknown): TemplateResult {
    const isFull = this.dice.length >= most;
    const key = (face: number): TemplateResult =>
      html`<button
        class="button"
        data-repeats
        aria-label=${m.threwFaceLabel({ face })}
        aria-disabled=${isFull}
        @click=${() => this.add(face, most)}
      >
        ${die(face)}
      </button>`;
    return html`<div class="keys">
      ${FACES.slice(0, 3).map(key)}
      <button class="button" data-repeats aria-label=${m.takeBackDieLabel()} @click=${this.takeBack}>⌫</button>
      ${FACES.slice(3).map(key)} ${extra}
    </div>`;
  }
}
