import type { Saved } from '../../core/game-logic.js';

/** Its name, with what tells it from a copy that a merge has kept beside it. */
export const savedName = ({ name, copy }: Saved): string => (copy ? `${name} (copy ${copy})` : name);
