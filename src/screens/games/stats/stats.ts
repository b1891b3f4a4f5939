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
import { capitalise, figure, number, percent, plural } from '../../../text/format.js';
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
    const span = plural(values.length, 'in the last game', 'over the last # games');
    return html`<h3>Skill</h3>
      <p>Accuracy ${span}: <b>${accuracyOf(games.flat())}</b> out of 100.</p>
      ${commonest && html`<p>Commonest mistake: <b>${commonest.habit}</b> (${plural(commonest.times, '# time', '# times')}).</p>`}
      ${values.length > 1 ? lineChart('Accuracy over time', { values, max: 100, format: number, ends: [`${values.length} games ago`, 'latest'] }) : ''}`;
  }

  #renderLevels(results: PastResult[]): TemplateResult {
    const bars = [...groupBy(results, ({ level }) => level)].map(([level, games]) => {
      const share = winRate(games);
      return {
        label: capitalise(this.game.labels.level(level)),
        share,
        text: `${percent(share)} of ${number(games.length)}`,
      };
    });
    return barChart('Win rate by level', bars);
  }

  #renderTrend(results: PastResult[]): unknown {
    const values = splitEvenly(results, Math.min(12, Math.floor(results.length / GAMES_PER_POINT))).map(winRate);
    if (values.length < 2) return '';
    return lineChart('Win rate over time', {
      values,
      max: 1,
      format: (value) => percent(value),
      ends: ['first games', 'latest'],
    });
  }

  #renderSpread(results: PastResult[]): TemplateResult {
    const { spread } = this.game.labels;
    const counts = spreadOf(valuesOf(results, spread.figure), spread);
    const bars = counts.map((games, at) => ({
      label: `${number(at * spread.width)}${spread.width > 1 || at === spread.bars - 1 ? '+' : ''}`,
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
      isShared && wins > 0 ? `${wins} (${this.#past.players.nameOf(player)})` : number(wins);
    const common = [
      figure('Played', totals.played),
      figure('Won', totals.won),
      figure('Lost', totals.lost),
      ...(totals.drawn > 0 ? [figure('Drawn', totals.drawn)] : []),
      figure('Ended early', totals.ended),
      figure('Win rate', totals.played > 0 ? percent(totals.won / totals.played) : '–'),
      figure('Wins in a row', streak(now)),
      figure('Most in a row', streak(best)),
    ];
    if (results.length === 0)
      return [
        html`${figureList(common)}
          <p class="soft">Finish a game, and its figures appear here.</p>`,
      ];
    const above = html`${figureList([...common, ...(await inTurn(labels.statistics))])}
    ${games.length < results.length ? html`<p class="soft">A game between people counts once, for its winner.</p>` : ''}`;
    const below = html`<h3>Personal bests</h3>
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
      <button class="button" @click=${() => shell.go({ screen: 'history', game: game.rules.game })}>History</button>
    </div>`;
  }
}

define('parlour-stats', Stats);
