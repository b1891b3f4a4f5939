import { css, html, LitElement, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { valuesOf } from '../core/results.js';
import { groupBy, splitEvenly, spreadOf, totalsOf, winRate } from '../core/statistics.js';
import { capitalise, figure, number, percent } from '../core/wording.js';
import type { Game } from '../games/game.js';
import { localDate } from '../storage/stored-game.js';
import { baseStyles } from '../ui/base-styles.js';
import { define } from '../ui/define.js';
import { figureList } from '../ui/parts.js';
import { barChart, chartStyles, lineChart, playCalendar } from './charts.js';
import { fieldStyles } from './fields.js';
import { PastResults, type PastResult } from './past-results.js';
import { tableStyles } from './table-styles.js';
import type { Venue } from './venue.js';

/** Reviewing takes time, so decision quality looks at the latest games only. */
const GAMES_REVIEWED = 20;
const GAMES_PER_POINT = 3;

export class Stats extends LitElement {
  static override styles = [
    baseStyles,
    fieldStyles,
    tableStyles,
    chartStyles,
    css`
      .charts {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr));
        gap: 0.6em;
      }
      .more {
        display: flex;
        flex-wrap: wrap;
        gap: 10px;
      }
      .more > * {
        flex: 1 1 auto;
      }
    `,
  ];

  game!: Game;
  venue!: Venue;

  #past = new PastResults(this);

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#past.load(this.venue.store, this.game.rules.game);
  }

  /** The share of decisions in which nothing was better, game by game. */
  async #renderQuality(results: PastResult[]): Promise<unknown> {
    const values: number[] = [];
    for (const { id, seat } of results.slice(-GAMES_REVIEWED)) {
      const stored = await this.venue.store.game(id);
      if (!this.isConnected) return '';
      const review = stored && (await this.game.review(stored.record, seat).catch(() => undefined));
      const notes = review?.notes.filter((note) => note.seat === seat && note.grade !== 'Ungraded') ?? [];
      if (notes.length > 0) values.push(notes.filter(({ grade }) => grade === 'Best').length / notes.length);
    }
    if (values.length < 2) return '';
    return lineChart('Best plays, game by game', {
      values,
      max: 1,
      format: (value) => percent(value),
      ends: [`${values.length} games ago`, 'latest'],
    });
  }

  #renderCharts(results: PastResult[]): TemplateResult {
    const { spread } = this.game.scoring;
    const counts = spreadOf(valuesOf(results, spread.figure), spread);
    const periods = splitEvenly(results, Math.min(12, Math.floor(results.length / GAMES_PER_POINT)));
    const days = new Map([...groupBy(results, ({ day }) => day)].map(([day, games]) => [day, games.length]));
    const barName = (at: number): string =>
      `${number(at * spread.width)}${spread.width > 1 || at === spread.bars - 1 ? '+' : ''}`;
    return html`<div class="charts">
      ${playCalendar(days, localDate())}
      ${barChart(
        'Win rate by level',
        [...groupBy(results, ({ level }) => level)].map(([level, games]) => ({
          label: capitalise(level),
          share: winRate(games),
          text: `${percent(winRate(games))} of ${number(games.length)}`,
        })),
      )}
      ${periods.length > 1 ? lineChart('Win rate over time', { values: periods.map(winRate), max: 1, format: (value) => percent(value), ends: ['first games', 'latest'] }) : ''}
      ${barChart(
        spread.label,
        counts.map((games, at) => ({ label: barName(at), share: games / Math.max(...counts), text: number(games) })),
      )}
      ${until(this.#renderQuality(results))}
    </div>`;
  }

  #renderResults(results: PastResult[]): TemplateResult {
    const { scoring } = this.game;
    const totals = totalsOf(results);
    const common = [
      figure('Played', totals.played),
      figure('Won', totals.won),
      figure('Lost', totals.lost),
      ...(totals.drawn > 0 ? [figure('Drawn', totals.drawn)] : []),
      figure('Ended early', totals.ended),
      figure('Win rate', totals.played > 0 ? percent(totals.won / totals.played) : '–'),
      figure('Streak', totals.streak),
      figure('Best streak', totals.bestStreak),
    ];
    if (results.length === 0)
      return html`${figureList(common)}
        <p class="soft">Finish a game, and its figures appear here.</p>`;
    return html`${figureList([...common, ...scoring.statistics(results)])}
      <h3>Personal bests</h3>
      ${figureList(scoring.bests(results))} ${this.#renderCharts(results)}`;
  }

  protected override render(): TemplateResult {
    const { game, venue } = this;
    const past = this.#past;
    if (!past.all) return past.renderProgress();
    return html`<div class="stack">
      ${past.renderPlayerFilter()} ${guard([past.all, past.player], () => this.#renderResults(past.ofPlayer()))}
      <div class="more">
        <button class="button" @click=${() => venue.go({ screen: 'history', game: game.rules.game })}>History</button>
        ${'lastThrow' in game.scoring ? html`<button class="button" @click=${() => venue.go({ screen: 'fairness' })}>Are the dice fair?</button>` : ''}
      </div>
    </div>`;
  }
}

define('parlour-stats', Stats);
