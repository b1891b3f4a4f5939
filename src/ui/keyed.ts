import { nothing } from 'lit';
import { directive, Directive } from 'lit/directive.js';

class Keyed extends Directive {
  #key: unknown;
  #first = false;

  render(key: unknown, value: unknown): unknown[] {
    if (key !== this.#key) this.#first = !this.#first;
    this.#key = key;
    return this.#first ? [value, nothing] : [nothing, value];
  }
}

/**
 * Renders `value` afresh whenever `key` changes, by moving it between two places. Lit's own `keyed` never disconnects
 * the directives of what it replaces, so a dialog would not close and a counter would never be freed.
 */
export const keyed = directive(Keyed);
