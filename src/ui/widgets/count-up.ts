import { AsyncDirective, directive } from 'lit/async-directive.js';
import { inLanguage, language, type Language } from '../../text/language.js';
import { number } from '../../text/format.js';

/** A few steps read as counting, and leave most frames to the dice. */
const STEPS = 8;
const STEP_TIME = 65;

class CountUp extends AsyncDirective {
  #shown?: number;
  #target = 0;
  #timer = 0;

  render(value: number, still: boolean): string {
    if (this.#shown === undefined || still || value < this.#shown) {
      clearTimeout(this.#timer);
      this.#shown = value;
    } else if (value !== this.#target) {
      this.#count(STEPS, language());
    }
    this.#target = value;
    return number(this.#shown);
  }

  override disconnected(): void {
    clearTimeout(this.#timer);
    this.#shown = this.#target;
  }

  #count(left: number, spoken: Language): void {
    clearTimeout(this.#timer);
    if (left === 0) return;
    this.#timer = window.setTimeout(() => {
      this.#shown! += (this.#target - this.#shown!) / left;
      this.setValue(inLanguage(spoken, () => number(this.#shown!)));
      this.#count(left - 1, spoken);
    }, STEP_TIME);
  }
}

/** A number that counts up to each new value, unless `still`. */
export const countUp = directive(CountUp);
