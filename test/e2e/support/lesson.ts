import { expect } from '@playwright/test';
import type { App } from './app.js';

export { CLASS_PAGES, LESSON_PAGES } from './lesson-pages.js';

/** Ends the word in play, by guessing it whole or by skipping it, and returns it. */
export async function endWord(app: App, isFound: boolean) {
  await expect(app.button('Skip')).toBeEnabled();
  const { word } = (await app.record()).options;
  await app.gameElement.evaluate((element, move) => element.play(move), isFound ? `guess ${word}` : 'quit');
  await expect(app.page.locator('.reveal b')).toHaveText(word);
  return word;
}

export const goOn = (app: App) => app.press(/^(Next word|See how it went)$/);

/** Returns the link of the hand-in. */
export async function handIn(app: App) {
  await app.press('Hand in');
  await app.press('Send as a link');
  return app.url + (await app.sharedPath());
}
