import { css, html, type TemplateResult } from 'lit';
import { dateOf, dayNumber, isDailyDate, monthLength, partsOf, weekdayOf } from '../../core/calendar.js';
import { cssVars } from '../../ui/css-vars.js';
import { define } from '../../ui/define.js';
import { BACK, FORWARD, icon } from '../../ui/widgets/parts.js';
import { longDate, monthAndYear, weekdayLetter } from '../../text/dates.js';
import { accuracy } from '../games/review/accuracy.js';
import { PageScreen } from '../shell/page-screen.js';
import { NewDay } from '../shell/new-day.js';
import { livePlayers, PLAYER_TOPICS } from '../shell/players/lineup.js';
import { whoIsPlaying } from '../shell/players/player-row.js';
import { dailiesOf } from '../games/daily/dailies.js';
import { dailyLinks, streakInWords, todayStyles } from '../games/daily/today.js';
import type { Place } from '../shell/shell.js';

/** Monday to Sunday. */
const A_WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => dateOf(2024, 1, day));

export class CalendarScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    todayStyles,
    css`
      .month {
        display: flex;
        align-items: center;
        justify-content: space-between;
      }
      .month h2 {
        text-align: center;
        overflow-wrap: anywhere;
      }
      .month .button {
        padding-inline: 12px;
      }
      .grid {
        display: grid;
        grid-template-columns: repeat(7, minmax(0, 1fr));
        gap: 2px;
        text-align: center;
      }
      .grid button {
        min-height: 44px;
        border: 2px solid transparent;
        border-radius: 10px;
      }
      .grid button:first-of-type {
        grid-column-start: var(--first);
      }
      .kept {
        color: #2b2118;
        background: var(--gold);
        font-weight: 700;
      }
      .grid [aria-pressed='true'] {
        border-color: var(--ink);
      }
      button:disabled {
        opacity: 0.35;
        cursor: default;
      }
      .key {
        display: grid;
        grid-template-columns: auto 1fr;
        align-items: center;
        gap: 0.3em 0.6em;
      }

      .key dt {
        min-width: 1.8em;
        min-height: 1.4em;
        border-radius: 6px;
        text-align: center;
      }

      .key i {
        margin-top: 0.45em;
      }

      i {
        display: block;
        height: 8px;
        font: 700 16px/6px sans-serif;
      }
    `,
  ];

  #dailies = this.live(['history', ...PLAYER_TOPICS], (store) => dailiesOf(store));
  #players = livePlayers(this);

  constructor() {
    super();
    this.addController(new NewDay(() => void this.#dailies.run()));
  }

  get heading(): string {
    return 'Daily games';
  }

  override accepts({ screen }: Place): boolean {
    return screen === 'calendar';
  }

  #choose(date: string): void {
    this.shell.go({ screen: 'calendar', detail: date }, { replace: true });
  }

  #renderDay(date: string, chosen: string): TemplateResult {
    const games = this.#dailies.value!.games.filter(({ daily, endedAt }) => daily === date && endedAt !== undefined);
    const [kept, day, all] = [this.#dailies.value!.kept.has(date), longDate(date), this.shell.games.length];
    return html`<button
      class=${kept ? 'kept' : ''}
      aria-label=${kept ? `${day}, ${games.length} of ${all} played, on the day` : `${day}, ${games.length} of ${all} played`}
      aria-pressed=${date === chosen}
      ?disabled=${date > this.#dailies.value!.today}
      @click=${() => this.#choose(date)}
    >
      ${partsOf(date)[2]}<i>${'·'.repeat(games.length)}</i>
    </button>`;
  }

  protected renderPage(): TemplateResult {
    const { today, streak } = this.#dailies.value!;
    const { detail } = this.place;
    const chosen = isDailyDate(detail) && detail <= today ? detail : today;
    const [year, month] = partsOf(chosen);
    const turnTo = (step: number, label: string, path: string): TemplateResult => {
      const months = year * 12 + month - 1 + step;
      const date = dateOf(Math.floor(months / 12), (months % 12) + 1, 1);
      const open = isDailyDate(date) && date <= today;
      return html`<button
        class="button"
        data-repeats
        aria-label=${label}
        aria-disabled=${!open}
        @click=${() => open && this.#choose(date)}
      >
        ${icon(path)}
      </button>`;
    };
    return html`${whoIsPlaying(this, this.#players.value)}
      <div class="halves">
        <div class="panel stack">
          <div class="month">
            ${turnTo(-1, 'Previous month', BACK)}
            <h2 aria-live="polite">${monthAndYear(chosen)}</h2>
            ${turnTo(1, 'Next month', FORWARD)}
          </div>
          <div class="grid" ${cssVars({ first: weekdayOf(dayNumber(dateOf(year, month, 1))) + 1 })}>
            ${A_WEEK.map((date) => html`<span class="soft" aria-hidden="true">${weekdayLetter(date)}</span>`)}
            ${Array.from({ length: monthLength(year, month) }, (_, at) => this.#renderDay(dateOf(year, month, at + 1), chosen))}
          </div>
        </div>
        <div class="stack">
          <h2>${longDate(chosen)}</h2>
          ${dailyLinks(this.#dailies.value, chosen, this, ({ record, results }) => accuracy(record, results[0]!.seat, this.store))}
          <p>Everyone gets the same games each day, and one attempt at each. <b>${streakInWords(streak)}.</b></p>
          <dl class="key soft">
            <dt class="kept"><span class="unseen">Gold</span></dt>
            <dd>Played on the day, so it counts toward the streak</dd>
            <dt><i aria-hidden="true">··</i><span class="unseen">Dots</span></dt>
            <dd>One dot for each game finished. Past days can be played too</dd>
          </dl>
        </div>
      </div>`;
  }
}

define('parlour-calendar-screen', CalendarScreen);
