import type { ReactiveController } from 'lit';
import { localDate } from '../../storage/stored-game.js';

/** Tells a screen when the date changes under it. */
export class NewDay implements ReactiveController {
  #date = localDate();
  #timer = 0;

  constructor(private readonly onNewDay: () => void) {}

  hostConnected(): void {
    // A timer stands still while the device sleeps.
    document.addEventListener('visibilitychange', this.#check);
    addEventListener('focus', this.#check);
    this.#check();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#check);
    removeEventListener('focus', this.#check);
    clearTimeout(this.#timer);
  }

  #check = (): void => {
    const before = this.#date;
    this.#date = localDate();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(this.#check, new Date().setHours(24, 0, 0, 0) - Date.now());
    if (this.#date !== before) this.onNewDay();
  };
}
