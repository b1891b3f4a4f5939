import type { LitElement, ReactiveController } from 'lit';
import type { Store } from '../../storage/store.js';

/** Reads ended games for its host, and again whenever those change. A scan stops when overtaken or no longer wanted. */
export class HistoryScan implements ReactiveController {
  #running?: AbortController;
  #stopListening?: () => void;

  constructor(
    private readonly host: LitElement,
    private readonly store: () => Store,
    private readonly scan: (signal: AbortSignal) => Promise<void>,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#stopListening = this.store().listen((topics) => topics.includes('history') && this.#start());
    this.#start();
  }

  hostDisconnected(): void {
    this.#stopListening?.();
    this.#running?.abort();
  }

  #start(): void {
    this.#running?.abort();
    this.#running = new AbortController();
    void this.scan(this.#running.signal).then(() => this.host.requestUpdate());
  }
}
