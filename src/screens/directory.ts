import type { Screen } from './shell/screen.js';
import './games/menu/menu-screen.js';
import './games/title/title-screen.js';
import { inLanguage } from '../text/language.js';
import { withText } from '../text/messages.js';
import type { Place, Shell } from './shell/shell.js';

/** Each loader defines the element `parlour-<screen>-screen`. The title and the menus need none. */
export type ScreenLoaders = Partial<Record<Place['screen'], () => Promise<unknown>>>;

/** The screens that the app and the arcade both have. */
export const COMMON_SCREENS: ScreenLoaders = {
  play: () => import('./games/play/play-screen.js'),
  review: () => import('./games/review/review-screen.js'),
  you: () => import('./you/you-screen.js'),
  history: () => import('./you/history-screen.js'),
  practice: () => import('./you/practice/practice-screen.js'),
  lists: () => import('./classroom/word-lists/lists-screen.js'),
  lesson: () => import('./classroom/lessons/lesson-screen.js'),
  rules: () => import('./real-dice/house-rules/rules-screen.js'),
};

/** The screen for a place, with its data read and ready to be shown. It is `current` where that will do. */
export async function screenFor(place: Place, shell: Shell, loaders: ScreenLoaders, current?: Screen): Promise<Screen> {
  const { locale: lang } = shell.language;
  if (current?.accepts(place) && current.lang === lang && !current.failed) return Object.assign(current, { place });
  try {
    await inLanguage(shell.language, () => withText(Promise.resolve(loaders[place.screen]?.())));
  } catch (error) {
    const standIn = await screenFor({ screen: 'title' }, shell, loaders);
    standIn.fail(error);
    return standIn;
  }
  const screen = Object.assign(document.createElement(`parlour-${place.screen}-screen`) as Screen, {
    shell,
    place,
    lang,
  });
  await screen.catchUp();
  return screen;
}
