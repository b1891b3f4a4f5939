import type { GameState } from '../core/rules.js';
import type { Choices } from '../games/game.js';
import type { Store } from '../storage/store.js';
import type { GameElement } from '../ui/game-element.js';
import { choicesKey, type Settings } from './settings.js';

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

/** Options that change only how a game looks. They follow the menu in every game, daily and resumed ones too. */
export async function applyPreferences(board: Board, store: Store): Promise<void> {
  const choices = (await store.setting(choicesKey(board.localName.replace('parlour-', '')))) as Choices | undefined;
  for (const name of ['picture', 'keys']) if (choices?.[name]) Object.assign(board, { [name]: choices[name] });
}

export function applySettings(board: Board, { theme, motion, pace, sound, vibrate }: Settings): void {
  Object.assign(board, { theme, motion, pace, sound, vibrate });
}
