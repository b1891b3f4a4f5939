import type { Screen } from './shell/screen.js';
import './games/menu/menu-screen.js';
import './games/title/title-screen.js';
import { speak } from '../text/language.js';
import { loadText } from '../text/messages.js';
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

async function newScreen(place: Place, shell: Shell): Promise<Screen> {
  const lang = shell.language.locale;
  const screen = Object.assign(document.createElement(`parlour-${place.screen}-screen`) as Screen, {
    shell,
    place,
    lang,
  });
  await screen.catchUp();
  return screen;
}

/** The screen for a place, with its data read and ready to be shown. It is `current` where that will do. */
export async function screenFor(place: Place, shell: Shell, loaders: ScreenLoaders, current?: Screen): Promise<Screen> {
  if (current?.spoken === shell.language && current.accepts(place) && !current.failed)
    return Object.assign(current, { place });
  try {
    if (await loaders[place.screen]?.()) await loadText(shell.language);
  } catch (error) {
    const standIn = await newScreen({ screen: 'title' }, shell);
    standIn.fail(error);
    return standIn;
  }
  speak(shell.language);
  return newScreen(place, shell);
}
