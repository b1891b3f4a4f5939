import type { Screen } from './screen.js';
import '../menu/menu-screen.js';
import '../title/title-screen.js';
import type { Place, Shell } from './shell.js';

/** Each loader defines the element `parlour-<screen>-screen`. The title and the menus need none. */
export type ScreenLoaders = Partial<Record<Place['screen'], () => Promise<unknown>>>;

/** The screens that the app and the arcade both have. */
export const COMMON_SCREENS: ScreenLoaders = {
  play: () => import('../play/play-screen.js'),
  review: () => import('../review/review-screen.js'),
  history: () => import('../stats/history-screen.js'),
  practice: () => import('../practice/practice-screen.js'),
  lists: () => import('../word-lists/lists-screen.js'),
  lesson: () => import('../lessons/lesson-screen.js'),
  rules: () => import('../house-rules/rules-screen.js'),
  fairness: () => import('../stats/fairness-screen.js'),
};

/** The screen for a place, with its data read and ready to be shown. It is `current` where that will do. */
export async function screenFor(place: Place, shell: Shell, loaders: ScreenLoaders, current?: Screen): Promise<Screen> {
  if (current?.accepts(place) && !current.failed) return Object.assign(current, { place });
  try {
    await loaders[place.screen]?.();
  } catch (error) {
    const standIn = await screenFor({ screen: 'title' }, shell, loaders);
    standIn.fail(error);
    return standIn;
  }
  const screen = Object.assign(document.createElement(`parlour-${place.screen}-screen`) as Screen, { shell, place });
  await screen.catchUp();
  return screen;
}
