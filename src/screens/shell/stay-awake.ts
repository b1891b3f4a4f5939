import type { ReactiveController } from 'lit';

/** A browser lets go whenever the page is hidden, and may give only during a tap. */
const CHANCES = ['visibilitychange', 'click'];

/** Keeps the screen on while it is wanted, where the browser can. A lock that is refused or lost is asked for again. */
export class StayAwake implements ReactiveController {
  #lock?: Promise<WakeLockSentinel | void>;

  constructor(private readonly isWanted: () => boolean) {}

  hostConnected(): void {
    for (const type of CHANCES) document.addEventListener(type, this.hostUpdated);
  }

  hostUpdated = (): void => {
    if (this.isWanted() && !document.hidden) this.#lock ??= this.#ask();
    else {
      void this.#lock?.then((lock) => lock?.release());
      this.#lock = undefined;
    }
  };

  hostDisconnected(): void {
    for (const type of CHANCES) document.removeEventListener(type, this.hostUpdated);
    this.hostUpdated();
  }

  #ask(): Promise<WakeLockSentinel | void> | undefined {
    const forget = (): void => {
      if (this.#lock === asked) this.#lock = undefined;
    };
    const asked = navigator.wakeLock?.request().then((lock) => Object.assign(lock, { onrelease: forget }), forget);
    return asked;
  }
}
