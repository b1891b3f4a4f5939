/** The names of saved things, in words. They are apart from names.ts, which workers and elements use without these messages. */
import type { Saved } from '../core/game-logic.js';
import * as m from './areas/home.js';
import { named } from './names.js';

/** With what tells it from a copy that a merge has kept beside it. */
export const savedName = ({ name, copy }: Saved): string =>
  copy ? m.copyName({ name: named(name), copy }) : named(name);
