import type { Pace } from '../../styles/theme.js';

const MILLISECONDS: Record<Pace, number> = { slow: 2200, normal: 900, fast: 400, instant: 0 };

/** The pauses that make a game easy to follow. One runs at a time, and each can be cut short or dropped. */
export class Pacer {
  #timer = 0;
  #next?: () => void;

  /** Calls `next` after that many beats of the pace. */
  after(beats: number, pace: Pace, next: () => void): void {
    this.cancel();
    this.#next = next;
    this.#timer = window.setTimeout(() => this.skip(), beats * MILLISECONDS[pace]);
  }

  skip(): void {
    const next = this.#next;
    this.cancel();
    next?.();
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#next = undefined;
  }
}
