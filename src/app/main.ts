import { GAME_IDS } from '../games/ids.js';
import { SETTINGS_KEY, settingsFrom, type Settings } from '../screens/shell/settings.js';
import type { Shell } from '../screens/shell/shell.js';
import { Store } from '../storage/store.js';
import { language } from '../text/language.js';
import { withText } from '../text/messages.js';
import { afterPaint } from '../ui/after-paint.js';
import { Installing } from './installing.js';
import { chooseLanguage, chosen, followLanguage, LANGUAGE_KEY } from './language.js';
import { applyLook, earlyTheme } from './look.js';
import { keepFileReaders, Offline } from './offline.js';
import { Routes, urlOf } from './routes.js';
import { installButton, status } from './status.js';

const store = new Store('parlour');
const routes = new Routes(document.querySelector('main')!);
const redraw = (): void => routes.screen?.requestUpdate();
const offline = new Offline(
  redraw,
  () => store.saving || !store.unsaved.hasWork,
  () => shell.language.tag,
);
const installing = new Installing(store, redraw);

const shell: Shell = {
  store,
  settings: settingsFrom({ theme: earlyTheme() }),
  language: language(),
  games: GAME_IDS,
  go: (place, options) => routes.go(place, options),
  leave: (place) => routes.leave(place),
  back: (place) => routes.back(place),
  reload: () => location.reload(),
  site: {
    urlOf,
    changeSettings(change) {
      useSettings({ ...shell.settings, ...change });
      void store.changeFields(SETTINGS_KEY, change);
    },
    chosenLanguage: () => chosen,
    chooseLanguage: (tag) => chooseLanguage(shell, tag).then(showLanguage),
    status: () => status(offline, installing, shell),
    installButton: () => installButton(installing, shell, installing.way),
    gameEnded: () => void installing.askToPersist(),
    keepFileReaders: () => void keepFileReaders().catch(() => undefined),
  },
};

function useSettings(settings: Settings): void {
  if (settings.music !== shell.settings.music) {
    import('./music.js').then(({ setMusic }) => setMusic(shell.settings.music), console.warn);
  }
  shell.settings = settings;
  applyLook(settings);
  redraw();
}

function showLanguage(): void {
  routes.refresh();
  void offline.check();
}

async function readSettings(): Promise<void> {
  const stored = (await store.setting(SETTINGS_KEY)) as object | undefined;
  // A failed read is not an empty one.
  useSettings(settingsFrom(store.reading ? stored : { ...shell.settings, ...stored }));
}

async function start(): Promise<void> {
  store.listen((topics) => topics.includes('settings') && void readSettings());
  // The settings are asked for first, so they arrive before any screen's own data does.
  // The routes must not wait for them: the router already listens, and would find no page for a Back.
  const worded = followLanguage(shell);
  // With no words to say it in, this is said as the page says that its script has not come.
  worded.catch(() => dispatchEvent(new Event('parlour-missing')));
  await Promise.all([readSettings(), routes.start(shell, worded)]);
  const follow = (): void => void followLanguage(shell).then(showLanguage);
  addEventListener('languagechange', follow);
  addEventListener('storage', ({ key }) => key === LANGUAGE_KEY && follow());
  // After the first screen, so that the download does not compete with it.
  await afterPaint();
  if (import.meta.env.PROD) await Promise.all([offline.start(), installing.start()]);
  if (await store.read((connection) => connection.count('newer'), 0))
    await (await withText(import('../storage/backup/import.js'))).admitWaitingGames(store);
}

void start();
