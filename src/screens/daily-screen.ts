import { html } from 'lit';
import { dayNumber, isDate } from '../core/calendar.js';
import { cardOf } from '../games/catalogue.js';
import { dailyGames } from '../storage/history.js';
import { localDate, type StoredGame } from '../storage/stored-game.js';
import { define } from '../ui/define.js';
import { dialog } from '../ui/dialog.js';
import { backdropStyles } from './backdrop.js';
import { dateInWords } from './dates.js';
import { InitialsPrompt, initialsStyles } from './initials-prompt.js';
import { begun } from './keeping.js';
import { PlayScreen } from './play-screen.js';
import type { Place } from './venue.js';

/** A date's game. It can be played once; after that this screen shows how it went. */
export class DailyScreen extends PlayScreen {
  static override styles = [PlayScreen.styles, backdropStyles, initialsStyles];

  #prompt?: InitialsPrompt;
  #begunOn?: string;

  get #date(): string {
    return this.place.detail ?? this.#begunOn ?? localDate();
  }

  override get heading(): string {
    return `Daily ${cardOf(this.place.game!).name}`;
  }

  protected override get boardHeading(): string {
    return `Daily · ${dateInWords(this.#date, true).slice(0, -5)}`;
  }

  override accepts({ screen, game, detail = localDate() }: Place): boolean {
    return screen === 'daily' && game === this.place.game && detail === this.#date;
  }

  protected override exit(): void {
    this.venue.back({ screen: 'title' });
  }

  protected override async findGame(): Promise<StoredGame | undefined> {
    await (this.#prompt ??= new InitialsPrompt(this, this.venue.store)).load();
    const games = await dailyGames(this.venue.store, this.#date);
    const found = games.find(({ record }) => record.game === this.place.game);
    this.#begunOn = found?.daily;
    return found;
  }

  protected override updated(): void {
    // With its date in the address, a reload after midnight finds the same game.
    if (this.#begunOn && !this.place.detail) this.venue.go({ ...this.place, detail: this.#begunOn }, { replace: true });
  }

  async #begin(initials: string): Promise<void> {
    const daily = this.#date;
    const record = await this.game.daily(dayNumber(daily), `daily/${this.place.game}/${daily}`, {
      kind: 'person',
      initials,
    });
    if (!(await this.findGame())) await this.venue.store.startGame(begun(this.game, record, { daily }));
    this.#begunOn = daily;
    await this.refresh();
    await this.updateComplete;
    this.focus();
  }

  protected override renderEmpty(): unknown {
    const date = this.#date;
    const close = (): void => this.exit();
    const refusal = !isDate(date)
      ? 'This address has no real date in it.'
      : date > localDate() && `This game opens on ${dateInWords(date)}.`;
    const done = ([initials]: string[]): void => void this.#begin(initials!).catch((error) => this.fail(error));
    return html`<div class="scroll backdrop ${this.place.game}"><h1 class="unseen">${this.heading}</h1></div>
      ${
        refusal
          ? dialog({ heading: 'No game yet', body: html`<p>${refusal}</p>`, close })
          : this.#prompt!.render({ people: 1, replacing: false, done, cancel: close })
      }`;
  }
}

define('parlour-daily-screen', DailyScreen);
