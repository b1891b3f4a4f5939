import type { PlayerData } from '../game.js';
import type { ParlourHangman } from './element.js';
import type { SavedList } from './lists/entry.js';
import { mergePlayed, PLAYED_KEY } from './logic/played.js';
import type { HangmanOptions } from './logic/rules.js';

/** Hands the element the words already played, and notes each word that it deals. Only an old game has a `list`. */
export async function supplyWords(
  element: ParlourHangman,
  data: PlayerData,
  { list }: Record<string, string> = {},
): Promise<void> {
  const [played, lists] = await Promise.all([data.setting(PLAYED_KEY), list ? data.saved<SavedList>('lists') : []]);
  element.played = mergePlayed({}, played);
  element.words = lists.find(({ id }) => id === list)?.entries ?? '';
  element.addEventListener('parlour-start', ({ detail }) => {
    const { word, difficulty } = detail.record.options as HangmanOptions;
    const dealt = { [word]: element.played[word] };
    if (difficulty) void data.changeSetting(PLAYED_KEY, (stored) => mergePlayed(stored, dealt));
  });
}
