import { DICE } from './logic/scoring.js';
import { packedThrow } from './logic/turn.js';

let warming: Promise<void> | undefined;

async function packInTurn(): Promise<void> {
  for (let dice = 1; dice <= DICE; dice++) {
    packedThrow(dice);
    await globalThis.scheduler?.yield?.();
  }
}

/** The solver's first use lists every throw, which would hold up a slow phone. This does it a little at a time. */
export const warmUp = (): Promise<void> => (warming ??= packInTurn());
