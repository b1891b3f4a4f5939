import type { ReactiveController } from 'lit';

/** Keeps the screen on while it is wanted, where the browser can. The browser lets go whenever the page is hidden. */
export class StayAwake implements ReactiveController {
  #lock?: Promise<WakeLockSentinel | undefined>;

  constructor(private readonly isWanted: () => boolean) {}

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.hostUpdated);
  }

  hostUpdated = (): void => {
    if (this.isWanted() && !document.hidden) this.#lock ??= navigator.wakeLock?.request().catch(() => undefined);
    else {
      void this.#lock?.then((lock) => lock?.release());
      this.#lock = undefined;
    }
  };

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.hostUpdated);
    this.hostUpdated();
  }
}
