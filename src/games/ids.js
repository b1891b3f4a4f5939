/**
 * Every game, in the order in which they are offered. Each has a folder of that name here.
 * It is JavaScript so that the linter and the build can read it too.
 */
export const GAME_IDS = ['twenty-three', 'throw-six', 'hangman'];
