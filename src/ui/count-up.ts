import { AsyncDirective, directive } from 'lit/async-directive.js';
import { number } from '../core/wording.js';

const DURATION = 550;

class CountUp extends AsyncDirective {
  #shown?: number;
  #target = 0;
  #frame = 0;

  render(value: number, still: boolean): string {
    const from = this.#shown;
    if (from === undefined || still || value < from) {
      cancelAnimationFrame(this.#frame);
      this.#shown = value;
    } else if (value !== this.#target) {
      this.#run(from, value);
    }
    this.#target = value;
    return number(this.#shown!);
  }

  #run(from: number, to: number): void {
    const start = performance.now();
    const tick = (): void => {
      const progress = this.isConnected ? Math.min(1, (performance.now() - start) / DURATION) : 1;
      this.#shown = from + (to - from) * (1 - (1 - progress) ** 3);
      this.setValue(number(this.#shown));
      if (progress < 1) this.#frame = requestAnimationFrame(tick);
    };
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(tick);
  }
}

/** A number that counts up to each new value, unless `still`. */
export const countUp = directive(CountUp);
