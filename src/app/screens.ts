import { COMMON_SCREENS, type ScreenLoaders } from '../screens/shell/directory.js';

const scorePad = (): Promise<unknown> => import('../screens/score-pad/index.js');
const classroom = (): Promise<unknown> => import('../screens/lessons/index.js');

/** How the app loads each of its screens. */
export const SCREENS: ScreenLoaders = {
  ...COMMON_SCREENS,
  daily: () => import('../screens/daily/daily-screen.js'),
  calendar: () => import('../screens/daily/calendar-screen.js'),
  challenge: () => import('../screens/challenge/challenge-screen.js'),
  open: () => import('../screens/open-link/open-screen.js'),
  settings: () => import('../screens/settings/settings-screen.js'),
  embed: () => import('../screens/embed-builder/embed-screen.js'),
  'score-pad': scorePad,
  sheet: scorePad,
  ask: scorePad,
  class: classroom,
  teams: classroom,
  results: classroom,
  teachers: classroom,
  lost: () => import('../screens/shell/lost-screen.js'),
};
