import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Saved } from '../../../core/game-logic.js';
import { SCOREBOARD_LENGTH, enter, type Scoreboards, type Row } from '../../../core/scoreboard.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/menus.js';
import { number } from '../../../text/format.js';
import type { Game } from '../../../games/game.js';
import { latestGames, scoreboardsOf } from '../../../storage/history.js';
import { playersIn, type Players } from '../../../storage/players/players.js';
import type { Store } from '../../../storage/store.js';
import { isUnfinished, type StoredGame } from '../../../storage/stored-game.js';
import { baseStyles } from '../../../ui/styles/base.js';
import { define } from '../../../ui/define.js';
import { fieldStyles, select } from '../../../ui/widgets/fields.js';
import { Live } from '../../shell/stored/live.js';
import { MARK_NAMES } from '../../../text/results.js';
import { token, tokenStyles } from '../../shell/players/token.js';
import { tableStyles } from '../../shell/table-styles.js';
import { WordedElement } from '../../../ui/worded-element.js';

const FIRST_ROWS = 10;

export class Scoreboard extends WordedElement {
  static override styles = [
    baseStyles,
    fieldStyles,
    tableStyles,
    tokenStyles,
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
        overflow-wrap: anywhere;
      }
      .token {
        --token: 24px;
      }
    `,
  ];

  game!: Game;
  store!: Store;
  /** What the player has saved for the game, which may give a scoreboard its name. */
  saved: readonly Saved[] = [];

  @state() private chosen = '';
  @state() private length = FIRST_ROWS;
  #boards = new Live(this, ['history', 'players'], () => this.#read());

  #boardOf({ record, results: [result] }: StoredGame): string {
    return this.game.scoring.boardOf?.(record, result!.level) ?? result!.level;
  }

  /** `playing` is the unfinished game, on a scoreboard that lists games from their start. */
  async #read(): Promise<{ scoreboards: Scoreboards; players: Players; playing?: { id: string; row: Row } }> {
    const kind = this.game.rules.game;
    const [{ store }, players] = [this, await playersIn(this.store)];
    const [scoreboards, inSlot, [last]] = await Promise.all([
      scoreboardsOf(store, kind),
      store.inSlot(kind, players.openTo()),
      latestGames(store, kind, 1),
    ]);
    const result = isUnfinished(inSlot) && players.resultsOf(inSlot!).find(({ entry }) => entry && 'rank' in entry);
    let playing;
    if (inSlot && result) {
      const alone: Scoreboards = {};
      const { board: id } = result.entry!;
      for (const into of [scoreboards, alone]) enter(into, inSlot.id, inSlot.startedAt, [result]);
      playing = { id, row: alone[id]![0]! };
    }
    const played = isUnfinished(inSlot) && inSlot!.startedAt > (last?.endedAt ?? 0) ? inSlot : last;
    // It opens on the one last played, even if nobody has a place there yet.
    if (played) scoreboards[this.#boardOf(played)] ??= [];
    if (!scoreboards[this.chosen]) this.chosen = played ? this.#boardOf(played) : (Object.keys(scoreboards)[0] ?? '');
    return { scoreboards, players, playing };
  }

  protected override render(): TemplateResult {
    const [{ chosen }, { scoreboards, players, playing: inPlay } = {}] = [this, this.#boards.value];
    const { labels } = this.game;
    if (!scoreboards) return html`<progress aria-label=${m.scoreboardLoading()}></progress>`;
    const [rows, nobody] = [scoreboards[chosen], html`<p>${m.scoreboardEmpty()} ${labels.ranking}</p>`];
    if (!rows) return nobody;
    const names = Object.keys(scoreboards)
      .sort()
      .map((value) => ({ value, label: labels.scoreboard(value, this.saved) }));
    const columns = Object.entries(labels.columns(chosen));
    const playing = inPlay?.id === chosen ? inPlay.row : undefined;
    const shown = rows.slice(0, this.length);
    const line = (row: Row): TemplateResult => {
      const place = rows.findIndex(({ key, player }) => key === row.key && player === row.player) + 1;
      const marks = [
        ...row.marks.map((mark) => MARK_NAMES[mark]),
        ...(row.key === playing?.key ? [m.scoreboardMarkStillPlaying()] : []),
      ];
      // No score, or no win, earns no medal.
      return html`<tr>
        <td class="left">
          <span class="place ${row.rank[0] === 0 ? '' : `place-${place}`}">${place ? number(place) : '–'}</span>
        </td>
        <th scope="row">
          ${token(players!.get(row.player, row.initials))}
          <b dir="auto">${players!.nameOf(row.player, row.initials)}</b>
          ${marks.map((mark) => html`<span class="mark">${mark}</span> `)}
        </th>
        ${columns.map(([figure]) => html`<td>${number(row.figures[figure]!)}</td>`)}
      </tr>`;
    };
    return html`<div class="stack">
      ${names.length > 1 ? select(m.scoreboardChoice(), names, chosen, (id) => (this.chosen = id)) : ''}
      ${rows.length > 0 ? '' : nobody}
      <table ?hidden=${rows.length === 0}>
        <caption class=${names.length > 1 ? 'unseen' : ''}>
          ${labels.scoreboard(chosen, this.saved)}
        </caption>
        <thead>
          <tr>
            <th scope="col" class="left">${m.scoreboardColumnPlace()}</th>
            <th scope="col" class="left">${m.scoreboardColumnPlayer()}</th>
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
              ${this.length > FIRST_ROWS ? m.showFewerButton() : buttons.showMore()}
            </button>`
          : ''
      }
    </div>`;
  }
}

define('parlour-scoreboard', Scoreboard);
