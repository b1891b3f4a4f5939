import type { GameRecord } from '../core/record.js';
import type { Outcome } from '../core/rules.js';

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

/** Listeners get a copy of the detail, so nothing that they do to it can reach the game. */
export function emit<Name extends keyof ParlourEventDetails>(
  target: EventTarget,
  name: Name,
  detail: ParlourEventDetails[Name],
): void {
  target.dispatchEvent(new CustomEvent(name, { detail: structuredClone(detail), bubbles: true, composed: true }));
}

/** A listener may play or deal. The events that follow wait their turn, so that every listener hears them in order. */
export class EventQueue {
  #target: EventTarget;
  #waiting: (() => void)[] = [];
  #firing = false;

  constructor(target: EventTarget) {
    this.#target = target;
  }

  add<Name extends keyof ParlourEventDetails>(name: Name, detail: ParlourEventDetails[Name]): void {
    this.#waiting.push(() => emit(this.#target, name, detail));
  }

  fire(): void {
    if (this.#firing) return;
    this.#firing = true;
    while (this.#waiting.length > 0) this.#waiting.shift()!();
    this.#firing = false;
  }
}
