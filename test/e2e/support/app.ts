import { expect, type Page } from '@playwright/test';
import { replay } from './logic.js';
import { moveTowards, tapsFor } from './plans.js';

export const GAMES = ['twenty-three', 'throw-six', 'hangman'];

/** One tab of the app, driven as a player drives it. */
export class App {
  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  get gameElement() {
    return this.page.locator(GAMES.map((game) => `parlour-${game}`).join());
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  get result() {
    return this.page.locator('dialog.result');
  }

  get message() {
    return this.page.locator('.message');
  }

  get dice() {
    return this.page.getByRole('group', { name: 'Dice', exact: true }).getByRole('button');
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  press(name: string | RegExp) {
    return this.button(name).click();
  }

  follow(name: string | RegExp) {
    return this.page.getByRole('link', { name, exact: true }).click();
  }

  async open(path = '') {
    await this.page.goto(this.url + path);
    await this.page.locator('h1').waitFor({ state: 'attached' });
  }

  async readyOffline() {
    await expect(this.page.getByText('Ready to play offline')).toBeVisible();
  }

  /** Stores settings as an earlier visit would have. They apply from the next `open`. */
  async remember(values: Record<string, unknown>) {
    if (!this.page.url().startsWith(this.url)) await this.open();
    await this.page.evaluate(
      (entries) =>
        new Promise((resolve) => {
          indexedDB.open('parlour').onsuccess = ({ target: { result: database } }) => {
            const transaction = database.transaction('settings', 'readwrite');
            for (const [key, value] of entries) transaction.objectStore('settings').put(value, key);
            transaction.oncomplete = () => resolve(database.close());
          };
        }),
      Object.entries(values),
    );
  }

  /** No pauses, and Throw Six to 1,000: for tests that are about something else. */
  quickGames() {
    return this.remember({ settings: { pace: 'instant', sound: false }, 'choices/throw-six': { target: '1000' } });
  }

  async giveInitials(...players: string[]) {
    for (const [at, initials] of players.entries()) {
      if (players.length > 1) await expect(this.dialog).toContainText(`Player ${at + 1} of`);
      await this.page.getByRole('textbox', { name: 'Initials' }).fill(initials);
      await this.press('OK');
    }
  }

  get players() {
    return this.page.getByRole('group', { name: 'Who is playing', exact: true });
  }

  /** Makes one player the one who is playing, by their token. Someone who has none is a new player. */
  async seat(name: string) {
    const token = this.players.getByRole('button', { name, exact: true });
    await this.players.waitFor();
    if (await token.count()) await token.click();
    else await this.press('New player').then(() => this.giveInitials(name));
    await expect(token).toHaveAttribute('aria-pressed', 'true');
  }

  /** From the game's menu. The first players on a device give their initials. */
  async start(game: string, first = 'ANN', ...others: string[]) {
    await this.open(game);
    const isFirst = (await this.players.count()) === 0;
    if (!isFirst) await this.seat(first);
    await this.press('Play');
    if (isFirst) await this.giveInitials(first, ...others);
    await this.page.locator('.table').waitFor();
  }

  /** Saves a word list, and ends at Word lists. */
  async addList(name: string, words: string) {
    await this.open('lists#edit/new');
    await this.page.getByLabel('Name').fill(name);
    await this.page.getByRole('textbox', { name: 'Words' }).fill(words);
    await this.press('Save');
    await this.page.getByRole('heading', { name }).waitFor();
  }

  /** On a list's first screen, as somebody new. */
  async startAs(name: string) {
    await this.page.getByRole('textbox', { name: 'Your name' }).fill(name);
    await this.press('Start');
    await this.page.locator('.in-play').waitFor();
  }

  async importBackup(file: string) {
    await this.open('settings');
    await this.page.locator('[type=file]').setInputFiles(file);
    await this.press('Import');
    await this.page.getByText('Imported').waitFor();
  }

  /** The link in the open Share dialog, below the site's root. */
  async sharedPath() {
    return (await this.page.getByLabel('Message').inputValue()).split(this.url)[1];
  }

  /** The game as it is shown: every move in it has been saved. */
  record() {
    return this.gameElement.evaluate(async (element) => {
      while (!element.game.settled || !element.record) await new Promise((resolve) => setTimeout(resolve));
      await element.updateComplete;
      return element.record;
    });
  }

  /** Waits until a person is to move or the game is over, and returns the record. */
  async awaitTurn() {
    await this.gameElement.evaluate(async (element) => {
      while (element.legalMoves.length === 0 && !element.game.state?.over)
        await new Promise((resolve) => setTimeout(resolve));
    });
    return this.record();
  }

  /** Makes a move with the controls on screen. */
  async tapMove(move: string, record) {
    if (record.game === 'hangman') return this.press(move);
    if (record.game === 'twenty-three')
      return this.press({ 1: '1 die', 2: '2 dice', 3: '3 dice', stand: 'Stand' }[move]);
    const [faces, then] = move.split(' ');
    if (then) for (const place of tapsFor(replay(record), faces)) await this.dice.nth(place).click();
    await this.press(then === 'stand' ? /^Stand at/ : /^Throw \d/);
  }

  /** Plays on with the controls on screen until the result is shown. */
  async playUntil(ending: 'won' | 'lost') {
    for (let record = await this.awaitTurn(); !replay(record).over; record = await this.awaitTurn()) {
      await this.tapMove(moveTowards(ending, record), record);
    }
    await expect(this.result).toBeVisible();
    return this.record();
  }

  /** The same through `play()`, which is quicker: for tests that only need a finished game. */
  async finish(ending: 'won' | 'lost' = 'won') {
    for (let record = await this.awaitTurn(); !replay(record).over; record = await this.awaitTurn()) {
      await this.gameElement.evaluate((element, move) => element.play(move), moveTowards(ending, record));
    }
    await expect(this.result).toBeVisible();
    return this.record();
  }

  /** The labelled figures in a part of the page, as { label: value }. */
  figures(within = this.dialog) {
    return within
      .locator('.figures > div')
      .evaluateAll((items) =>
        Object.fromEntries(items.map((item) => [...item.children].map((part) => part.textContent))),
      );
  }

  /** Opens a panel from the menu, and returns its table's rows as text. */
  async scoreboard() {
    await this.press('Scoreboard');
    await expect(this.dialog.getByRole('table').or(this.dialog.getByText('Nobody is on the board'))).toBeVisible();
    const rows = await this.dialog.locator('tbody tr').allInnerTexts();
    await this.press('OK');
    await expect(this.dialog).toBeHidden();
    return rows.map((row) => row.replace(/\s+/g, ' ').trim());
  }

  /** By default, of whoever is playing. */
  async stats(whose?: string) {
    await this.press('Stats');
    if (whose) {
      await this.dialog.getByRole('button', { name: whose }).click();
      await this.dialog.getByRole('button', { name: whose, pressed: true }).waitFor();
    }
    await expect(this.dialog.getByText('Played', { exact: true })).toBeVisible();
    const figures = await this.figures();
    await this.press('OK');
    await expect(this.dialog).toBeHidden();
    return figures;
  }
}
