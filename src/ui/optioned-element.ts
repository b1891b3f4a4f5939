import { LitElement } from 'lit';
import { messageOf } from '../core/wording.js';
import { emit } from './events.js';
import type { OptionReaders } from './options.js';

/** An element whose options a stranger's page sets: each is checked, and a bad one is replaced and reported. */
export abstract class OptionedElement extends LitElement {
  #accepted = new Map<string, unknown>();

  protected report(field: string, error: unknown): void {
    emit(this, 'parlour-error', { field, message: messageOf(error) });
  }

  /** Leaves a valid value in each of these properties, and says whether any differs from the last time. */
  protected settleOptions(readers: OptionReaders): boolean {
    const properties = this as unknown as Record<string, unknown>;
    let changed = false;
    for (const [name, reader] of Object.entries(readers)) {
      const raw = properties[name];
      const before = this.#accepted.has(name) ? this.#accepted.get(name) : reader.fallback;
      if (raw === before) continue;
      let value = reader.fallback;
      let fault: unknown;
      try {
        if (raw !== null && raw !== undefined) value = reader.read(name, raw);
      } catch (error) {
        fault = error;
      }
      // Frameworks hand over a new but equal list on every render, which must not restart the game.
      changed ||= JSON.stringify(value) !== JSON.stringify(before);
      this.#accepted.set(name, (properties[name] = value));
      if (fault) this.report(name, fault);
    }
    return changed;
  }
}
