import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Someone who waits for slow work. They hear the share that is done, and abort when they leave. */
export interface Waiting {
  signal?: AbortSignal;
  onProgress?: (done: number) => void;
}

/** Waits for slow work on behalf of an element: it redraws as the work goes on, and stops waiting when it is removed. */
export class Wait implements ReactiveController {
  /** The share that is done, once any has been told. */
  done?: number;
  #stop = new AbortController();

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  get waiting(): Required<Waiting> {
    const onProgress = (done: number): void => {
      // Each redraw is in the way of a tap.
      if (done < 1 && this.done && Math.abs(done - this.done) < 0.04) return;
      this.done = done;
      this.host.requestUpdate();
    };
    return { signal: this.#stop.signal, onProgress };
  }

  /** Work that has been left rejects, and that is no failure. */
  restart(): void {
    this.#stop.abort();
    this.#stop = new AbortController();
    this.done = undefined;
  }

  hostDisconnected(): void {
    this.restart();
  }
}
