import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { afterPaint } from '../after-paint.js';
import type { Effect } from './effects.js';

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
    // Opening the audio device takes time, which is better spent before the first move than during it.
    if (this.#host.sound) void afterPaint().then(() => this.#perform([]));
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#silence);
    this.#silence();
  }

  #silence = (): void => this.#speaker?.leave(this);

  /** Plays the effects one after another. */
  play(...effects: Effect[]): void {
    if (effects.length > 0 && mayMakeNoise()) void this.#perform(effects);
  }

  async #perform(effects: Effect[]): Promise<void> {
    const { sound, vibrate } = this.#host;
    if (!sound && !vibrate) return;
    try {
      this.#speaker ??= await import('./speaker.js');
      if (!this.#host.isConnected || !mayMakeNoise()) return;
      if (vibrate) this.#speaker.vibrate(effects);
      if (sound) await this.#speaker.sound(this, effects);
    } catch {
      // A game goes on without its sound when there is no audio device or the download fails.
    }
  }
}
