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
