import { css, html, type TemplateResult } from 'lit';
import { dateOf } from '../../core/date.js';
import { dayNumber, isDailyDate, monthLength, partsOf } from '../../core/calendar.js';
import { cssVars } from '../../ui/css-vars.js';
import { define } from '../../ui/define.js';
import { BACK, FORWARD, icon } from '../../ui/widgets/icons.js';
import * as m from '../../text/areas/you.js';
import { number } from '../../text/format.js';
import { firstWeekday, longDate, monthAndYear, weekdayLetter } from '../../text/dates.js';
import { accuracy } from '../games/review/accuracy.js';
import { PageScreen } from '../shell/page-screen.js';
import { NewDay } from '../shell/new-day.js';
import { livePlayers, PLAYER_TOPICS } from '../shell/players/lineup.js';
import { whoIsPlaying } from '../shell/players/player-row.js';
import { dailiesOf } from '../games/daily/dailies.js';
import { dailyLinks, streakInWords, todayStyles } from '../games/daily/today.js';
import { placeInWeek } from '../games/stats/week.js';
import type { Place } from '../shell/shell.js';

/** Seven dates from the first day of a week. 2024 began on a Monday. */
const aWeek = (): string[] => Array.from({ length: 7 }, (_, at) => dateOf(2024, 1, firstWeekday() + at));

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
    return m.calendarHeading();
  }

  override accepts({ screen }: Place): boolean {
    return screen === 'calendar';
  }

  #choose(date: string): void {
    this.shell.go({ screen: 'calendar', detail: date }, { replace: true });
  }

  #renderDay(date: string, chosen: string): TemplateResult {
    const games = this.#dailies.value!.games.filter(({ daily, endedAt }) => daily === date && endedAt !== undefined);
    const kept = this.#dailies.value!.kept.has(date);
    const day = { date: longDate(date), played: games.length, all: this.shell.games.length };
    return html`<button
      class=${kept ? 'kept' : ''}
      aria-label=${kept ? m.calendarDayInStreak(day) : m.calendarDay(day)}
      aria-pressed=${date === chosen}
      ?disabled=${date > this.#dailies.value!.today}
      @click=${() => this.#choose(date)}
    >
      ${number(partsOf(date)[2])}<i>${'·'.repeat(games.length)}</i>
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
            ${turnTo(-1, m.previousMonth(), BACK)}
            <h2 aria-live="polite">${monthAndYear(chosen)}</h2>
            ${turnTo(1, m.nextMonth(), FORWARD)}
          </div>
          <div class="grid" ${cssVars({ first: placeInWeek(dayNumber(dateOf(year, month, 1))) + 1 })}>
            ${aWeek().map((date) => html`<span class="soft" aria-hidden="true">${weekdayLetter(date)}</span>`)}
            ${Array.from({ length: monthLength(year, month) }, (_, at) => this.#renderDay(dateOf(year, month, at + 1), chosen))}
          </div>
        </div>
        <div class="stack">
          <h2>${longDate(chosen)}</h2>
          ${dailyLinks(this.#dailies.value, chosen, this, ({ record, results }) => accuracy(record, results[0]!.seat, this.store))}
          <p>${m.calendarIntro({ streak: streakInWords(streak) })}</p>
          <dl class="key soft">
            <dt class="kept"><span class="unseen">${m.calendarKeyGold()}</span></dt>
            <dd>${m.calendarKeyGoldMeaning()}</dd>
            <dt><i aria-hidden="true">··</i><span class="unseen">${m.calendarKeyDots()}</span></dt>
            <dd>${m.calendarKeyDotsMeaning()}</dd>
          </dl>
        </div>
      </div>`;
  }
}

define('parlour-calendar-screen', CalendarScreen);
