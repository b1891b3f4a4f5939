import type { ReactiveController, ReactiveElement } from 'lit';
import { messageOf } from '../../core/check.js';
import type { GameRecord } from '../../core/record.js';
import type { Outcome } from '../../core/rules.js';

// Every entry's types lead here, and so on to those.
export type { ParlourTags } from './jsx.js';

export interface ParlourEventDetails {
  'parlour-start': { record: GameRecord };
  'parlour-move': { move: string; seat: number; record: GameRecord };
  'parlour-end': { outcomes: Outcome[]; record: GameRecord };
  'parlour-step': { step: number };
  /** `field` is the option, property or method at fault. */
  'parlour-error': { field: string; message: string };
}

export type ParlourEventMap = { [Name in keyof ParlourEventDetails]: CustomEvent<ParlourEventDetails[Name]> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- this merges our events into the DOM's
  interface GlobalEventHandlersEventMap extends ParlourEventMap {}
}

/**
 * A listener may read the game, play or deal. So events are gathered while the element changes, and fired once it is
 * whole again. Those that a listener causes wait their turn, so that every listener hears them in order.
 */
export class EventQueue implements ReactiveController {
  #waiting: Event[] = [];
  #firing = false;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  /** Listeners get a copy of the detail, so nothing that they do to it can reach the game. */
  add<Name extends keyof ParlourEventDetails>(name: Name, detail: ParlourEventDetails[Name]): this {
    this.#waiting.push(new CustomEvent(name, { detail: structuredClone(detail), bubbles: true, composed: true }));
    return this;
  }

  addError(field: string, error: unknown): this {
    return this.add('parlour-error', { field, message: messageOf(error) });
  }

  hostUpdated(): void {
    this.fire();
  }

  fire(): void {
    if (this.#firing) return;
    this.#firing = true;
    while (this.#waiting.length > 0) this.host.dispatchEvent(this.#waiting.shift()!);
    this.#firing = false;
  }
}
