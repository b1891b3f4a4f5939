// The app's screens in the unit runner: the real database, with no build, router or service worker.
import { executeServerCommand, sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { openDB } from 'idb';
import { applyLook } from '../../src/app/look.js';
import { pathOf, placesFor } from '../../src/app/paths.js';
import { SCREENS } from '../../src/app/screens.js';
import { GAME_IDS } from '../../src/games/ids.js';
import { SETTINGS_KEY, settingsFrom } from '../../src/screens/shell/settings.js';
import { screenFor } from '../../src/screens/directory.js';
import { Trail } from '../../src/screens/shell/trail.js';
import { Store } from '../../src/storage/store.js';
import { languageFor } from '../../src/text/language.js';
import { replay } from '../e2e/support/logic.js';
import { moveTowards, tapsFor } from '../e2e/support/plans.js';
import { eventually, Found } from './found.js';

export { eventually };

export const SITE = `${location.origin}/`;
const urlOf = (place) => SITE + pathOf(place) + (place.detail ? `#${encodeURI(place.detail)}` : '');

function placeAt(address) {
  const { pathname, hash } = new URL(address, SITE);
  const place = placesFor(GAME_IDS).find((each) => `/${pathOf(each)}` === pathname) ?? { screen: 'lost' };
  return { ...place, detail: decodeURI(hash.slice(1)) || undefined };
}

const tabs = [];
const undoings = [];
const rejections = [];
let front;
let freezing = false;

/** Replaces a property until the test ends. */
export function stub(owner, key, value) {
  const before = Object.getOwnPropertyDescriptor(owner, key);
  Object.defineProperty(owner, key, { value, configurable: true, writable: true });
  undoings.push(() => (before ? Object.defineProperty(owner, key, before) : delete owner[key]));
}

const RealDate = Date;
const longTimers = new Map();
let now;
const MINUTE = 60_000;

/**
 * Holds the date still, for every tab, until the test ends. Short timers run as usual. One of over a minute runs when
 * a later call passes its time.
 */
export function setTime(time) {
  if (window.Date === RealDate) stopDate();
  now = new RealDate(time).getTime();
  for (const [id, { run, due }] of [...longTimers]) if (due <= now && longTimers.delete(id)) run();
}

function stopDate() {
  const construct = (_, given) => new RealDate(...(given.length > 0 ? given : [now]));
  const get = (target, key) => (key === 'now' ? () => now : target[key]);
  stub(window, 'Date', new Proxy(RealDate, { construct, get }));
  const { setTimeout, clearTimeout } = window;
  longTimers.clear();
  stub(window, 'setTimeout', (run, delay) => {
    const id = setTimeout(delay > MINUTE ? () => {} : run, delay);
    if (delay > MINUTE) longTimers.set(id, { run, due: now + delay });
    return id;
  });
  stub(window, 'clearTimeout', (id) => (longTimers.delete(id), clearTimeout(id)));
}

/** For every tab, until the test ends. */
export function setTimeZone(zone) {
  undoings.push(() => executeServerCommand('set-time-zone', {}));
  return executeServerCommand('set-time-zone', { zone });
}

/** A file in test/fixtures. */
export const fixture = async (name) => new File([await (await fetch(`/test/fixtures/${name}`)).blob()], name);

// "Fresh" seeds are the same on every run: each device counts its own.
crypto.getRandomValues = (array) => (array.set([front.device.salt, ++front.device.drawn]), array);

window.BroadcastChannel = class extends BroadcastChannel {
  constructor(name) {
    super(name);
    if (freezing) this.addEventListener('message', (event) => event.stopImmediatePropagation());
  }
};

addEventListener('unhandledrejection', ({ reason }) => rejections.push(reason?.stack ?? reason));

afterEach(async () => {
  for (const tab of tabs.splice(0)) tab.close();
  for (const undo of undoings.splice(0).reverse()) await undo();
  expect(rejections.splice(0), 'unhandled rejections').to.eql([]);
});

/** One tab of the app, the size of a phone, driven as a player drives it. It is closed when the test ends. */
export class Tab extends Found {
  box;
  device;
  /** Applies from the next `open`. */
  locale = 'en-GB';
  /** The store and shell of the page as last loaded. */
  store;
  shell;
  screen;
  #trail;
  #frozen;
  #showing;

  /** With no `device`, it is the first tab of a new one, whose database is `device.name`. */
  constructor({ device = undefined, frozen = false } = {}) {
    const box = document.createElement('main');
    super(
      'tab',
      () => [box],
      () => this.#raise(),
    );
    const devices = new Set(tabs.map((tab) => tab.device)).size;
    this.device = device ?? { name: `test ${crypto.randomUUID()}`, salt: devices ? devices + 1 : 100, drawn: 0 };
    this.#frozen = frozen;
    this.box = box;
    box.style.cssText = 'position: absolute; top: 0; left: 0; width: 390px; height: 844px; isolation: isolate';
    // As in index.html.
    box.style.cssText += '--parlour-radius: 0; --parlour-font-size: 1rem';
    box.addEventListener('click', (event) => this.#followLink(event));
    tabs.push(this);
  }

  /** A second tab on this device. A frozen one misses what other tabs announce, as in a phone's background. */
  newTab({ frozen = false } = {}) {
    return new Tab({ device: this.device, frozen });
  }

  /** Loads the page afresh at a place, a path such as `hangman#options`, or a whole link. */
  open(where = '') {
    this.#trail = new Trail((place) => (this.#showing = this.#show(place)));
    this.#trail.begin(typeof where === 'string' ? placeAt(where) : where);
    return this.reload();
  }

  /** A new store and shell: only what was saved is left. */
  async reload() {
    this.close();
    document.body.append(this.box);
    this.#raise();
    freezing = this.#frozen;
    const store = (this.store = new Store(this.device.name));
    // A page that has gone can go nowhere.
    const whileOpen =
      (act) =>
      (...given) =>
        void (this.shell === shell && act(...given));
    const useSettings = (settings) => {
      shell.settings = settingsFrom(settings);
      applyLook(shell.settings);
      this.screen?.requestUpdate();
    };
    const shell = (this.shell = {
      store,
      language: languageFor([this.locale]),
      games: GAME_IDS,
      go: whileOpen(this.#trail.go),
      leave: whileOpen(this.#trail.leave),
      back: whileOpen(this.#trail.back),
      reload: whileOpen(() => this.reload()),
      site: {
        urlOf,
        changeSettings(change) {
          useSettings({ ...shell.settings, ...change });
          void store.changeFields(SETTINGS_KEY, change);
        },
        chosenLanguage: () => '',
        chooseLanguage: () => Promise.resolve(),
        status: () => '',
        installButton: () => '',
        gameEnded() {},
        keepFileReaders() {},
      },
    });
    useSettings({ motion: 'reduced', ...(await store.setting(SETTINGS_KEY)) });
    await (this.#showing = this.#show(this.#trail.here));
    freezing = false;
  }

  /** The browser's Back. */
  back() {
    this.#trail.back({ screen: 'title' });
    return this.#showing;
  }

  close() {
    this.box.remove();
    this.box.replaceChildren();
    this.store?.close();
    this.shell = this.screen = undefined;
  }

  /** The address bar, below the site's root. */
  get path() {
    return urlOf(this.#trail.here).slice(SITE.length);
  }

  async #show(place) {
    const { shell } = this;
    const screen = await screenFor(place, shell, SCREENS, this.screen);
    if (shell !== this.shell || place !== this.#trail.here) return;
    const isNew = screen !== this.screen;
    if (isNew) this.box.replaceChildren((this.screen = screen));
    await screen.updateComplete;
    if (front === this && (isNew || !screen.matches(':focus-within'))) screen.focus();
  }

  #raise() {
    if (front === this) return;
    front?.box.style.removeProperty('z-index');
    this.box.style.zIndex = 1;
    front = tabs.find((tab) => tab === this);
  }

  /** The router's job. Left alone, a plain link would unload the tests. */
  #followLink(event) {
    const link = event.composedPath().find((node) => node.href);
    if (!link || event.defaultPrevented) return;
    event.preventDefault();
    this.shell.go(placeAt(link.href));
  }

  /** Stores settings as an earlier visit would have. They apply from the next `open`. */
  async remember(values) {
    const store = new Store(this.device.name);
    for (const [key, value] of Object.entries(values)) await store.changeSetting(key, () => value);
    store.close();
  }

  /** No pauses, and Throw Six to 1,000: for tests that are about something else. */
  quickGames() {
    return this.remember({ settings: { pace: 'instant', sound: false }, 'choices/throw-six': { target: '1000' } });
  }

  get gameElement() {
    return this.css(GAME_IDS.map((game) => `parlour-${game}`).join());
  }

  get dialog() {
    return this.role('dialog');
  }

  get result() {
    return this.css('dialog.result');
  }

  get message() {
    return this.css('.message');
  }

  get dice() {
    return this.role('group', 'Dice').button();
  }

  /** Presses keys, such as `Escape` or `q`, wherever the focus is. */
  async keys(...names) {
    this.wake();
    for (const press of names) await sendKeys({ press });
  }

  /** The rows of one of the database's object stores. */
  async rowsIn(name) {
    const database = await openDB(this.device.name);
    return database.getAll(name).finally(() => database.close());
  }

  /** Presses a button, and gives the file that it saves. */
  async download(name) {
    let link;
    stub(HTMLAnchorElement.prototype, 'click', function () {
      if (this.download) link = { href: this.href, name: this.download };
      else HTMLElement.prototype.click.call(this);
    });
    await this.press(name);
    await eventually(() => expect(link, 'a download').to.exist);
    return new File([await (await fetch(link.href)).blob()], link.name);
  }

  async giveInitials(...players) {
    for (const [at, initials] of players.entries()) {
      if (players.length > 1) await this.dialog.says(`Player ${at + 1} of`);
      await this.fill('Initials', initials);
      await this.press('OK');
    }
  }

  get players() {
    return this.role('group', 'Who is playing');
  }

  /** Makes these the ones who are playing, by their tokens. Any who has none is a new player. */
  async seat(...names) {
    const [token, seated] = [(name) => this.players.button(name), this.players.css('[aria-pressed=true]')];
    for (const name of names.filter((each) => token(each).all().length === 0)) {
      await this.players.press('New player');
      await this.giveInitials(name);
      await token(name).shown();
    }
    for (let left = seated.all().length; names.length > 1 && left > 0; left--) {
      await seated.at(0).click();
      await seated.counts(left - 1);
    }
    for (const name of names) {
      await token(name).click();
      await token(name).is('[aria-pressed=true]');
    }
  }

  /** From the game's menu. The first players on a device give their initials. */
  async start(game, ...players) {
    const names = players.length > 0 ? players : ['ANN'];
    await this.open(game);
    await this.css('.summary bdi').reads(/\S/);
    const isFirst = this.players.all().length === 0;
    if (!isFirst) await this.seat(...names);
    await this.press('Play');
    if (isFirst) await this.giveInitials(...names);
    await this.css('.table').shown();
  }

  /** Saves a word list, and ends at Word lists. */
  async addList(name, words) {
    await this.open('lists#edit/new');
    await this.fill('Name', name);
    await this.fill('Words', words);
    await this.press('Save');
    await this.role('heading', name).shown();
  }

  /** On a list's first screen, as somebody new. */
  async startAs(name) {
    await this.fill(/Your name$/, name);
    await this.press('Start');
    await this.css('.in-play').shown();
  }

  async importBackup(file) {
    await this.open('settings');
    await this.chooseFile(file);
    await this.press('Import');
    await this.text('Imported').shown();
  }

  /** The link in the open Share dialog, below the site's root. */
  async sharedPath() {
    return (await this.field('Message').holds()).split(SITE)[1];
  }

  /** The game as it is shown: every move in it has been saved. */
  record() {
    return this.gameElement.until(async (element) => {
      await element.updateComplete;
      if (!element.game.settled || !element.record) throw new Error('The game has not settled.');
      return element.record;
    });
  }

  /** Waits until a person is to move or the game is over, and returns the record. */
  async awaitTurn() {
    await this.gameElement.until((element) => {
      if (element.legalMoves.length === 0 && !element.game.state?.over) throw new Error('Nobody is to move.');
    });
    return this.record();
  }

  /** Puts a position on the table in place of the game being played. Its next move saves it as a game of its own. */
  async show(position) {
    const record = { ...(await this.record()), ...position };
    (await this.gameElement.shown()).record = record;
    return this.record();
  }

  /** Makes a move through `play()`, which is quicker than the controls. */
  async play(move) {
    const element = await this.gameElement.shown();
    this.wake();
    await element.play(move);
  }

  /** Makes a move with the controls on screen. */
  async tapMove(move, record) {
    if (record.game === 'hangman') return this.press(move);
    if (record.game === 'twenty-three')
      return this.press({ 1: '1 die', 2: '2 dice', 3: '3 dice', stand: 'Stand' }[move]);
    const [faces, then] = move.split(' ');
    if (then) for (const place of tapsFor(replay(record), faces)) await this.dice.at(place).click();
    await this.press(then === 'stand' ? /^Stand at/ : /^Throw \d/);
  }

  /** Plays on until the result is shown, and returns the record. */
  async finish(ending = 'won', makeMove = this.play) {
    for (let record = await this.awaitTurn(); !replay(record).over; record = await this.awaitTurn())
      await makeMove.call(this, moveTowards(ending, record), record);
    await this.result.shown();
    return this.record();
  }

  /** The same with the controls on screen. */
  playUntil(ending) {
    return this.finish(ending, this.tapMove);
  }

  /** The labelled figures in a part of the page, as { label: value }. */
  figures(within = this.dialog) {
    const items = within.css('.figures > div').all();
    return Object.fromEntries(items.map((item) => [...item.children].map((part) => part.textContent)));
  }

  /** Opens a panel from the menu, and returns its table's rows as text. */
  async scoreboard() {
    await this.press('Scoreboard');
    await eventually(() =>
      expect([...this.dialog.role('table').all(), ...this.dialog.text('Nobody is on the board').all()]).to.have.length(
        1,
      ),
    );
    const rows = this.dialog.css('tbody tr').all();
    const texts = rows.map((row) => row.innerText.replace(/\s+/g, ' ').trim());
    await this.press('OK');
    await this.dialog.gone();
    return texts;
  }

  /** By default, of whoever is playing. */
  async stats(whose?) {
    await this.press('Stats');
    if (whose) {
      await this.dialog.press(whose);
      await this.dialog.button(whose).is('[aria-pressed=true]');
    }
    await this.dialog.text(/^Played$/).shown();
    const figures = this.figures();
    await this.press('OK');
    await this.dialog.gone();
    return figures;
  }
}
