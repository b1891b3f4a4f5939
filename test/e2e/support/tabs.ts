import { expect } from '@playwright/test';
import { App } from './app.js';

/** Another tab in the same profile. */
export async function newTab(app: App) {
  return new App(await app.page.context().newPage(), app.url);
}

/** Makes the first legal move, and returns the record once the computer has had its turn. */
export async function playOn(app: App) {
  await app.awaitTurn();
  await app.gameElement.evaluate((element) => element.play(element.legalMoves[0]));
  return app.awaitTurn();
}

export async function expectShown(app: App, record) {
  await expect.poll(() => app.gameElement.evaluate((element) => element.game.shown?.record)).toEqual(record);
}
