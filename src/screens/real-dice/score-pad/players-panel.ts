import { html, type TemplateResult } from 'lit';
import { SHEET_LIMITS } from '../../../games/throw-six/logic/pad/sheet.js';
import type { Tally } from '../../../games/throw-six/logic/pad/tally.js';
import { calledOf, type Player } from '../../../storage/players/player.js';
import type { Players } from '../../../storage/players/players.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import { icon, PENCIL } from '../../../ui/widgets/icons.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as common from '../../../text/areas/common.js';
import * as m from '../../../text/areas/score-pad.js';
import { named, tidyName } from '../../../text/names.js';
import { changePlayer, playerCalled } from '../../shell/players/player-changes.js';
import { playerRow } from '../../shell/players/player-row.js';
import { token } from '../../shell/players/token.js';
import { Panel } from './sheet-panels.js';
import { nameFault, seatedTwice } from './typed.js';

const isSeated = ({ players }: Tally, player?: Player): boolean => players.some(({ id }) => id === player?.id);

/** Who is on a sheet: joining, sitting out, leaving, and a change of name. What it opens is a seat. */
export class PlayersPanel extends Panel<number> {
  /** Gives `seat` whoever has the typed name, or says why not. */
  #seatTyped(tally: Tally, players: Players, seat: (player: Player) => void): void {
    const name = tidyName(this.text);
    this.fault = nameFault(name) || (isSeated(tally, players.called(name)) ? seatedTwice(name) : '');
    if (!this.fault) seat(playerCalled(this.host.store, players, name));
  }

  #renderOthers(tally: Tally, players: Players, label: string, tap: (player: Player) => void): unknown {
    const offered = players.all.filter((player) => !isSeated(tally, player));
    if (offered.length === 0) return '';
    return html`<p class="soft">${label}</p>
      <div class="wraps">${playerRow({ label, players, offered, tap })}</div>`;
  }

  #renderSeat(tally: Tally, players: Players, seat: number): unknown {
    const { id, name } = tally.players[seat]!;
    const swap = (player: Player): void => {
      this.sheet.enter(['swap', seat, calledOf(player), player.id]);
      this.closeInner();
    };
    const rename = (): void => {
      const typed = tidyName(this.text);
      const other = players.called(typed);
      this.fault = nameFault(typed) || (other && other.id !== id ? m.nameTaken({ name: named(typed) }) : '');
      if (this.fault) return;
      if (typed !== name) void changePlayer(this.host.store, id!, { name: typed });
      this.closeInner();
    };
    const body = html`${this.box(buttons.name(), 'text', rename)}
      <p class="soft">${m.renameHint()}</p>
      ${this.#renderOthers(tally, players, m.giveSeatLabel(), swap)}`;
    const actions = [
      { label: buttons.cancel(), run: this.closeInner },
      { label: m.someoneElseButton(), run: () => this.#seatTyped(tally, players, swap) },
      { label: m.renameButton(), run: rename, primary: true },
    ];
    return dialog({
      heading: m.changePlayer({ name: named(name) }),
      body,
      close: this.closeInner,
      actions,
      focus: 'input',
    });
  }

  render(tally: Tally, players: Players): unknown {
    const { players: seats, winner, mayReopen } = tally;
    if (this.inner !== undefined && seats[this.inner]) return this.#renderSeat(tally, players, this.inner);
    const here = seats.filter(({ presence }) => presence === 'here').length;
    const hasRoom = seats.filter(({ presence }) => presence !== 'left').length < SHEET_LIMITS.players;
    const isOver = winner !== undefined;
    const mayJoin = !isOver && hasRoom && seats.length < 2 * SHEET_LIMITS.players;
    const join = (player: Player): void => {
      this.sheet.enter(['join', calledOf(player), player.id]);
      this.text = '';
    };
    const joinTyped = (): void => this.#seatTyped(tally, players, join);
    const row = ({ id, name, presence }: Tally['players'][number], seat: number): TemplateResult => {
      const button = (label: string, kind: 'away' | 'back' | 'leave'): TemplateResult => {
        const run = (): void =>
          this.sheet.enter([kind, seat], kind === 'back' ? undefined : m.goOnWithoutQuestion({ name: named(name) }));
        return html`<button class="button" aria-describedby="player-${seat}" @click=${run}>${label}</button>`;
      };
      // Someone must be left to play.
      const mayGo = !isOver && (presence === 'away' || (presence === 'here' && here > 1));
      const mayReturn = (!isOver || mayReopen) && (presence === 'away' || (presence === 'left' && hasRoom));
      return html`<li>
        <button
          class="tool"
          aria-label=${m.changePlayer({ name: named(name) })}
          @click=${() => this.openInner(seat, name)}
        >
          ${token(players.get(id!, name))} <bdi id="player-${seat}">${named(name)}</bdi> ${icon(PENCIL)}
        </button>
        ${mayReturn ? button(m.backInButton(), 'back') : mayGo ? button(m.sitOutButton(), 'away') : ''}
        ${mayGo ? button(m.leaveButton(), 'leave') : ''}
      </li>`;
    };
    const body = html`<ul class="people">
        ${seats.map(row)}
      </ul>
      ${
        mayJoin
          ? html`${this.#renderOthers(tally, players, m.tapToJoinLabel(), join)}
              ${this.box(m.anotherPlayerLabel(), 'text', joinTyped)}
              <button class="button" @click=${joinTyped}>${m.joinButton()}</button>`
          : html`<p class="soft">${isOver ? m.tooLateToJoin() : m.noRoomToJoin()}</p>`
      }`;
    const finish = (): void => {
      if (mayJoin && this.text.trim()) joinTyped();
      if (!mayJoin || !this.text.trim()) this.sheet.close();
    };
    const actions = [{ label: common.ok(), run: finish, primary: true }];
    return dialog({ heading: m.playersHeading(), body, close: this.sheet.close, actions, wide: true });
  }
}
