import type { ReactiveController, ReactiveElement } from 'lit';
import type { OptionReaders } from './options.js';

/** Checks the options that a stranger's page sets on an element. A bad one is replaced and reported. */
export class OptionChecker implements ReactiveController {
  #properties: Record<string, unknown>;
  #accepted = new Map<string, unknown>();
  #watched: OptionReaders = {};

  constructor(
    host: ReactiveElement,
    private readonly report: (name: string, fault: unknown) => void,
  ) {
    this.#properties = host as unknown as Record<string, unknown>;
    host.addController(this);
  }

  /** Has these checked before each drawing. */
  watch(readers: OptionReaders): void {
    Object.assign(this.#watched, readers);
  }

  hostUpdate(): void {
    this.check(this.#watched);
  }

  /** Leaves a valid value in each of these properties, and says whether any differs from the last time. */
  check(readers: OptionReaders): boolean {
    let changed = false;
    for (const [name, reader] of Object.entries(readers)) {
      const raw = this.#properties[name];
      const before = this.#accepted.get(name) ?? reader.fallback;
      if (raw === before) continue;
      let value = reader.fallback;
      try {
        if (raw !== null && raw !== undefined) value = reader.read(name, raw);
      } catch (fault) {
        this.report(name, fault);
      }
      // Frameworks hand over a new but equal list on every render, which must not restart the game.
      changed ||= JSON.stringify(value) !== JSON.stringify(before);
      this.#accepted.set(name, (this.#properties[name] = value));
    }
    return changed;
  }
}
