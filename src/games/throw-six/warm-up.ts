import { DICE } from './logic/scoring.js';
import { packedThrow } from './logic/turn.js';

/** The solver's first use lists every throw, which would hold up a slow phone. This does it a little at a time. */
export async function warmUp(): Promise<void> {
  for (let dice = 1; dice <= DICE; dice++) {
    packedThrow(dice);
    await globalThis.scheduler?.yield?.();
  }
}
