import type { App } from './app.js';

/** Ann to choose from 3, 5, 2, 4, 3, 3, at 1,350 to 2,350. */
export const SIX_DICE = {
  seed: 'shown-16',
  options: { rules: 'classic', target: 5000 },
  moves:
    'throw,13335 stand,throw,throw,5666 stand,throw,5 throw,1155 stand,throw,1 throw,5 throw,55 stand,throw,1111 stand,throw'.split(
      ',',
    ),
};

export const LONG_WORD = {
  seed: 'long',
  options: { word: 'responsibility', category: 'feelings', clue: 'A duty that you are trusted to carry out' },
  moves: [...'EAUD', 'clue'],
};

/** Three dice give 7, and three more give exactly 23. */
export const QUICK_23 = { seed: 'a', options: {}, moves: [] };

/** Puts a position on the table in place of the game being played. Its next move saves it as a game of its own. */
export async function show(app: App, position: object) {
  await app.record();
  await app.gameElement.evaluate(
    (element, change) => void (element.record = { ...element.record, ...change }),
    position,
  );
  return app.record();
}
