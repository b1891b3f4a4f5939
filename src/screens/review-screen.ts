import { css, html, type TemplateResult } from 'lit';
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
import { shareDialog, shareStyles, type Shareable } from './share.js';

/** The place's detail is a game's id, followed by `/rival` for the game that came with a challenge. */
export class ReviewScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    chartStyles,
    shareStyles,
    css`
      .page {
        --page-width: 66em;
      }
      .board > * {
        --parlour-safe-area: 0px;
        height: 29em;
        margin: 0 -8px;
      }
      /* The figures are a sum, so they are set out as one. */
      .figures {
        display: block;
        padding: 0.4em 0;
        border: 1px solid var(--line);
        border-radius: 12px;
        background: var(--card);
      }
      .figures > div:nth-child(n + 4):last-child {
        margin-top: 0.2em;
        border-top: 1px solid var(--line);
      }
      .figures > div {
        flex-direction: row;
        align-items: baseline;
        justify-content: space-between;
        padding: 0.2em 0.8em;
        border-radius: 0;
        box-shadow: none;
      }
      .figures dt {
        font-size: 0.9em;
      }
      .figures dd {
        font-size: 1.1em;
      }
      .note {
        display: flex;
        flex-wrap: wrap;
        align-items: baseline;
        gap: 0.2em 0.6em;
        width: 100%;
        min-height: 44px;
        padding: 0.55em 0.6em;
        border: 2px solid transparent;
        border-radius: 10px;
        font-size: 0.9em;
        text-align: left;
      }
      .note > span {
        flex: 1 1 9em;
      }
      .note em {
        display: block;
        font-style: normal;
        font-weight: 600;
      }
      li + li {
        border-top: 1px solid var(--line);
      }
      [aria-current='true'],
      .now .note {
        border-color: var(--accent-ink);
        background: var(--card);
      }
      .now {
        min-height: 5em;
      }
      .grade {
        min-width: 5em;
        padding: 0.1em 0.4em;
        border: 1px solid transparent;
        border-radius: 6px;
        font-size: 0.85em;
        text-align: center;
        color: #fff;
        background: #5a5048;
      }
      .Best {
        background: #146c34;
      }
      .Good {
        background: #1b5a7a;
      }
      .Slip {
        background: #85600d;
      }
      .Mistake {
        background: #a84a10;
      }
      .Blunder {
        background: #a8261b;
      }
      @container frame (min-width: 52em) {
        .columns {
          grid-template: auto 1fr / minmax(0, 1fr) minmax(0, 1fr);
          column-gap: 2em;
        }
        .replay {
          position: sticky;
          top: 8px;
          grid-area: 1 / 2 / 3;
          align-self: start;
        }
        .board > * {
          height: clamp(29em, 100cqh - 12em, 40em);
        }
      }
    `,
  ];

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
