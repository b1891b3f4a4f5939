import { css, html, LitElement, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Saved } from '../../../core/game-logic.js';
import { SCOREBOARD_LENGTH, enter, type Scoreboards, type Row } from '../../../core/scoreboard.js';
import { number } from '../../../ui/words/format.js';
import type { Game } from '../../../games/game.js';
import { scoreboardsOf } from '../../../storage/history.js';
import type { Store } from '../../../storage/store.js';
import { isUnfinished } from '../../../storage/stored-game.js';
import { baseStyles } from '../../../ui/styles/base.js';
import { define } from '../../../ui/define.js';
import { fieldStyles, select } from '../../../ui/widgets/fields.js';
import { Live } from '../../shell/stored/live.js';
import { MARK_NAMES } from '../../../ui/words/results.js';
import { tableStyles } from '../../shell/table-styles.js';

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
  /** What the player has saved for the game, which may give a scoreboard its name. */
  saved: readonly Saved[] = [];

  @state() private chosen = '';
  @state() private length = FIRST_ROWS;
  #boards = new Live(this, ['history'], () => this.#read());

  /** `playing` is the unfinished game, on a scoreboard that lists games from their start. */
  async #read(): Promise<{ scoreboards: Scoreboards; playing?: { id: string; row: Row } }> {
    const kind = this.game.rules.game;
    const [scoreboards, inSlot] = await Promise.all([scoreboardsOf(this.store, kind), this.store.inSlot(kind)]);
    const result = isUnfinished(inSlot) ? inSlot?.results.find(({ entry }) => entry && 'rank' in entry) : undefined;
    let playing;
    if (inSlot && result) {
      const alone: Scoreboards = {};
      const { board: id } = result.entry!;
      for (const into of [scoreboards, alone]) enter(into, inSlot.id, inSlot.startedAt, [result]);
      playing = { id, row: alone[id]![0]! };
    }
    const latest = (each: string): number => Math.max(...scoreboards[each]!.map((row) => row.at));
    if (!scoreboards[this.chosen])
      this.chosen = Object.keys(scoreboards).sort((a, b) => latest(b) - latest(a))[0] ?? '';
    return { scoreboards, playing };
  }

  protected override render(): TemplateResult {
    const [{ chosen }, { scoreboards, playing: inPlay } = {}] = [this, this.#boards.value];
    const { labels } = this.game;
    if (!scoreboards) return html`<progress aria-label="Loading"></progress>`;
    const rows = scoreboards[chosen];
    if (!rows) return html`<p>Nobody is on the board yet. ${labels.ranking}</p>`;
    const names = Object.keys(scoreboards)
      .sort()
      .map((value) => ({ value, label: labels.scoreboard(value, this.saved) }));
    const columns = Object.entries(labels.columns(chosen));
    const playing = inPlay?.id === chosen ? inPlay.row : undefined;
    const shown = rows.slice(0, this.length);
    const line = (row: Row): TemplateResult => {
      const place = rows.findIndex(({ key, initials }) => key === row.key && initials === row.initials) + 1;
      const marks = [...row.marks.map((mark) => MARK_NAMES[mark]), ...(row.key === playing?.key ? ['playing'] : [])];
      // No score, or no win, earns no medal.
      return html`<tr>
        <td class="left"><span class="place ${row.rank[0] === 0 ? '' : `place-${place}`}">${place || '–'}</span></td>
        <th scope="row">
          <b dir="auto">${row.initials}</b> ${marks.map((mark) => html`<span class="mark">${mark}</span> `)}
        </th>
        ${columns.map(([figure]) => html`<td>${number(row.figures[figure]!)}</td>`)}
      </tr>`;
    };
    return html`<div class="stack">
      ${names.length > 1 ? select('Scoreboard', names, chosen, (id) => (this.chosen = id)) : ''}
      <table>
        <caption class=${names.length > 1 ? 'unseen' : ''}>
          ${labels.scoreboard(chosen, this.saved)}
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
          ? html`<button class="button" @click=${() => (this.length = FIRST_ROWS + SCOREBOARD_LENGTH - this.length)}>
              ${this.length > FIRST_ROWS ? 'Show fewer' : 'Show more'}
            </button>`
          : ''
      }
    </div>`;
  }
}

define('parlour-scoreboard', Scoreboard);
