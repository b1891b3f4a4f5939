import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { seatName } from '../core/seats.js';
import { number, percent } from '../core/wording.js';
import { cardOf } from '../games/catalogue.js';
import type { Commentary, Note } from '../games/commentary.js';
import type { Game } from '../games/game.js';
import type { StoredGame } from '../storage/stored-game.js';
import { define } from '../ui/define.js';
import { figureList } from '../ui/parts.js';
import { shareChallenge } from './challenge.js';
import { chartStyles, lineChart } from './charts.js';
import { field } from './fields.js';
import { applyPreferences, applySettings, createBoard, type Board } from './game-board.js';
import { soundState } from './keeping.js';
import { PageScreen } from './page-screen.js';
import { reviewStyles } from './review-styles.js';
import { shareDialog, shareStyles, type Shareable } from './share.js';

/** The place's detail is a game's id, followed by `/rival` for the game that came with a challenge. */
export class ReviewScreen extends PageScreen {
  static override styles = [PageScreen.styles, chartStyles, shareStyles, reviewStyles];

  @state() private commentary?: Commentary;
  @state() private seat = 0;
  @state() private step = 0;
  @state() private sharing?: Shareable;
  #game!: Game;
  #stored?: StoredGame;
  #board?: Board;

  get #isRival(): boolean {
    return this.place.detail?.endsWith('/rival') ?? false;
  }

  get heading(): string {
    return `${this.#isRival ? 'Their game' : 'Review'}: ${cardOf(this.place.game!).name}`;
  }

  protected override async load(): Promise<void> {
    if (this.#board) return;
    const { store } = this.venue;
    const [{ game }, found] = await Promise.all([
      cardOf(this.place.game!).load(),
      store.game(this.place.detail?.split('/')[0] ?? ''),
    ]);
    // A review of an unfinished game would be a coach that leaves no mark.
    if (!found?.endedAt || found.record.game !== this.place.game || !(await soundState(game, found, store))) return;
    const record = (this.#isRival && found.rival) || found.record;
    this.#game = game;
    this.#stored = { ...found, record };
    this.#board = Object.assign(createBoard(record.game, found.setup), { readonly: true, record });
    await applyPreferences(this.#board, store);
    this.#board.addEventListener('parlour-step', ({ detail }) => (this.step = detail.step));
    this.#review(record.seats.findIndex(({ kind }) => kind === 'person'));
  }

  #review(seat: number): void {
    this.seat = seat;
    const show = (commentary: Commentary): void => {
      if (!this.commentary) this.step = commentary.notes.find((note) => note.seat === seat)?.step ?? 0;
      if (seat === this.seat) this.commentary = commentary;
    };
    this.#game.review(this.#stored!.record, seat).then(show, (error) => this.fail(error));
  }

  #goTo(step: number): void {
    this.step = step;
    this.renderRoot.querySelector('.replay')!.scrollIntoView({ block: 'nearest' });
  }

  #share(): void {
    shareChallenge(this.#game, this.#stored!, this.venue).then(
      (sharing) => (this.sharing = sharing),
      (error) => this.fail(error),
    );
  }

  #renderNote({ grade, played, better }: Note): TemplateResult {
    return html`<b class="grade ${grade}">${grade}</b>
      <span>${played} ${better ? html`<em>${better}</em>` : ''}</span>`;
  }

  #renderSummary({ headline, verdict, figures, chart }: Commentary): TemplateResult {
    const { seats } = this.#stored!.record;
    const people = seats.flatMap(({ kind }, seat) =>
      kind === 'person' ? [{ value: String(seat), label: seatName(seats, seat) }] : [],
    );
    return html`<div class="stack">
      ${people.length > 1 ? field({ name: 'seat', label: 'From the side of', options: people }, String(this.seat), (seat) => this.#review(Number(seat))) : ''}
      <h2>${headline}</h2>
      <p class="verdict">${verdict}</p>
      ${figureList(figures)}
      ${chart && lineChart(chart.label, { ...chart, format: chart.max === 1 ? (value) => percent(value) : number, ends: ['start', 'end'], cursor: this.step })}
    </div>`;
  }

  protected renderPage(): TemplateResult {
    const { commentary, step } = this;
    const board = this.#board;
    if (!board) return html`<p class="panel">That game is not on this device, or is not finished yet.</p>`;
    if (!commentary) return html`<progress aria-label="Reviewing the game"></progress>`;
    applySettings(board, this.venue.settings);
    board.step = step;
    const now = commentary.notes.find((note) => note.step === step);
    return html`<div class="columns stack">
      ${this.#renderSummary(commentary)}
      <section class="replay stack" aria-label="Replay">
        <div class="board">${board}</div>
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
        ${this.venue.site && !this.#isRival ? html`<button class="button" @click=${this.#share}>Share</button>` : ''}
      </section>
    </div>`;
  }

  protected override renderDialog(): unknown {
    return this.sharing && shareDialog(this.sharing, () => (this.sharing = undefined));
  }
}

define('parlour-review-screen', ReviewScreen);
