import { CATALOGUE } from '../games/catalogue.js';
import { SETTINGS_KEY, settingsFrom, type Settings } from '../screens/settings.js';
import type { Venue } from '../screens/venue.js';
import { Store } from '../storage/store.js';
import { afterPaint } from '../ui/after-paint.js';
import { Installing } from './installing.js';
import { applyLook, earlyTheme } from './look.js';
import { Offline } from './offline.js';
import { Routes, urlOf } from './routes.js';
import { status } from './status.js';

const ASKED_TO_PERSIST_KEY = 'asked-to-persist';

const store = new Store('parlour');
const routes = new Routes(document.querySelector('main')!);
const redraw = (): void => routes.screen?.requestUpdate();
const offline = new Offline(redraw, () => store.saving || !store.unsaved.hasWork);
const installing = new Installing(store, redraw);

const venue: Venue = {
  store,
  settings: settingsFrom({ theme: earlyTheme() }),
  games: CATALOGUE.map(({ id }) => id),
  go: (place, options) => routes.go(place, options),
  leave: (place) => routes.leave(place),
  back: (place) => routes.back(place),
  reload: () => location.reload(),
  site: {
    urlOf,
    changeSettings(change) {
      useSettings({ ...venue.settings, ...change });
      void store.saveSetting(SETTINGS_KEY, venue.settings);
    },
    status: () => status(offline, installing),
    gameEnded: () => void askToPersist().catch(console.warn),
  },
};

function useSettings(settings: Settings): void {
  if (settings.music !== venue.settings.music) {
    import('./music.js').then(({ setMusic }) => setMusic(venue.settings.music), console.warn);
  }
  venue.settings = settings;
  applyLook(settings);
  redraw();
}

async function readSettings(): Promise<void> {
  useSettings(settingsFrom(await store.setting(SETTINGS_KEY)));
}

/** Once only, since some browsers put the question to the player. */
async function askToPersist(): Promise<void> {
  if (await store.setting(ASKED_TO_PERSIST_KEY)) return;
  await store.saveSetting(ASKED_TO_PERSIST_KEY, true);
  await navigator.storage?.persist?.();
}

async function start(): Promise<void> {
  store.listen((change) => change === 'elsewhere' && void readSettings());
  document.addEventListener('visibilitychange', () => {
    // The date may have changed while the app was in the background.
    if (!document.hidden && routes.screen?.place.screen === 'title') void routes.screen.refresh();
  });
  // The settings are asked for first, so they arrive before any screen's own data does.
  // The routes must not wait for them: the router already listens, and would find no page for a Back.
  await Promise.all([readSettings(), routes.start(venue)]);
  // After the first screen, so that the download does not compete with it.
  await afterPaint();
  if (import.meta.env.PROD) await Promise.all([offline.start(), installing.start()]);
}

void start();
