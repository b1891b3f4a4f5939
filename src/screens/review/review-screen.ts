import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { bestOf } from '../../core/results.js';
import { seatName } from '../../ui/words/seats.js';
import { number, percent } from '../../ui/words/format.js';
import { cardOf } from '../../games/catalogue.js';
import type { Commentary, Grade, Note } from '../../games/commentary.js';
import type { Game } from '../../games/game.js';
import { seatOf } from '../../storage/rival.js';
import { isUnfinished, rivalsOf, type StoredGame } from '../../storage/stored-game.js';
import { define } from '../../ui/define.js';
import { Wait } from '../../ui/wait.js';
import { figureList } from '../../ui/widgets/parts.js';
import { shareChallenge } from '../challenge/challenge.js';
import { comparison, comparisonStyles } from '../challenge/comparison.js';
import { chartStyles, lineChart } from '../stats/charts.js';
import { field } from '../shell/fields.js';
import { applySettings, createGameElement, type AnyGameElement } from '../play/game-setup.js';
import { replayStored } from '../../storage/game-in-play.js';
import { PageScreen } from '../shell/page-screen.js';
import { reviewedAt, reviewPlace } from './review-place.js';
import { reviewStyles } from './review-styles.js';
import { shareStyles, Sharing } from '../shell/share.js';

const GRADE_NAMES: Record<Grade, string> = {
  best: 'Best',
  good: 'Good',
  slip: 'Slip',
  mistake: 'Mistake',
  blunder: 'Blunder',
  ungraded: 'Ungraded',
};

export class ReviewScreen extends PageScreen {
  static override styles = [PageScreen.styles, chartStyles, shareStyles, comparisonStyles, reviewStyles];

  @state() private commentary?: Commentary;
  @state() private seat = 0;
  @state() private step = 0;
  #sharing = new Sharing(this);
  #wait = new Wait(this);
  #game!: Game;
  #stored?: StoredGame;
  #element?: AnyGameElement;
  protected override readonly follows = ['history'] as const;

  get #isRival(): boolean {
    return reviewedAt(this.place).rival !== undefined;
  }

  get heading(): string {
    const { name } = cardOf(this.place.game!);
    return this.#isRival ? `Their game: ${name}` : `Review: ${name}`;
  }

  protected override async load(): Promise<void> {
    if (this.#element) return;
    const { store } = this.shell;
    const wanted = reviewedAt(this.place);
    const [{ game }, found] = await Promise.all([cardOf(this.place.game!).load(), store.game(wanted.id)]);
    // A review of an unfinished game would be a coach that leaves no mark.
    if (!found || isUnfinished(found) || found.record.game !== this.place.game) return;
    if (!(await replayStored(game.rules, found, store))) return;
    const rival = rivalsOf(found)[wanted.rival ?? -1];
    const record = rival ?? found.record;
    const own = found.results.find(({ seat }) => seat === wanted.seat) ?? bestOf(found.results);
    this.#game = game;
    this.#stored = { ...found, record };
    this.#element = Object.assign(await createGameElement(game, store, found.setup), { readonly: true, record });
    this.#element.addEventListener('parlour-step', ({ detail }) => (this.step = detail.step));
    this.#review(rival ? seatOf(rival) : own.seat);
  }

  #review(seat: number): void {
    this.seat = seat;
    const show = (commentary: Commentary): void => {
      if (!this.commentary) this.step = commentary.notes.find((note) => note.seat === seat)?.step ?? 0;
      if (seat === this.seat) this.commentary = commentary;
    };
    const { waiting } = this.#wait;
    this.#game
      .review(this.#stored!.record, seat, this.shell.store, waiting)
      .then(show, (error) => waiting.signal.aborted || this.fail(error));
  }

  #goTo(step: number): void {
    this.step = step;
    this.renderRoot.querySelector('.replay')!.scrollIntoView({ block: 'nearest' });
  }

  #share(): void {
    this.#sharing.show(shareChallenge(this.#game, this.#stored!, this.seat, this.shell));
  }

  #renderNote({ grade, played, better }: Note): TemplateResult {
    return html`<b class="grade ${grade}">${GRADE_NAMES[grade]}</b>
      <span>${played} ${better ? html`<em>${better}</em>` : ''}</span>`;
  }

  #renderComparison(): unknown {
    const stored = this.#stored!;
    const rivals = this.#isRival ? [] : rivalsOf(stored);
    if (rivals.length === 0) return '';
    const links = rivals.map((rival, at) =>
      this.link(
        reviewPlace(rival.game, { id: stored.id, rival: at }),
        'button',
        `Replay ${seatName(rival.seats, seatOf(rival))}’s game`,
      ),
    );
    return html`<div class="panel stack">
      ${comparison(this.#game, stored)}
      <div class="row">${links}</div>
    </div>`;
  }

  #renderSummary({ headline, verdict, figures, chart }: Commentary): TemplateResult {
    const { seats } = this.#stored!.record;
    const people = seats.flatMap(({ kind }, seat) =>
      kind === 'person' ? [{ value: String(seat), label: seatName(seats, seat) }] : [],
    );
    return html`<div class="stack">
      ${people.length > 1 ? field({ name: 'seat', label: 'From the side of', options: people }, String(this.seat), (seat) => this.#review(Number(seat))) : ''}
      ${this.#renderComparison()}
      <h2>${headline}</h2>
      <p class="verdict">${verdict}</p>
      ${figureList(figures)}
      ${chart && lineChart(chart.label, { ...chart, format: chart.max === 1 ? (value) => percent(value) : number, ends: ['start', 'end'], cursor: this.step })}
    </div>`;
  }

  protected renderPage(): TemplateResult {
    const { commentary, step } = this;
    const element = this.#element;
    if (this.shell.store.newer.has(reviewedAt(this.place).id))
      return html`<p class="panel">That game was played in a newer Parlour. Update to open it.</p>`;
    if (!element) return html`<p class="panel">That game is not on this device, or is not finished yet.</p>`;
    if (!commentary && this.#wait.done)
      return html`<label class="stack"
        >Working out the best play for these rules… <progress value=${this.#wait.done}></progress
      ></label>`;
    if (!commentary) return html`<progress aria-label="Reviewing the game"></progress>`;
    applySettings(element, this.shell.settings);
    element.step = step;
    const now = commentary.notes.find((note) => note.step === step);
    return html`<div class="columns stack">
      ${this.#renderSummary(commentary)}
      <section class="replay stack" aria-label="Replay">
        <div class="viewer">${element}</div>
        <div class="now" aria-live="polite">${now ? html`<p class="note">${this.#renderNote(now)}</p>` : ''}</div>
      </section>
      <section class="stack" aria-labelledby="decisions">
        <h2 id="decisions">Every decision</h2>
        <ol>
          ${commentary.notes.map(
            (note) =>
              html`<li>
                <button class="note" aria-current=${note === now} @click=${() => this.#goTo(note.step)}>
                  ${this.#renderNote(note)}
                </button>
              </li>`,
          )}
        </ol>
        ${this.shell.site && !this.#isRival ? html`<button class="button" @click=${this.#share}>Share</button>` : ''}
      </section>
    </div>`;
  }

  protected override renderDialog(): unknown {
    return this.#sharing.render();
  }
}

define('parlour-review-screen', ReviewScreen);
