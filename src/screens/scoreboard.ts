import { css, html, LitElement, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { BOARD_LENGTH, enter, type Boards, type Row } from '../core/scoreboard.js';
import { number } from '../core/wording.js';
import type { Game } from '../games/game.js';
import { boardsOf } from '../storage/history.js';
import type { Store } from '../storage/store.js';
import { isUnfinished } from '../storage/stored-game.js';
import { baseStyles } from '../ui/base-styles.js';
import { define } from '../ui/define.js';
import { fieldStyles, select } from './fields.js';
import { tableStyles } from './table-styles.js';

const FIRST_ROWS = 10;

export class Scoreboard extends LitElement {
  static override styles = [
    baseStyles,
    fieldStyles,
    tableStyles,
    css`
      .place {
        display: inline-grid;
        place-content: center;
        min-width: 1.8em;
        height: 1.8em;
        border-radius: 1em;
        font-size: 0.85em;
        font-weight: 700;
      }
      .place-1,
      .place-2,
      .place-3 {
        color: #2b2118;
        background: var(--gold);
        box-shadow: 0 0 0 2px #0002 inset;
      }
      .place-2 {
        background: #d5d8dc;
      }
      .place-3 {
        background: #dfa574;
      }
      th b {
        font: 700 1.1em var(--display);
        letter-spacing: 0.06em;
      }
    `,
  ];

  game!: Game;
  store!: Store;

  @state() private boards?: Boards;
  @state() private chosen = '';
  @state() private length = FIRST_ROWS;
  /** The unfinished game, on a board that lists games from their start. */
  #playing?: { board: string; row: Row };

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#load();
  }

  async #load(): Promise<void> {
    const id = this.game.rules.game;
    const [boards, onTable] = await Promise.all([boardsOf(this.store, id), this.store.onTable(id)]);
    const result = isUnfinished(onTable) ? onTable?.results.find(({ entry }) => entry && 'rank' in entry) : undefined;
    if (onTable && result) {
      const alone: Boards = {};
      const { board } = result.entry!;
      for (const into of [boards, alone])
        enter(into, onTable.id, onTable.startedAt, [{ ...result, marks: [...result.marks, 'playing'] }]);
      this.#playing = { board, row: alone[board]![0]! };
    }
    const latest = (board: string): number => Math.max(...boards[board]!.map((row) => row.at));
    this.chosen = Object.keys(boards).sort((a, b) => latest(b) - latest(a))[0] ?? '';
    this.boards = boards;
  }

  protected override render(): TemplateResult {
    const { boards, chosen } = this;
    const { scoring } = this.game;
    if (!boards) return html`<progress aria-label="Loading"></progress>`;
    const rows = boards[chosen];
    if (!rows) return html`<p>Nobody is on the board yet. The first place is yours for the taking.</p>`;
    const names = Object.keys(boards)
      .sort()
      .map((value) => ({ value, label: scoring.boardName(value) }));
    const columns = Object.entries(scoring.columns(chosen));
    const playing = this.#playing?.board === chosen ? this.#playing.row : undefined;
    const shown = rows.slice(0, this.length);
    const line = (row: Row): TemplateResult => {
      const place = rows.findIndex(({ key, initials }) => key === row.key && initials === row.initials) + 1;
      return html`<tr>
        <td class="left"><span class="place place-${place}">${place || '–'}</span></td>
        <th scope="row">
          <b dir="auto">${row.initials}</b> ${row.marks.map((mark) => html`<span class="mark">${mark}</span> `)}
        </th>
        ${columns.map(([figure]) => html`<td>${number(row.figures[figure]!)}</td>`)}
      </tr>`;
    };
    return html`<div class="stack">
      ${names.length > 1 ? select('Board', names, chosen, (board) => (this.chosen = board)) : ''}
      <table>
        <caption class=${names.length > 1 ? 'unseen' : ''}>
          ${scoring.boardName(chosen)}
        </caption>
        <thead>
          <tr>
            <th scope="col" class="left">Place</th>
            <th scope="col" class="left">Player</th>
            ${columns.map(([, label]) => html`<th scope="col">${label}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${shown.map(line)} ${playing && !shown.some(({ key }) => key === playing.key) ? line(playing) : ''}
        </tbody>
      </table>
      ${
        rows.length > FIRST_ROWS
          ? html`<button class="button" @click=${() => (this.length = FIRST_ROWS + BOARD_LENGTH - this.length)}>
              ${this.length > FIRST_ROWS ? 'Show fewer' : 'Show more'}
            </button>`
          : ''
      }
    </div>`;
  }
}

define('parlour-scoreboard', Scoreboard);
