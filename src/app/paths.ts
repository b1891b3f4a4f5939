import { GAME_SCREENS, OTHER_SCREENS, type Place } from '../screens/shell/shell.js';

/** Every place that has an address of its own. */
export function placesFor(games: readonly string[]): Place[] {
  return [
    ...OTHER_SCREENS.map((screen) => ({ screen })),
    ...games.flatMap((game) => GAME_SCREENS.map((screen) => ({ screen, game }))),
  ];
}

/** A place's path below the site's root, such as `hangman/play`. Its detail goes in the fragment. */
export function pathOf({ screen, game }: Place): string {
  return [game, screen === 'title' || screen === 'menu' ? '' : screen].filter(Boolean).join('/');
}
