import type { Saved } from '../../core/game-logic.js';
import type { GameState } from '../../core/rules.js';
import type { Choices } from '../../games/fields.js';
import type { Game } from '../../games/game.js';
import type { Store } from '../../storage/store.js';
import type { GameElement } from '../../ui/element/game-element.js';
import { adopt } from '../../ui/styles/adopt.js';
import { choicesKey, type Settings } from './settings.js';

export type AnyGameElement = GameElement<GameState>;

/** A game's element, set up as any page would, and with the looks that were chosen in its menu. */
export async function createGameElement(
  game: Game,
  store: Store,
  setup?: Record<string, string>,
): Promise<AnyGameElement> {
  const id = game.rules.game;
  const element = document.createElement(`parlour-${id}`) as AnyGameElement;
  const choices = ((await store.setting(choicesKey(id))) ?? {}) as Choices;
  const looks = Object.entries(choices).filter(([name]) => game.looks?.includes(name));
  // Only the element's own options, since a setup can come from a backup.
  const { observedAttributes } = element.constructor as typeof GameElement;
  const options = [...Object.entries(setup ?? {}), ...looks].filter(([name]) => observedAttributes.includes(name));
  element.cast = game.cast;
  element.addController({ hostConnected: () => adopt(element, game.cast.styles) });
  return Object.assign(element, Object.fromEntries(options));
}

/** What the player has made that a game's fields can offer. */
export async function savedFor(game: Game, store: Store): Promise<Saved[]> {
  return (await Promise.all([game.saves ? store.saved(game.saves.kind) : [], game.alsoSaved?.(store) ?? []])).flat();
}

export function applySettings(element: AnyGameElement, { theme, motion, pace, sound, vibrate }: Settings): void {
  Object.assign(element, { theme, motion, pace, sound, vibrate });
}
