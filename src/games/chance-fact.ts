import type { GameState } from '../core/rules.js';
import * as m from '../text/areas/commentary.js';
import { figure, percent, type Figure } from '../text/format.js';
import { about } from '../text/seats.js';

/** The live chance of winning, from a person's side even while the computer is to move. `chance` is the mover's. */
export function chanceFact({ seats, turn }: GameState, chance: number): Figure {
  const seat = seats[turn]!.kind === 'person' ? turn : 1 - turn;
  return figure(m.afterChanceToWin(about(seats, seat)), percent(seat === turn ? chance : 1 - chance));
}
