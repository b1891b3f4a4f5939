import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { capitalise, count } from '../core/wording.js';
import { cardOf } from '../games/catalogue.js';
import type { Game } from '../games/game.js';
import { define } from '../ui/define.js';
import { FORWARD, icon } from '../ui/parts.js';
import { OUTCOME_NAMES } from './challenge.js';
import { dateInWords } from './dates.js';
import { select } from './fields.js';
import { PageScreen } from './page-screen.js';
import { PastResults, type PastResult } from './past-results.js';

const PAGE = 50;
const FILTERS = { outcome: 'Result', level: 'Level', kind: 'Kind' } as const;
type Filter = keyof typeof FILTERS;
const VALUE_NAMES: Record<string, string> = { ...OUTCOME_NAMES, free: 'Ordinary' };

export class HistoryScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    css`
      .row > * {
        flex-basis: 8.5em;
      }
      .game {
        display: flex;
        align-items: center;
        gap: 0.6em;
        width: 100%;
        margin-bottom: 6px;
        padding: 0.55em 0.5em 0.55em 0.8em;
        border-left: 5px solid var(--line);
        text-align: left;
        text-decoration: none;
      }
      .game.won {
        border-left-color: var(--good);
      }
      .game.lost {
        border-left-color: var(--bad);
      }
      .game > span {
        flex: 1;
      }
      .summary {
        display: inline-block;
        font-size: 0.9em;
      }
      .game .soft {
        display: block;
      }
    `,
  ];

  @state() private filters: Partial<Record<Filter, string>> = {};
  @state() private length = PAGE;
  #game!: Game;
  #past = new PastResults(this);

  get heading(): string {
    return `History: ${cardOf(this.place.game!).name}`;
  }

  protected override async load(): Promise<void> {
    ({ game: this.#game } = await cardOf(this.place.game!).load());
    void this.#past.load(this.venue.store, this.place.game!);
  }

  #renderFilter(name: Filter): TemplateResult {
    const values = [...new Set(this.#past.all!.map((result) => result[name]))].sort();
    const options = [
      { value: '', label: 'Any' },
      ...values.map((value) => ({ value, label: VALUE_NAMES[value] ?? capitalise(value) })),
    ];
    return select(
      FILTERS[name],
      options,
      this.filters[name] ?? '',
      (value) => (this.filters = { ...this.filters, [name]: value }),
    );
  }

  #renderResult(result: PastResult): TemplateResult {
    const { id, initials, outcome, level, day, kind, marks } = result;
    const content = html`<span>
        <b><bdi>${initials}</bdi> · ${OUTCOME_NAMES[outcome]}</b>
        <span class="summary">${this.#game.scoring.summary(result)}</span>
        <span class="soft"
          >${[dateInWords(day, true), level, ...(kind === 'free' ? [] : [kind]), ...marks].join(' · ')}</span
        >
      </span>
      ${icon(FORWARD)}`;
    return html`<li>
      ${this.link({ screen: 'review', game: this.place.game, detail: id }, `panel game ${outcome}`, content)}
    </li>`;
  }

  protected renderPage(): TemplateResult {
    const past = this.#past;
    if (!past.all) return past.renderProgress();
    if (past.all.length === 0)
      return html`<p class="panel">No games yet. Each one that you finish is listed here, with its review.</p>`;
    const names = Object.keys(FILTERS) as Filter[];
    const results = past
      .ofPlayer()
      .filter((result) => names.every((name) => !this.filters[name] || result[name] === this.filters[name]));
    return html`<div class="row">${past.renderPlayerFilter()} ${names.map((name) => this.#renderFilter(name))}</div>
      <p class="soft" role="status">${count(results.length, 'result')}, newest first. Choose one for its review.</p>
      <ol>
        ${results
          .slice(-this.length)
          .reverse()
          .map((result) => this.#renderResult(result))}
      </ol>
      ${results.length > this.length ? html`<button class="button" @click=${() => (this.length += 4 * PAGE)}>Show more</button>` : ''}`;
  }
}

define('parlour-history-screen', HistoryScreen);
