import type { Setup } from '../../games/game.js';
import type { Store } from '../../storage/store.js';
import type { Language } from '../../text/language.js';
import type { Settings } from './settings.js';

export const GAME_SCREENS = ['menu', 'play', 'daily', 'table', 'by-link', 'review', 'history'] as const;
export const OTHER_SCREENS = [
  'title',
  'ladder',
  'you',
  'settings',
  'calendar',
  'history',
  'practice',
  'lists',
  'lesson',
  'class',
  'print',
  'teams',
  'results',
  'pupils',
  'teachers',
  'rules',
  'score-pad',
  'sheet',
  'ask',
  'dice',
  'fairness',
  'challenge',
  'turn',
  'open',
  'embed',
] as const;

/** Somewhere to be. `detail` is a menu's open panel, a stored game's id, a kind of game, a date, a table of the ladder or a shared link. */
export interface Place {
  screen: (typeof GAME_SCREENS)[number] | (typeof OTHER_SCREENS)[number] | 'lost';
  game?: string;
  detail?: string;
}

/** What surrounds the screens: the app, or a `<parlour-arcade>` in someone's page. */
export interface Shell {
  store: Store;
  settings: Settings;
  /** A screen keeps the one that it was made in, so a change needs a new screen. */
  language: Language;
  /** The ids of the games on offer. */
  games: readonly string[];
  /** Left by a menu for the play screen: how to deal the new game, for whom, and in place of which. */
  pendingGame?: { setup: Setup; players: string[]; replaces?: string };
  /** Left for the table of a game by link, when the link that led there changed nothing. */
  staleLink?: 'own' | 'old';
  /** The id of the player whose games Stats and History show, or empty for everyone. Default: whoever is playing. */
  viewed?: string;
  /** Left by History for its own return from a review. */
  historyView?: { game?: string; filters: Record<string, string>; length: number; scrollTop: number };
  go(place: Place, options?: { replace: boolean }): void;
  /** Returns to `place`, by going back if that is where the player came from. */
  leave(place: Place): void;
  /** Returns to wherever the player came from, or else to `place`. */
  back(place: Place): void;
  /** Tries afresh after a download has failed. */
  reload(): void;
  /** For a lesson in a frame: its packed list, and the address of the app's Results to hand in to. */
  lesson?: { packed: string; resultsUrl: string };
  /** What only the app has. Without it there are no links, settings, daily games or sharing. */
  site?: {
    urlOf(place: Place): string;
    changeSettings(change: Partial<Settings>): void;
    /** A tag, or empty for the browser's. */
    chosenLanguage(): string;
    /** Replaces the screen. Rejects when the language cannot be downloaded. */
    chooseLanguage(tag: string): Promise<void>;
    /** Offline readiness, installing and updates: shown between games. */
    status(): unknown;
    /** Where Parlour can be installed, even if the offer has been declined. */
    installButton(): unknown;
    gameEnded(): void;
    /** Stores the large libraries that open teachers' files, for use offline from now on. */
    keepFileReaders(): void;
  };
}
