import type { ParlourHangman } from '../games/hangman/element.js';
import { mergeSetting, PLAYED_KEY } from '../storage/backup/merge.js';
import type { Store } from '../storage/store.js';

/** Hangman's element stores nothing, so it is handed the player's list and the words already played. */
export async function supplyWords(board: ParlourHangman, store: Store, list?: string): Promise<void> {
  const [played, lists] = await Promise.all([store.setting(PLAYED_KEY), list ? store.lists() : []]);
  board.played = { ...(played as Record<string, number> | undefined) };
  board.words = lists.find(({ id }) => id === list)?.entries ?? '';
  const merge = (stored: unknown, counts: unknown): unknown => mergeSetting(PLAYED_KEY, stored, counts);
  board.addEventListener('parlour-start', () => void store.saveSetting(PLAYED_KEY, board.played, merge));
}
