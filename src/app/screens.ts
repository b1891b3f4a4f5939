import { COMMON_SCREENS, type ScreenLoaders } from '../screens/directory.js';

const scorePad = (): Promise<unknown> => import('../screens/real-dice/score-pad/index.js');
const ladder = (): Promise<unknown> => import('../screens/games/ladder/index.js');
const byLink = (): Promise<unknown> => import('../screens/games/by-link/index.js');
const companion = (): Promise<unknown> => import('../screens/real-dice/companion/index.js');
const classroom = (): Promise<unknown> => import('../screens/classroom/index.js');

/** How the app loads each of its screens. */
export const SCREENS: ScreenLoaders = {
  ...COMMON_SCREENS,
  daily: () => import('../screens/games/daily/daily-screen.js'),
  ladder,
  table: ladder,
  calendar: () => import('../screens/you/calendar-screen.js'),
  challenge: () => import('../screens/games/challenge/challenge-screen.js'),
  turn: byLink,
  'by-link': byLink,
  open: () => import('../screens/games/open-screen.js'),
  settings: () => import('../screens/settings/settings-screen.js'),
  fairness: () => import('../screens/settings/fairness-screen.js'),
  embed: () => import('../screens/settings/embed/embed-screen.js'),
  'score-pad': scorePad,
  sheet: scorePad,
  ask: companion,
  dice: companion,
  class: classroom,
  teams: classroom,
  print: classroom,
  results: classroom,
  pupils: classroom,
  teachers: classroom,
  lost: () => import('../screens/shell/lost-screen.js'),
};
