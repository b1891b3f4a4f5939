import { css, html, type TemplateResult } from 'lit';
import { valuesOf } from '../../../core/results.js';
import {
  oncePerGame,
  splitEvenly,
  spreadOf,
  streaksOf,
  totalsOf,
  winRate,
  type Streak,
} from '../../../core/statistics.js';
import { groupBy } from '../../../core/group-by.js';
import type { Store } from '../../../storage/store.js';
import * as m from '../../../text/areas/menus.js';
import { capitalise, figure, number, percent } from '../../../text/format.js';
import type { Game } from '../../../games/game.js';
import { accuracyOf, commonestHabit, type Note } from '../../../games/grades.js';
import { localDate } from '../../../storage/stored-game.js';
import { afterPaint } from '../../../ui/after-paint.js';
import { baseStyles } from '../../../ui/styles/base.js';
import { define } from '../../../ui/define.js';
import { figureList } from '../../../ui/widgets/parts.js';
import { playerStyles } from '../../shell/players/player-row.js';
import { decisionsOf } from '../review/accuracy.js';
import { Live } from '../../shell/stored/live.js';
import { barChart, chartStyles, lineChart, playCalendar } from './charts.js';
import { fieldStyles } from '../../../ui/widgets/fields.js';
import { PastResults, type PastResult } from './past-results.js';
import { tableStyles } from '../../shell/table-styles.js';
import type { Shell } from '../../shell/shell.js';
import { WordedElement } from '../../../ui/worded-element.js';

/** Reviewing takes time, so accuracy looks at the latest games only. */
const GAMES_REVIEWED = 30;
const GAMES_PER_POINT = 3;
const LONG_HISTORY = 5000;

export class Stats extends WordedElement {
  static override styles = [
    baseStyles,
    fieldStyles,
    tableStyles,
    chartStyles,
    playerStyles,
    css`
      .charts {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr));
        gap: 0.6em;
      }
    `,
  ];

  game!: Game;
  shell!: Shell;

  #past = new PastResults(this, () => [this.game]);
  #figures = new Live(this, ['history', 'players'], async () => this.#renderResults(await this.#results()));
  #skill = new Live(this, ['history', 'players'], async (store, { signal }) =>
    this.#renderSkill(await this.#results(), store, signal),
  );

  get store(): Store {
    return this.shell.store;
  }

  async #results(): Promise<PastResult[]> {
    await this.#past.query.catchUp();
    return this.#past.ofPlayer().filter(({ isRepeat }) => !isRepeat);
  }

  #choosePlayer = (): void => {
    this.#figures.value = this.#skill.value = undefined;
    for (const query of [this.#figures, this.#skill]) void query.run();
  };

  async #renderSkill(results: PastResult[], store: Store, signal: AbortSignal): Promise<unknown> {
    await this.#figures.catchUp();
    const games: Note[][] = [];
    for (const { id, seat } of results.filter(({ aside }) => !aside).slice(-GAMES_REVIEWED)) {
      const stored = await store.game(id);
      signal.throwIfAborted();
      if (stored) games.push(await decisionsOf(stored.record, seat, store, { signal }));
    }
    const values = games.flatMap((notes) => accuracyOf(notes) ?? []);
    if (values.length === 0) return '';
    const commonest = commonestHabit(games.flat());

    return html`<h3>${m.skillHeading()}</h3>
      <p>${m.recentAccuracy({ games: values.length, accuracy: accuracyOf(games.flat())!, most: 100 })}</p>
      ${commonest && html`<p>${m.commonestMistake(commonest)}</p>`}
      ${values.length > 1 ? lineChart(m.accuracyChart(), { values, max: 100, format: number, ends: [m.axisGamesAgo({ games: values.length }), m.axisLatestGames()] }) : ''}`;
  }

  #renderLevels(results: PastResult[]): TemplateResult {
    const bars = [...groupBy(results, ({ level }) => level)].map(([level, games]) => {
      const share = winRate(games);
      return {
        label: capitalise(this.game.labels.level(level)),
        share,
        text: m.winRateOfGames({ percent: percent(share), games: games.length }),
      };
    });
    return barChart(m.winRateByLevelChart(), bars);
  }

  #renderTrend(results: PastResult[]): unknown {
    const values = splitEvenly(results, Math.min(12, Math.floor(results.length / GAMES_PER_POINT))).map(winRate);
    if (values.length < 2) return '';
    return lineChart(m.winRateChart(), {
      values,
      max: 1,
      format: (value) => percent(value),
      ends: [m.axisFirstGames(), m.axisLatestGames()],
    });
  }

  #renderSpread(results: PastResult[]): TemplateResult {
    const { spread } = this.game.labels;
    const counts = spreadOf(valuesOf(results, spread.figure), spread);
    const bars = counts.map((games, at) => ({
      label:
        spread.width > 1 || at === spread.bars - 1
          ? m.barOrMore({ least: at * spread.width })
          : number(at * spread.width),
      share: games / Math.max(1, ...counts),
      text: number(games),
    }));
    return barChart(spread.label, bars);
  }

  /** What goes above the skill, and what goes below it. */
  async #renderResults(results: PastResult[]): Promise<TemplateResult[]> {
    const { labels } = this.game;
    const games = oncePerGame(results);
    // Each part is a pass over every game, so with a long history the page gets a turn between them.
    const inTurn = async <T>(work: (all: PastResult[]) => T): Promise<T> => {
      if (results.length > LONG_HISTORY) await afterPaint();
      return work(results);
    };
    const totals = await inTurn(() => totalsOf(games));
    const { now, best } = await inTurn(streaksOf);
    const isShared = !this.#past.player && results.some(({ player }) => player !== results[0]!.player);
    const streak = ({ wins, player }: Streak): string =>
      isShared && wins > 0 ? m.statsStreakOfPlayer({ wins, name: this.#past.players.nameOf(player) }) : number(wins);
    const common = [
      figure(m.statsPlayed(), totals.played),
      figure(m.statsWon(), totals.won),
      figure(m.statsLost(), totals.lost),
      ...(totals.drawn > 0 ? [figure(m.statsDrawn(), totals.drawn)] : []),
      figure(m.statsEndedEarly(), totals.ended),
      figure(m.statsWinRate(), totals.played > 0 ? percent(totals.won / totals.played) : '–'),
      figure(m.statsWinsInRow(), streak(now)),
      figure(m.statsMostWinsInRow(), streak(best)),
    ];
    if (results.length === 0)
      return [
        html`${figureList(common)}
          <p class="soft">${m.statsEmpty()}</p>`,
      ];
    const above = html`${figureList([...common, ...(await inTurn(labels.statistics))])}
    ${games.length < results.length ? html`<p class="soft">${m.statsCountsOnce()}</p>` : ''}`;
    const below = html`<h3>${m.bestsHeading()}</h3>
      ${figureList(await inTurn(labels.bests))}
      <div class="charts">
        ${playCalendar(await inTurn(() => groupBy(games, ({ day }) => day)), localDate())}
        ${await inTurn(() => this.#renderLevels(games))} ${await inTurn(() => this.#renderTrend(games))}
        ${await inTurn((all) => this.#renderSpread(all))}
      </div>`;
    return [above, below];
  }

  protected override render(): TemplateResult {
    const { game, shell } = this;
    const past = this.#past;
    if (!past.all) return past.renderProgress();
    const [above = past.renderProgress(), below] = this.#figures.value ?? [];
    return html`<div class="stack">
      ${past.renderPlayerFilter(this.#choosePlayer)} ${above} ${this.#skill.value} ${below}
      <button class="button" @click=${() => shell.go({ screen: 'history', game: game.rules.game })}>
        ${m.historyButton()}
      </button>
    </div>`;
  }
}

define('parlour-stats', Stats);
