import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { SavedRun } from '../../core/game-logic.js';
import { localDate } from '../../storage/stored-game.js';
import { worded } from '../../text/messages.js';
import * as buttons from '../../text/areas/buttons.js';
import * as m from '../../text/areas/you.js';
import { capitalise, dot } from '../../text/format.js';
import { cardOf } from '../../games/catalogue.js';
import type { Game, Labels } from '../../games/game.js';
import { define } from '../../ui/define.js';
import { FORWARD, icon } from '../../ui/widgets/icons.js';
import { MARK_NAMES, OUTCOME_NAMES, outcomeInWords } from '../../text/results.js';
import { savedName } from '../../text/saved-names.js';
import { reviewPlace } from '../games/review/review-place.js';
import { shortDate } from '../../text/dates.js';
import { select } from '../../ui/widgets/fields.js';
import { emptyPage } from '../shell/empty.js';
import { homeOf } from '../shell/parts.js';
import { farName } from '../shell/players/table-names.js';
import { PageScreen } from '../shell/page-screen.js';
import { PastResults, type PastResult } from '../games/stats/past-results.js';

type EndedRun = SavedRun & { endedAt: number };

const PAGE = 50;
const FILTERS = worded({ game: m.filterGame, outcome: m.filterResult, level: m.filterLevel, kind: m.filterKind });
type Filter = keyof typeof FILTERS;
const KIND_NAMES: Record<PastResult['kind'], string> = worded({
  free: m.kindOrdinary,
  daily: m.kindDaily,
  challenge: m.kindChallenge,
  ladder: m.kindLadder,
  link: m.kindByLink,
});

/** The ended games of one kind or, at a place with no game, of all. */
export class HistoryScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    css`
      .row > * {
        flex-basis: 8.5em;
      }
      .tools {
        display: flex;
        align-items: center;
        justify-content: space-between;
        margin-block: -0.6em;
      }
      ol.halves {
        align-items: stretch;
        row-gap: 6px;
      }
      .game {
        height: 100%;
        display: flex;
        align-items: center;
        gap: 0.6em;
        width: 100%;
        padding-block: 0.55em;
        padding-inline: 0.8em 0.5em;
        border-inline-start: 5px solid var(--line);
        text-align: start;
        text-decoration: none;
      }
      .game.won {
        border-inline-start-color: var(--good);
      }
      .game.lost {
        border-inline-start-color: var(--bad);
      }
      .game > span {
        flex: 1;
        min-width: 0;
      }
      .summary {
        display: block;
        font-size: 0.9em;
      }
      .answer {
        font-weight: 600;
        text-transform: uppercase;
        overflow-wrap: anywhere;
      }

      .game .soft {
        display: block;
      }
    `,
  ];

  @state() private filters: Record<string, string> = {};
  @state() private length = PAGE;
  @state() private isFiltering = false;
  #played = this.live(['saved'], async (store) => {
    const ids = this.place.game ? [this.place.game] : this.shell.games;
    const games = await Promise.all(ids.map(async (id) => (await cardOf(id).load()).game));
    const runs = ids.some((id) => cardOf(id).hasRuns) ? await store.saved<EndedRun>('runs') : [];
    return { games, runs: runs.filter(({ endedAt }) => endedAt !== undefined) };
  });
  #past = new PastResults(this, () => this.#games);
  /** Where to scroll to once the games have been read. */
  #scrollTop = 0;

  get heading(): string {
    return this.place.game ? m.historyOfGameHeading({ game: cardOf(this.place.game).name }) : m.historyHeading();
  }

  protected override get isInner(): boolean {
    return !!this.place.game;
  }

  get #games(): Game[] {
    return this.#played.value!.games;
  }

  /** The one whose games are played in runs. */
  get #runsGame(): Game | undefined {
    return this.#games.find(({ describeRun }) => describeRun);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const view = this.shell.historyView;
    this.shell.historyView = undefined;
    if (!view || view.game !== this.place.game) return;
    ({ filters: this.filters, length: this.length, scrollTop: this.#scrollTop } = view);
    this.isFiltering = Object.values(this.filters).some(Boolean);
  }

  get #scroller(): Element {
    return this.renderRoot.querySelector('.scroll')!;
  }

  protected override updated(): void {
    if (!this.#past.all || this.#scrollTop === 0) return;
    this.#scroller.scrollTop = this.#scrollTop;
    this.#scrollTop = 0;
  }

  #keepView(): void {
    const { filters, length, place } = this;
    this.shell.historyView = {
      game: place.game,
      filters,
      length,
      scrollTop: this.#scroller.scrollTop,
    };
  }

  #labelsOf({ game }: PastResult): Labels {
    return this.#games.find(({ rules }) => rules.game === game)!.labels;
  }

  #renderFilter(name: Filter): TemplateResult {
    const nameOf = (result: PastResult): string =>
      ({
        game: cardOf(result.game).name,
        outcome: OUTCOME_NAMES[result.outcome],
        level: this.#labelsOf(result).level(result.level),
        kind: KIND_NAMES[result.kind],
      })[name];
    const examples = new Map<string, PastResult>();
    for (const result of this.#past.all!) examples.set(result[name], result);
    const options = [
      { value: '', label: m.filterAny() },
      ...[...examples.keys()].sort().map((value) => ({ value, label: capitalise(nameOf(examples.get(value)!)) })),
    ];
    return select(
      FILTERS[name],
      options,
      this.filters[name] ?? '',
      (value) => (this.filters = { ...this.filters, [name]: value }),
    );
  }

  /** Tells a daily game or a challenge that whoever is playing could still play, and so must not see. */
  #spoilers(): (result: PastResult) => boolean {
    const { all, players } = this.#past;
    const seen = new Set(all!.filter(({ player }) => player === players.me?.id).map(({ seed }) => seed));
    return ({ kind, seed }) => (kind === 'daily' || kind === 'challenge') && players.rows.length > 0 && !seen.has(seed);
  }

  #renderResult(result: PastResult, isSpoiler: boolean): TemplateResult {
    const { id, game, answer, seat, player, initials, outcome, level, day, kind, friend, compared, marks } = result;
    const [labels, { name, shortName = name }] = [this.#labelsOf(result), cardOf(game)];
    const notes = [
      ...(this.#games.length > 1 ? [shortName] : []),
      shortDate(day),
      labels.level(level),
      ...(kind === 'daily' || kind === 'ladder' ? [KIND_NAMES[kind]] : []),
      ...(kind === 'link'
        ? [friend ? m.kindByLinkWith({ name: farName(this.#past.players, friend) }) : KIND_NAMES.link]
        : []),
      ...(result.isRepeat ? [m.historySecondAttempt()] : []),
      ...(compared ? [KIND_NAMES.challenge] : []),
      ...marks.map((mark) => MARK_NAMES[mark]),
    ];
    const summary = html`${answer && html`<bdi class="answer" translate="no">${answer}</bdi>${dot()}`}${capitalise(labels.summary(result))}`;
    const content = html`<span>
        <b>${this.#past.players.nameOf(player, initials)}${dot()}${outcomeInWords(result)}</b>
        <span class="summary">${isSpoiler ? m.historyHidden() : summary}</span>
        <span class="soft">${notes.join(dot())}</span>
      </span>
      ${icon(FORWARD)}`;
    return html`<li>${this.link(reviewPlace(game, { id, seat }), `panel game ${outcome}`, content)}</li>`;
  }

  #renderRun(run: EndedRun): TemplateResult {
    let summary = m.historyDamaged();
    try {
      summary = this.#runsGame!.describeRun!(run, run.player && this.#past.players.nameOf(run.player));
    } catch (error) {
      console.warn(error);
    }
    const content = html`<span>
        <b>${savedName(run)}</b> <span class="summary">${summary}</span>
        <span class="soft">${shortDate(localDate(new Date(run.endedAt)))}${dot()}${m.kindWordList()}</span>
      </span>
      ${icon(FORWARD)}`;
    return html`<li>${this.link({ screen: 'lesson', detail: run.id }, 'panel game', content)}</li>`;
  }

  protected renderPage(): TemplateResult {
    const [past, { runs: allRuns }] = [this.#past, this.#played.value!];
    if (!past.all) return past.renderProgress();
    if (past.all.length + allRuns.length === 0)
      return emptyPage(
        this.place.game ?? this.shell.games[0]!,
        m.historyEmpty(),
        this.link(homeOf(this.shell), 'button primary', m.playAGameButton()),
      );
    const names = (Object.keys(FILTERS) as Filter[]).filter((name) => name !== 'game' || this.#games.length > 1);
    const results = past
      .ofPlayer()
      .filter((result) => names.every((name) => !this.filters[name] || result[name] === this.filters[name]));
    // A list has no one result or level, so only the choice of a game keeps it.
    const isNarrowed = names.some((name) => name !== 'game' && this.filters[name]);
    const isOtherGame = this.filters.game && this.filters.game !== this.#runsGame?.rules.game;
    const isTheirs = ({ player = '' }: EndedRun): boolean => !past.player || past.players.idOf(player) === past.player;
    const runs = isNarrowed || isOtherGame ? [] : allRuns.filter(isTheirs);
    const count = results.length + runs.length;
    const latest = [...results.slice(-this.length), ...runs]
      .sort((a, b) => a.endedAt - b.endedAt)
      .slice(-this.length)
      .reverse();
    const isSpoiler = this.#spoilers();
    const toggle = (): void => void ([this.isFiltering, this.filters] = [!this.isFiltering, {}]);
    return html`${past.renderPlayerFilter()}
      <div class="tools">
        <p class="soft" role="status">${m.historyCount({ count })}</p>
        <button class="tool quiet" aria-expanded=${this.isFiltering} @click=${toggle}>
          ${this.isFiltering ? m.showAllButton() : m.filterButton()}
        </button>
      </div>
      ${this.isFiltering ? html`<div class="row">${names.map((name) => this.#renderFilter(name))}</div>` : ''}
      <ol class="halves" @click=${{ handleEvent: () => this.#keepView(), capture: true }}>
        ${latest.map((each) => ('steps' in each ? this.#renderRun(each) : this.#renderResult(each, isSpoiler(each))))}
      </ol>
      ${count > this.length ? html`<button class="button" @click=${() => (this.length += 4 * PAGE)}>${buttons.showMore()}</button>` : ''}`;
  }
}

define('parlour-history-screen', HistoryScreen);
