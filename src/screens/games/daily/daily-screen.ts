import { css, html } from 'lit';
import { isDailyDate } from '../../../core/calendar.js';
import { cardOf } from '../../../games/catalogue.js';
import { allDailies, dailyGames } from '../../../storage/history.js';
import type { Player } from '../../../storage/players/player.js';
import { isBegun, isUnfinished, localDate, rivalsOf, type StoredGame } from '../../../storage/stored-game.js';
import { dot } from '../../../text/format.js';
import { define } from '../../../ui/define.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import type { Action } from '../../../ui/widgets/parts.js';
import * as m from '../../../text/areas/play.js';
import { MARK_NAMES } from '../../../text/results.js';
import { accuracy } from '../review/accuracy.js';
import { backdropStyles, clothOf } from '../../shell/backdrop.js';
import { dayAndMonth, longDate } from '../../../text/dates.js';
import { setLineup } from '../../shell/players/lineup.js';
import { PlayerPrompt } from '../../shell/players/player-prompt.js';
import { PlayScreen } from '../play/play-screen.js';
import { Live } from '../../shell/stored/live.js';
import type { Waiting } from '../../../ui/wait.js';
import { isUnaided, skillIn } from '../review/skill.js';
import { dailiesOf, keepsStreak } from './dailies.js';
import { againstUsual, usualBefore } from './form.js';
import { streakInWords } from './today.js';
import { beginDaily } from './daily-game.js';
import { NewDay } from '../../shell/new-day.js';
import type { Place } from '../../shell/shell.js';

/** A date's game. Each player can play it once; after that this screen shows how it went. */
export class DailyScreen extends PlayScreen {
  static override styles = [
    PlayScreen.styles,
    backdropStyles,
    css`
      .opening {
        grid-template-rows: minmax(min-content, 1fr) minmax(0, 2fr);
      }
      .opening header {
        display: grid;
        align-content: end;
        justify-items: center;
        gap: 0.25em;
        padding: 10px 14px;
        text-align: center;
      }
      .opening h1 {
        font-size: clamp(1.25em, 6cqmin, 2em);
      }
      .asking {
        position: relative;
      }
      .asking .scrim[open] {
        align-items: start;
        padding: 0;
        background: none;
      }
      @container frame (max-height: 28em) and (min-width: 32em) {
        .opening {
          grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
        }
        .opening header,
        .asking .scrim[open] {
          align-content: center;
          align-items: center;
        }
      }
      .skill {
        font: 700 1.25em var(--display);
        font-variant-numeric: lining-nums;
        text-align: center;
      }
      .form {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 0 1.2em;
        min-height: 1.35em;
        font-size: min(1em, 4.3cqw);
        font-weight: 600;
      }
      .form span:empty {
        display: none;
      }
    `,
  ];

  #prompt = new PlayerPrompt(this);
  #begunOn?: string;
  #mustAsk = false;
  #hasAsked = false;
  /** The kinds of game whose attempt for this date is over. */
  #played: string[] = [];

  #streak = this.#wordsOn(async (stored) => {
    const { streak } = await dailiesOf(this.store, this.player);
    return keepsStreak(stored) && streak > 0 ? streakInWords(streak) : '';
  });
  #form = this.#wordsOn(async (stored, waiting) => {
    const [result, { store }] = [stored.results[0]!, this];
    const { accuracy } = isUnaided(result) ? await skillIn(store, stored, result.seat, waiting) : {};
    const usual =
      accuracy === undefined ? undefined : await usualBefore(stored, this.game, store, this.players, waiting);
    return usual === undefined ? '' : againstUsual(accuracy!, usual);
  });

  constructor() {
    super();
    this.addController(new NewDay(() => void this.following.run()));
  }

  get #date(): string {
    return this.place.detail ?? this.#begunOn ?? localDate();
  }

  override get heading(): string {
    return m.dailyHeading({ game: cardOf(this.place.game!).name });
  }

  protected override get barHeading(): string {
    const date = dayAndMonth(this.#date);
    return this.players.all.length > 1
      ? `${this.players.nameOf(this.player!)}${dot()}${date}`
      : m.dailyBarHeading({ date });
  }

  override accepts({ screen, game, detail = localDate() }: Place): boolean {
    return screen === 'daily' && game === this.place.game && detail === this.#date;
  }

  protected override exit(): void {
    this.shell.back({ screen: 'title' });
  }

  get #refusal(): string | false {
    const date = this.#date;
    if (!isDailyDate(date)) return m.dailyBadDate();
    return date > localDate() && m.dailyOpensOn({ date: longDate(date) });
  }

  /** Someone else is in the middle of it, and may be the one who has just loaded this page. */
  async #wouldSpoil(game: StoredGame): Promise<boolean> {
    if (isUnfinished(game)) return false;
    const others = (await allDailies(this.store, this.#date)).filter(
      (each) => each.record.game === game.record.game && !this.players.gamesOf(this.player)(each),
    );
    return others.some(isBegun);
  }

  protected override async findGame(): Promise<StoredGame | undefined> {
    const [{ store, player }, date] = [this, this.#date];
    if (!player || this.#refusal) return undefined;
    if (!this.#begunOn) await beginDaily(store, this.game, date, this.players.get(player));
    const games = await dailyGames(store, player, date);
    const found = games.find(({ record }) => record.game === this.place.game);
    this.#mustAsk = !!found && !this.#begunOn && !this.#hasAsked && (await this.#wouldSpoil(found));
    if (this.#mustAsk) return undefined;
    this.#played = games.filter((game) => !isUnfinished(game)).map(({ record }) => record.game);
    this.#begunOn = found?.daily;
    // It has been erased in another tab.
    if (!found) this.exit();
    return found;
  }

  /** Its lines are there before they are known, so that no button moves. */
  protected override renderResult(stored: StoredGame): unknown {
    const [streak, form] = [this.#streak, this.#form].map(({ value }) => (value?.id === stored.id ? value.words : ''));
    const line = html`<p class="form"><span>${streak}</span> <span>${form}</span></p>`;
    // A comparison has each player's accuracy and marks in it.
    if (rivalsOf(stored).length > 0) return [super.renderResult(stored), line];
    const { seat, marks } = stored.results[0]!;
    return html`<p class="skill">
        ${accuracy(stored.record, seat, this.shell.store)} ${marks.includes('coached') ? `(${MARK_NAMES.coached})` : ''}
      </p>
      ${line}`;
  }

  protected override ended(): void {
    for (const query of [this.#streak, this.#form]) void query.run();
  }

  /** A query for a few words on the game, once it has ended. */
  #wordsOn(
    read: (stored: StoredGame, waiting: Waiting) => Promise<string>,
  ): Live<{ id: string; words: string } | undefined> {
    return new Live(this, ['history', 'players'], async (_, { signal }) => {
      await this.catchUp();
      const { stored } = this;
      return stored?.endedAt === undefined
        ? undefined
        : { id: stored.id, words: await read(stored, { signal }).catch(() => '') };
    });
  }

  /** The result leads on to one of the date's games that is still to be played. */
  protected override actions(once: boolean, hasRival: boolean): Action[] {
    const next = this.shell.games.find((id) => id !== this.place.game && !this.#played.includes(id));
    if (!next) return super.actions(once, hasRival);
    const { name, shortName = name } = cardOf(next);
    const run = (): void => this.shell.go({ screen: 'daily', game: next, detail: this.#date }, { replace: true });
    const others = super.actions(once, hasRival).map((action) => ({ ...action, primary: false }));
    const label =
      this.#date === localDate()
        ? m.nextDailyButton({ game: shortName })
        : m.nextPastDailyButton({ game: shortName, date: dayAndMonth(this.#date) });
    return [{ label, run, primary: true }, ...others];
  }

  protected override updated(): void {
    // With its date in the address, a reload after midnight finds the same game.
    if (this.#begunOn && !this.place.detail) this.shell.go({ ...this.place, detail: this.#begunOn }, { replace: true });
  }

  async #begin(player: Player): Promise<void> {
    [this.player, this.#hasAsked] = [player.id, true];
    await setLineup(this, [player]);
    await this.following.catchUp();
    await this.updateComplete;
    this.focus();
  }

  protected override renderEmpty(): unknown {
    const date = this.#date;
    const close = (): void => this.exit();
    const [refusal, choose] = [this.#refusal, (player: Player): void => void this.#begin(player)];
    const cloth = clothOf(this.place.game!);
    if (refusal)
      return html`<div class="scroll backdrop" ${cloth}><h1 class="unseen">${this.heading}</h1></div>
        ${dialog({ heading: m.dailyRefusedHeading(), body: html`<p>${refusal}</p>`, close })}`;
    if (this.player && !this.#mustAsk) return '';
    const terms =
      date === localDate() ? m.dailyTermsToday({ date: longDate(date) }) : m.dailyTermsPast({ date: longDate(date) });
    // The heading is outside the prompt, and a tap there goes back as the prompt says.
    return html`<div class="scroll backdrop opening" ${cloth}>
      <header id="terms" @click=${close}>
        <h1>${this.heading}</h1>
        <p>${terms}</p>
      </header>
      <div class="asking">
        ${this.#prompt.render({ players: this.players, describedBy: 'terms', choose, cancel: close })}
      </div>
    </div>`;
  }
}

define('parlour-daily-screen', DailyScreen);
