import type { GameState } from '../core/rules.js';
import type { GameElement } from '../ui/game-element.js';
import type { Settings } from './settings.js';

export type Board = GameElement<GameState>;

/** A game element, made and set up as any page would. Its module must have been loaded. */
export function createBoard(game: string, setup: Record<string, string> = {}): Board {
  const board = document.createElement(`parlour-${game}`) as Board;
  // Only the element's own options, since a setup can come from a backup.
  for (const [name, value] of Object.entries(setup)) {
    if ((board.constructor as typeof GameElement).observedAttributes.includes(name))
      Object.assign(board, { [name]: value });
  }
  return board;
}

export function applySettings(board: Board, { theme, motion, pace, sound, vibrate }: Settings): void {
  Object.assign(board, { theme, motion, pace, sound, vibrate });
}
