import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { afterPaint } from '../after-paint.js';
import type { Effect } from './effects.js';

const VIBRATIONS: Partial<Record<Effect, number[]>> = {
  dice: [12, 50, 10, 70, 8],
  keep: [8],
  bank: [20],
  bust: [70, 40, 110],
  miss: [45],
  win: [30, 50, 30, 50, 120],
  loss: [160],
};

/** Nothing is heard or felt before the first gesture, or from a hidden page. */
export function mayMakeNoise(): boolean {
  return !document.hidden && navigator.userActivation?.hasBeenActive !== false;
}

type Host = ReactiveControllerHost & { sound: boolean; vibrate: boolean; isConnected: boolean };

/** One element's sound effects and vibration. */
export class Feedback implements ReactiveController {
  #host: Host;
  #speaker?: typeof import('./speaker.js');

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#silence);
    // Opening the audio device can stall the page, which is better done before the first move than during it.
    if (this.#host.sound) void afterPaint().then(() => this.#sound([]));
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#silence);
    this.#silence();
  }

  #silence = (): void => this.#speaker?.leave(this);

  /** Plays the effects one after another. */
  play(...effects: Effect[]): void {
    if (effects.length === 0 || !mayMakeNoise()) return;
    if (this.#host.vibrate && 'vibrate' in navigator) navigator.vibrate(VIBRATIONS[effects.at(-1)!] ?? []);
    void this.#sound(effects);
  }

  async #sound(effects: Effect[]): Promise<void> {
    if (!this.#host.sound) return;
    try {
      this.#speaker ??= await import('./speaker.js');
      if (this.#host.isConnected && mayMakeNoise()) await this.#speaker.sound(this, effects);
    } catch {
      // A game goes on without its sound when there is no audio device or the download fails.
    }
  }
}
