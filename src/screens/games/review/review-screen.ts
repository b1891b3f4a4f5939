import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { bestOf } from '../../../core/results.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/review.js';
import { about, seatName, spokenOf } from '../../../text/seats.js';
import { cardOf } from '../../../games/catalogue.js';
import type { Commentary } from '../../../games/commentary.js';
import type { Game } from '../../../games/game.js';
import { accuracyOf, mistakesIn, notesOf, type Note } from '../../../games/grades.js';
import { isSpoiler } from '../../../storage/history.js';
import { seatOf } from '../../../storage/rival.js';
import { isUnfinished, rivalsOf, type StoredGame } from '../../../storage/stored-game.js';
import { define } from '../../../ui/define.js';
import { figureList } from '../../../ui/widgets/parts.js';
import { byLinkPlace } from '../play/play-place.js';
import { canBeShared, shareChallenge } from '../challenge/challenge.js';
import { comparison, comparisonStyles } from '../challenge/comparison.js';
import { Live } from '../../shell/stored/live.js';
import { chartStyles } from '../stats/charts.js';
import { field } from '../../../ui/widgets/fields.js';
import { applySettings, createGameElement, type AnyGameElement } from '../../shell/game-setup.js';
import { replayStored } from '../../../storage/game-in-play.js';
import { emptyPage } from '../../shell/empty.js';
import { PageScreen } from '../../shell/page-screen.js';
import { Exercise } from './exercise.js';
import { noteStyles, noteView } from './note-view.js';
import { reviewChart } from './review-chart.js';
import { reviewedAt, reviewPlace } from './review-place.js';
import { reviewStyles } from './review-styles.js';
import { share, shareStyles } from '../../shell/share.js';

export class ReviewScreen extends PageScreen {
  static override styles = [PageScreen.styles, chartStyles, shareStyles, comparisonStyles, noteStyles, reviewStyles];

  @state() private seat = 0;
  @state() private step = 0;
  /** The step of the mistake that the review opens on, while its answer is kept back. */
  @state() private unanswered?: number;

  #exercise = new Exercise(this);
  #game!: Game;
  /** Its moves are told by name, and not as "yours". */
  #isOfAnother = false;
  #stored?: StoredGame;
  #isSpoiler = false;
  #element?: AnyGameElement;
  #commentary = new Live(
    this,
    [],
    async (store, waiting) => this.#element && this.#game.review(this.#stored!.record, this.seat, store, waiting),
    (commentary) => commentary && this.#begin(commentary),
  );

  constructor() {
    super();
    this.live(['history'], () => this.#open());
  }

  get #isRival(): boolean {
    return reviewedAt(this.place).rival !== undefined;
  }

  get heading(): string {
    const { name } = cardOf(this.place.game!);
    return this.#isRival ? m.theirGameHeading({ game: name }) : m.reviewHeading({ game: name });
  }

  async #open(): Promise<void> {
    if (this.#element) return;
    const { store } = this.shell;
    const wanted = reviewedAt(this.place);
    const [{ game }, found] = await Promise.all([cardOf(this.place.game!).load(), store.game(wanted.id)]);
    // A review of an unfinished game would be a coach that leaves no mark.
    if (!found || isUnfinished(found) || found.record.game !== this.place.game) return;
    this.#isSpoiler = await isSpoiler(store, found);
    if (this.#isSpoiler || !(await replayStored(game.rules, found, store))) return;
    const rival = rivalsOf(found)[wanted.rival ?? -1];
    // Whoever hid the word may be the one who is reading.
    this.#isOfAnother = !!rival || found.results.some(({ aside }) => aside);
    const played = rival ?? found.record;
    const record = this.#isOfAnother ? { ...played, seats: spokenOf(played.seats) } : played;
    const own = found.results.find(({ seat }) => seat === wanted.seat) ?? bestOf(found.results);
    this.#game = game;
    this.#stored = { ...found, record };
    this.#element = Object.assign(await createGameElement(game, store, found.setup), {
      readonly: true,
      seated: this.#isOfAnother ? spokenOf : undefined,
      record,
    });
    this.#element.addEventListener('parlour-step', ({ detail }) => (this.step = detail.step));
    this.#review(rival ? seatOf(rival) : own.seat);
  }

  #review(seat: number): void {
    this.seat = seat;
    void this.#commentary.run();
  }

  #begin({ notes }: Commentary): void {
    const own = notesOf(notes, this.seat);
    // A friend's game is there to be watched from the start.
    this.unanswered = this.#isRival ? undefined : mistakesIn(own)[0]?.step;
    this.step = this.unanswered ?? own[0]?.step ?? 0;
    this.#exercise.close();
  }

  #show = (step: number): void => {
    [this.step, this.unanswered] = [step, undefined];
    this.#exercise.close();
  };

  #goTo(step: number): void {
    this.#show(step);
    this.renderRoot.querySelector('.replay')!.scrollIntoView({ block: 'nearest' });
  }

  /** The button that was pressed goes, so the focus needs another home. */
  async #showAnswer(): Promise<void> {
    this.#show(this.step);
    await this.updateComplete;
    this.renderRoot.querySelector('.now')?.scrollIntoView({ block: 'nearest' });
    this.renderRoot.querySelector<HTMLElement>('.replay .primary')?.focus({ preventScroll: true });
  }

  async #tryAgain({ step, seat }: Note): Promise<void> {
    await this.#exercise.open({
      game: this.#game,
      record: this.#stored!.record,
      step,
      seat,
      theirs: this.#isOfAnother,
    });
    await this.updateComplete;
    await this.#exercise.element?.updateComplete;
    this.#exercise.element?.focus({ preventScroll: true });
    this.renderRoot.querySelector('.viewer')?.scrollIntoView({ block: 'nearest' });
  }

  #share(): void {
    share(this, shareChallenge(this.#game, this.#stored!, this.seat, this.shell));
  }

  #unspoilt(note: Note): Note {
    return note.step === this.unanswered ? { ...note, better: undefined, why: undefined } : note;
  }

  #renderComparison(): unknown {
    const stored = this.#stored!;
    const rivals = this.#isRival ? [] : rivalsOf(stored);
    if (rivals.length === 0) return '';
    const links = rivals.map((rival, at) =>
      this.link(
        reviewPlace(rival.game, { id: stored.id, rival: at }),
        'button',
        m.replayGameOfButton({ name: seatName(spokenOf(rival.seats), seatOf(rival)) }),
      ),
    );
    return html`<div class="panel stack">
      ${comparison(this.#game, stored, this.shell.store)}
      <div class="row">${links}</div>
    </div>`;
  }

  #renderSummary(commentary: Commentary): TemplateResult {
    const { headline, verdict, notes } = commentary;
    const { seats } = this.#stored!.record;
    const people = seats.flatMap(({ kind }, seat) =>
      kind === 'person' ? [{ value: String(seat), label: seatName(seats, seat) }] : [],
    );
    const accuracy = accuracyOf(notesOf(notes, this.seat));
    return html`<div class="overview stack">
      ${people.length > 1 ? field({ name: 'seat', label: m.sideChoice(), options: people }, String(this.seat), (seat) => this.#review(Number(seat))) : ''}
      <div class="summary">
        ${accuracy === undefined ? '' : html`<p class="accuracy panel">${m.accuracyFigure({ accuracy })}</p>`}
        <div>
          <h2>${headline}</h2>
          <p class="verdict">${verdict}</p>
        </div>
      </div>
      ${reviewChart(commentary, this.seat, this.step, this.#show)}
    </div>`;
  }

  #renderReplay({ notes }: Commentary): TemplateResult {
    const { step } = this;
    const { element: exercise, answer } = this.#exercise;
    const now = notes.find((note) => note.step === step);
    const [worst] = mistakesIn(notesOf(notes, this.seat));
    const isHidden = step === this.unanswered;
    const button = (label: string, run: () => unknown, className = ''): TemplateResult =>
      html`<button class="button ${className}" @click=${run}>${label}</button>`;
    const shown = exercise ? answer : now && this.#unspoilt(now);
    const heading =
      worst && now === worst
        ? m.biggestMistakeHeading(about(this.#stored!.record.seats, this.seat))
        : m.moveByMoveHeading();
    const canTry = now && now.seat === this.seat && now.mark !== undefined;
    return html`<section class="replay stack" aria-labelledby="replay">
      <h2 id="replay">${heading}</h2>
      <div class="now" aria-live="polite">
        <p class="note">${shown ? noteView(shown) : exercise ? m.tryPrompt() : m.nothingToDecide()}</p>
      </div>
      <div class="row">
        ${
          exercise
            ? button(m.backToReviewButton(), () => this.#showAnswer())
            : html`<button
                  class="button primary"
                  aria-disabled=${!canTry}
                  @click=${() => canTry && this.#tryAgain(now)}
                >
                  ${this.#isRival ? m.tryYourselfButton() : m.tryAgainButton()}
                </button>
                ${isHidden ? button(m.showAnswerButton(), () => this.#showAnswer()) : ''}`
        }
      </div>
      <div class="viewer">${exercise ?? this.#element}</div>
    </section>`;
  }

  #renderNotes(heading: string, notes: Note[]): unknown {
    if (notes.length === 0) return '';
    return html`<details>
      <summary>${heading}</summary>
      <ol>
        ${notes.map(
          (note) =>
            html`<li>
              <button class="note" aria-current=${note.step === this.step} @click=${() => this.#goTo(note.step)}>
                ${noteView({ ...this.#unspoilt(note), why: undefined })}
              </button>
            </li>`,
        )}
      </ol>
    </details>`;
  }

  #renderDetails({ notes, figures }: Commentary): TemplateResult {
    const others = notes.filter(({ seat }) => seat !== this.seat);
    return html`<div class="stack">
      ${this.#renderComparison()}
      <div>
        ${this.#renderNotes(
          m.decisionsHeading(about(this.#stored!.record.seats, this.seat)),
          notesOf(notes, this.seat),
        )}
        ${this.#renderNotes(m.otherDecisionsHeading(), others)}
      </div>
      <h2>${m.figuresHeading()}</h2>
      ${figureList(figures)}
      ${accuracyOf(notesOf(notes, this.seat)) === undefined ? '' : html`<p class="soft">${m.accuracyExplained({ most: 100 })}</p>`}
      <div class="row">
        ${this.link({ screen: 'practice', detail: this.place.game }, 'button', m.practiceButton())}
        ${this.shell.site && this.#stored!.ownSeat !== undefined ? this.link(byLinkPlace(this.#stored!), 'button', m.seeResultButton()) : ''}
        ${this.shell.site && !this.#isRival && canBeShared(this.#stored!) ? html`<button class="button" @click=${this.#share}>${buttons.share()}</button>` : ''}
      </div>
    </div>`;
  }

  protected renderPage(): TemplateResult {
    const [{ step }, { value: commentary, progress }] = [this, this.#commentary];
    const element = this.#element;
    if (this.shell.store.newer.has(reviewedAt(this.place).id)) return html`<p class="panel">${m.gameIsNewer()}</p>`;
    if (this.#isSpoiler) return emptyPage(this.place.game!, m.gameIsHidden());
    if (!element) return html`<p class="panel">${m.gameIsMissing()}</p>`;
    if (!commentary && progress)
      return html`<label class="stack">${m.solving()} <progress value=${progress}></progress></label>`;
    if (!commentary) return html`<progress aria-label=${m.reviewing()}></progress>`;
    applySettings(element, this.shell.settings);
    element.step = step;
    return html`<div class="columns stack">
      ${this.#renderSummary(commentary)} ${this.#renderReplay(commentary)} ${this.#renderDetails(commentary)}
    </div>`;
  }
}

define('parlour-review-screen', ReviewScreen);
